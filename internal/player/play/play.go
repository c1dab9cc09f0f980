// Package play runs a casual game: it says how the game stands, and finds the opponent's move.
package play

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A State is how a game stands.
type State struct {
	FEN    string        `json:"fen"` // where the game starts
	Now    string        `json:"now"` // and where it has got to
	Moves  []record.Step `json:"moves"`
	Legal  []record.Step `json:"legal"` // which a draw does not end, so that analysis can go on
	Turn   string        `json:"turn"`
	Ending string        `json:"ending,omitempty"`
	PGN    string        `json:"pgn"`
}

func next(line predicates.Line) engine.Query {
	return engine.Query{Probe: engine.ProbeTop, Board: line.End(), History: line.Repeatable()}
}

// StateOf ends a game at any draw that could be claimed. The tags are for its PGN.
func StateOf(line predicates.Line, tags map[string]string) (State, error) {
	q, game := next(line), &kibitz.Game{Game: engine.Game{Line: line}, Tags: tags}
	s := State{
		FEN: line.First(0).End().FEN(), Now: q.Board.FEN(), Moves: append([]record.Step{}, steps.Line(line).Moves...),
		Legal: append([]record.Step{}, steps.Legal(q.Board)...), Turn: strings.ToLower(q.Board.Turn().Name()),
	}
	switch {
	case q.Board.IsCheckmate():
		s.Ending = "Checkmate. " + q.Board.Turn().Other().Name() + " wins."
	case q.Board.IsStalemate():
		s.Ending = "Stalemate."
	case q.IsDrawn():
		s.Ending, game.Result = "A draw: "+whyDrawn(q.Board), "1/2-1/2"
	}
	var written strings.Builder
	err := game.WritePGN(&written)
	s.PGN = written.String()
	return s, err
}

func whyDrawn(board *predicates.Board) string {
	switch {
	case board.IsDead():
		return "neither side can mate."
	case (engine.Query{Board: board}).IsDrawn(): // which knows of no earlier positions
		return "fifty moves have passed without a capture or a pawn move."
	default:
		return "the position has stood three times."
	}
}

// Reply returns the chess engine's move in a game that is not over. It keeps to a depth that
// is quick and still stronger than any visitor, or to most if that is less and not 0.
func Reply(ctx context.Context, evidence engine.Evidence, line predicates.Line, most int) (predicates.Move, error) {
	const depth = 12
	q := next(line)
	q.Depth = min(cmp.Or(most, depth), depth)
	reading, err := evidence.Search(ctx, q)
	if err != nil {
		return predicates.Move{}, err
	}
	return reading.Moves[0], nil
}

// Glance searches the position after a move at the end of a line. Its score is for the side that
// makes the move, and its moves are the reply.
func Glance(ctx context.Context, evidence engine.Evidence, line predicates.Line, move predicates.Move, depth int) (engine.Reading, error) {
	line.Moves = append(slices.Clone(line.Moves), move)
	q := next(line)
	q.Depth = depth
	switch {
	case q.Board.IsCheckmate():
		return engine.Reading{Score: engine.Checkmate}, nil
	case !q.Board.CanMove() || q.IsDrawn():
		return engine.Reading{}, nil
	}
	reading, err := evidence.Search(ctx, q)
	reading.Score = -reading.Score
	return reading, err
}
