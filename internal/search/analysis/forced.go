package analysis

import (
	"context"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// A searcher answers a completed query about a position with a choice of moves.
type searcher func(context.Context, engine.Query) (engine.Reading, error)

func hasChoice(b *predicates.Board) bool { return len(b.LegalMoves()) > 1 }

// throughForcedMoves answers a completed query. A position with one legal move is worth what
// the next one is worth, so only a position with a choice goes to search. Two searches would
// differ, and a forced move would seem to change the score.
func throughForcedMoves(ctx context.Context, q engine.Query, search searcher) (engine.Reading, error) {
	moves := q.Board.LegalMoves()
	if len(moves) == 0 {
		return engine.Reading{}, engine.ErrNoLine
	}
	if len(moves) > 1 {
		return search(ctx, q)
	}
	q.Board, q.History.Moves, q.Only = q.Board.Play(moves[0]), slices.Concat(q.History.Moves, moves), nil
	q.History = q.History.Repeatable()
	switch {
	case q.Board.IsCheckmate():
		return engine.Reading{Score: engine.MateIn(1), Moves: moves}, nil
	case q.Board.IsStalemate(), q.IsDrawn():
		return engine.Reading{Moves: moves}, nil
	}
	next, err := throughForcedMoves(ctx, q, search)
	if err != nil {
		return engine.Reading{}, err
	}
	return next.Before(moves[0]), nil
}
