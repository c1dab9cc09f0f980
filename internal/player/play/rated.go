package play

import (
	"context"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human"
)

// lookDepth is how far a rated opponent looks at a move that has come to its mind.
const lookDepth = 6

// candidatesAt is how many moves come to the mind of a player, on average. The model alone never
// calculates, so it errs more than the players that it has learnt from. See BenchmarkOpponent.
func candidatesAt(rating int) float64 { return 1.15 + float64(rating-800)/1400 }

// RatedReply returns the move of a player with a rating on Lichess's scale, in a game that is not
// over. It draws a few moves from the model of human moves, and plays the one that looks best.
// random gives numbers from 0 up to 1.
func RatedReply(
	ctx context.Context, evidence engine.Evidence, line predicates.Line, rating int, random func() float64,
) (predicates.Move, error) {
	likely := human.LikelyMoves(line, rating)
	var candidates []predicates.Move
	for range max(1, int(candidatesAt(min(rating, 2600))+random())) {
		if move := draw(likely, random()); !slices.Contains(candidates, move) {
			candidates = append(candidates, move)
		}
	}
	best, bestScore := candidates[0], -engine.Checkmate
	for i := 0; i < len(candidates) && len(candidates) > 1; i++ {
		after, err := Glance(ctx, evidence, line, candidates[i], lookDepth)
		if err != nil {
			return best, err
		} else if after.Score > bestScore {
			best, bestScore = candidates[i], after.Score
		}
	}
	return best, nil
}

// draw returns the move in whose share of the chances a number falls.
func draw(likely []human.Choice, at float64) predicates.Move {
	for _, choice := range likely {
		at -= choice.Chance
		if at < 0 {
			return choice.Move
		}
	}
	return likely[0].Move // the chances were rounded
}
