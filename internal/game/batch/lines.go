package batch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// Lines are evidence: what another program's chess engine has made of each position of a game. They answer at any depth.
type Lines []searched

// A searched is a position with its best lines, the best first.
type searched struct {
	board    *predicates.Board
	readings []engine.Reading
	// played is the move that was, with what the next position says of it. It is nil if that is nothing.
	played *engine.Reading
}

func readSearched(position json.RawMessage, board *predicates.Board) (searched, error) {
	s := searched{board: board}
	var written struct{ Lines []json.RawMessage }
	if err := decode(position, &written, "lines"); err != nil || !board.CanMove() { // whatever is said of a mate, the board says too
		return s, err
	}
	for i, one := range written.Lines {
		var l Line
		var line predicates.Line
		err := l.UnmarshalJSON(one)
		if err == nil {
			line, err = l.on(board)
			if err != nil {
				err = fmt.Errorf(`"pv": %w`, err)
			}
		}
		if moves, isMate := l.Score.Mate(); err == nil && isMate && moves == 0 {
			err = errors.New(`"mate" is 0, but the position is no checkmate`)
		}
		if err != nil {
			return s, fmt.Errorf(`"lines"[%d]: %w`, i, err)
		}
		s.readings = append(s.readings, engine.Reading{Score: l.Score, Moves: line.Moves})
	}
	slices.SortStableFunc(s.readings, func(a, b engine.Reading) int { return cmp.Compare(b.Score, a.Score) })
	return s, nil
}

var errNotInLines = fmt.Errorf("a search beyond the game's own lines is %w", engine.ErrUnknown)

// Search implements [engine.Evidence]. The best line among some moves is the first that starts with one, since the lines are
// the best of all. A glance is another matter than a deep search, so none answers that.
func (l Lines) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	for _, at := range []int{q.Ply, q.Ply + 1, q.Ply - 1, q.Ply + 2} {
		if at < 0 || at >= len(l) || q.Probe.IsGlance() || !l[at].board.Repeats(q.Board) {
			continue
		}
		for _, r := range l[at].readings {
			if q.Only == nil || len(r.Moves) > 0 && slices.Contains(q.Only, r.Moves[0]) {
				return r, nil
			}
		}
		if played := l[at].played; played != nil && slices.Equal(q.Only, played.Moves[:1]) {
			return *played, nil
		}
	}
	return engine.Reading{}, errNotInLines
}

// WithMoves leaves to a chess engine the positions that have only a score, and the moves that no line starts with.
func (l Lines) WithMoves() Lines {
	whole := slices.Clone(l)
	for i, s := range whole {
		whole[i].played = nil
		if len(s.readings) > 0 && len(s.readings[0].Moves) == 0 {
			whole[i].readings = nil
		}
	}
	return whole
}

// IsEmpty reports whether no position has a line.
func (l Lines) IsEmpty() bool {
	return !slices.ContainsFunc(l, func(s searched) bool { return len(s.readings) > 0 })
}
