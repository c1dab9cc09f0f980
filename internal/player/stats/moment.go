package stats

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// A Moment is a move that has something to count besides its grade.
type Moment struct {
	Ply     int      `json:"p"`
	IsError bool     `json:"e,omitempty"`
	Cost    float64  `json:"c,omitempty"` // of an error, in expected points
	Praise  string   `json:"b,omitempty"` // its label, if that has the tone of praise
	Causes  []Cause  `json:"w,omitempty"`
	Found   []string `json:"f,omitempty"` // the tactics that it plays
	Motifs  []string `json:"m,omitempty"`
}

// A Cause is one of an error's.
type Cause struct {
	Label  string `json:"l"`
	Tactic string `json:"t,omitempty"`
	// IsMissed is set for what the player could have done, and not for what the opponent can now do.
	IsMissed bool   `json:"m,omitempty"`
	Piece    string `json:"p,omitempty"` // the kind that plays the tactic
	IsMate   bool   `json:"x,omitempty"`
}

// mate names a kind of cause, and the tactic under which every mate counts, whatever its pattern.
const mate = "mate"

// tactics lists those under which a cause counts.
func (c Cause) tactics() []string {
	switch {
	case c.IsMate:
		return slices.Compact([]string{cmp.Or(c.Tactic, mate), mate})
	case c.Tactic != "":
		return []string{c.Tactic}
	default:
		return nil
	}
}

func momentOf(g *record.Game, review, index int) Moment {
	j := g.At(review, index)
	v := j.Verdict
	m := Moment{Ply: j.Move.Ply, IsError: v.IsError, Motifs: v.Motifs}
	if lead := j.Review.Label(v.Label()); lead.Tone == record.TonePraise {
		m.Praise = lead.ID
	}
	if !m.IsError {
		m.Found = tacticsPlayed(g.Moves[max(index-1, 0):index+1], v.Reply)
		return m
	}
	m.Cost = rounded(v.Cost)
	for _, c := range v.Causes {
		m.Causes = append(m.Causes, Cause{c.Label, c.Tactic, c.Line.FEN == j.Move.FEN, playerOf(c), c.Kind == mate})
	}
	return m
}

func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// playerOf names the piece that a cause's line brings to its first square, or is "".
func playerOf(c record.Cause) string {
	if c.Tactic == "" || len(c.Squares) == 0 {
		return ""
	}
	line, err := steps.Played(c.Line)
	if err != nil {
		return ""
	}
	for b, m := range line.Plies() {
		if b.Turn() == line.Start.Turn() && m.To.String() == c.Squares[0] {
			return predicates.Name(b.At(m.From).Type)
		}
	}
	return ""
}

// tacticsPlayed lists the tactics by which the last of one or two moves wins something, given
// the best play after it.
func tacticsPlayed(moves []record.Move, reply record.Line) (names []string) {
	if len(reply.Moves) == 0 && !strings.ContainsAny(moves[len(moves)-1].SAN, "x=#") {
		return nil // nothing is won
	}
	written := record.Line{FEN: moves[0].FEN}
	for _, m := range moves {
		written.Moves = append(written.Moves, m.Step)
	}
	written.Moves = append(written.Moves, reply.Moves...)
	line, err := steps.Played(written)
	if err != nil {
		return nil
	}
	history := line.First(len(moves) - 1)
	for _, f := range tactics.Find(history.SinceLastPass(), predicates.Line{Start: history.End(), Moves: line.Moves[len(history.Moves):]}) {
		if f.Ply == 0 && f.Decisive && !slices.Contains(names, string(f.Name)) {
			names = append(names, string(f.Name))
		}
	}
	return names
}
