package analysis

import (
	"context"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// longestCompletion is the most plies that are added to a line. A longer mate would cost as much
// to find again as the search that announced it.
const longestCompletion = 10

// downToMate completes the line of a reading that announces mate. A chess engine ends a line
// where its hash already has the rest. The line stays as it is unless a search of its end finds
// the mate in the plies that are left.
func (s *Session) downToMate(ctx context.Context, q engine.Query, reading engine.Reading) (engine.Reading, error) {
	for {
		left := pliesToMate(reading.Score) - len(reading.Moves)
		if left <= 0 || left > longestCompletion {
			return reading, nil
		}
		const margin = 4 // chess engines prune a sacrifice at the depth that would just reach the mate
		history := predicates.Line{Start: q.History.Start, Moves: slices.Concat(q.History.Moves, reading.Moves)}
		end := engine.Query{Board: history.End(), History: history.Repeatable(), Depth: min(2*left, q.Depth) + margin}
		if !end.Board.CanMove() {
			return reading, nil
		}
		rest, err := throughForcedMoves(ctx, end, s.search)
		if err != nil {
			return engine.Reading{}, err
		}
		// The side that mates moves last, so the same parity means the same winner.
		if plies := pliesToMate(rest.Score); plies == 0 || plies > left || plies%2 != left%2 {
			return reading, nil
		}
		reading.Moves = slices.Concat(reading.Moves, rest.Moves)
	}
}

// pliesToMate is the length of a whole line with this score, or 0 if it is no mate.
func pliesToMate(score engine.Score) int {
	switch moves, isMate := score.Mate(); {
	case !isMate:
		return 0
	case moves > 0:
		return 2*moves - 1
	default:
		return -2 * moves
	}
}
