package bench

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// An oracle repeats the experiments behind a cause with searches of its own, four plies deeper.
// It shares no code with the rules.
type oracle struct {
	b        *testing.B
	evidence engine.Evidence
}

const playOutDepth, playOutPlies, trialDepth = 13, 14, 15

// search returns the score for a side, and the best move if the game goes on.
func (o oracle) search(line predicates.Line, side chess.Color, depth int, without ...predicates.Move) (engine.Score, []predicates.Move) {
	end := line.End()
	q := engine.Query{Probe: engine.ProbeExperiment, Board: end, History: line.Repeatable(), Depth: depth}
	if len(without) > 0 {
		q.Only = slices.DeleteFunc(end.LegalMoves(), func(m predicates.Move) bool { return m == without[0] })
	}
	var reading engine.Reading
	if end.IsCheckmate() {
		reading.Score = engine.MateIn(-1)
	} else if end.CanMove() && !q.IsDrawn() {
		var err error
		reading, err = o.evidence.Search(o.b.Context(), q)
		require.NoError(o.b, err)
	}
	return reading.Score.ForWhite(end.Turn()).For(side), reading.Moves[:min(1, len(reading.Moves))]
}

// playOut returns the mover's lead in material from the sixth ply on, each time that the captures are over.
// A mate counts for more than any material.
func (o oracle) playOut(b *predicates.Board, first predicates.Move) (leads []int) {
	const mate = 100
	line, score := predicates.Line{Start: b, Moves: []predicates.Move{first}}, engine.Score(0)
	for {
		var next []predicates.Move
		score, next = o.search(line, b.Turn(), playOutDepth)
		if len(next) == 0 || len(line.Moves) >= playOutPlies && line.End().MaterialWon(next[0]) == 0 && !line.End().InCheck() ||
			len(line.Moves) > 2*playOutPlies {
			break
		}
		line.Moves = append(line.Moves, next[0])
	}
	for ply := 6; ply <= playOutPlies; ply++ {
		lead := line.Settled(b.Turn(), ply)
		if _, isMate := score.Mate(); isMate {
			lead = cmp.Compare(score, 0) * mate
		}
		leads = append(leads, lead)
	}
	return leads
}

// gaps are how far the move is behind the first choice at each of those points.
func (o oracle) gaps(v *engine.Verdict) []int {
	gaps := o.playOut(v.Board, o.firstOf(v.Best))
	for i, lead := range o.playOut(v.Board, v.Move) {
		gaps[i] -= lead
	}
	return gaps
}

func (o oracle) firstOf(l record.Line) predicates.Move {
	line, err := steps.Played(l)
	require.NoError(o.b, err)
	return line.Moves[0]
}

func expected(s engine.Score) float64 { return 1 / (1 + math.Exp(-0.00368208*float64(s))) }

// holds reports whether a cause's experiment still accounts for most of the loss.
func (o oracle) holds(v *engine.Verdict, c engine.Cause) bool {
	side, here := v.Board.Turn(), predicates.Line{Start: v.Board}
	scoreOf := func(line predicates.Line, without ...predicates.Move) engine.Score {
		score, _ := o.search(line, side, trialDepth, without...)
		return score
	}
	then := func(m predicates.Move) predicates.Line {
		return predicates.Line{Start: v.Board, Moves: []predicates.Move{m}}
	}
	if c.Kind == "material" && c.Proof.Test == "play-out" {
		gaps := o.gaps(v)
		return gaps[len(gaps)-1] > 0
	}
	before, after := scoreOf(here), scoreOf(then(v.Move))
	half := (expected(before) + expected(after)) / 2
	switch _, wasMate := before.Mate(); {
	case c.Kind == "mate" || c.Proof.Test == "forced-mate":
		_, isMate := after.Mate()
		return after < before && (isMate || wasMate)
	case c.Kind == "draw":
		return after < before && (after == 0 || before == 0)
	case c.Proof.Test == "only-reply":
		return expected(scoreOf(then(v.Move), o.firstOf(v.Reply))) >= half
	case c.Proof.Test == "only-move":
		return expected(scoreOf(here, o.firstOf(v.Best))) <= half
	case c.Proof.Test == "pass":
		return expected(scoreOf(predicates.Line{Start: v.Board.Pass()})) >= half
	default: // another move in its place
		return expected(scoreOf(then(o.firstOf(v.Best)))) >= half
	}
}
