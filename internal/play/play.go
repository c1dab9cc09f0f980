// Package play runs a casual game: it says how the game stands, and finds the opponent's move.
package play

import (
	"cmp"
	"context"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A State is how a game stands.
type State struct {
	FEN    string        `json:"fen"` // where the game starts
	Moves  []record.Step `json:"moves"`
	Legal  []record.Step `json:"legal"` // none once the game is over
	Turn   string        `json:"turn"`
	Ending string        `json:"ending,omitempty"`
	PGN    string        `json:"pgn"`
}

func next(line predicates.Line) engine.Query {
	return engine.Query{Probe: engine.ProbeTop, Board: line.End(), History: line.Repeatable()}
}

// StateOf ends a game at any draw that could be claimed.
func StateOf(line predicates.Line) (State, error) {
	q, game := next(line), &kibitz.Game{Game: engine.Game{Line: line}}
	s := State{
		FEN: line.First(0).End().FEN(), Moves: append([]record.Step{}, record.LineOf(line).Moves...),
		Legal: []record.Step{}, Turn: strings.ToLower(q.Board.Turn().Name()),
	}
	switch {
	case q.Board.IsCheckmate():
		s.Ending = "Checkmate. " + q.Board.Turn().Other().Name() + " wins."
	case q.Board.IsStalemate():
		s.Ending = "Stalemate."
	case q.IsDrawn():
		s.Ending, game.Result = "A draw, by repetition, the fifty-move rule or lack of material.", "1/2-1/2"
	default:
		s.Legal = record.LegalSteps(q.Board)
	}
	var written strings.Builder
	err := game.WritePGN(&written)
	s.PGN = written.String()
	return s, err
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
