// Package gauge is the model of playing strength, as its trainer writes it and package strength reads it. Each trait of a move
// has a weight, and a game's score is their sum over its moves.
package gauge

import (
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human/internal/features"
)

// Parts are the sets of moves that are told apart: all, and those of each phase.
var Parts = [4]predicates.Phase{"", predicates.Opening, predicates.Middlegame, predicates.Endgame}

// A Model is stored as its bytes, in little-endian order.
type Model struct {
	// Mean and Spread are those of the ratings that it has learnt from.
	Mean, Spread float64
	Scales       [len(Parts)]Scale
	Weights      [features.Traits]int8
}

// A Scale turns the score of a part into a rating, in spreads from the mean.
type Scale struct {
	Intercept, Slope float64
	// Weight is how much very many moves of one game tell, where knowing only the mean and the spread is 1.
	Weight float64
}

// HalfMoves is the number of moves that tell half as much as very many.
const HalfMoves = 30

// A Score sums some moves of one player.
type Score struct{ Moves, Sum int }

// Value is the mean of a move, drawn towards 0 where there are few.
func (s Score) Value() float64 { return float64(s.Sum) / float64(s.Moves+HalfMoves) }

// Fullness is how much the moves tell, from 0 to 1.
func (s Score) Fullness() float64 { return float64(s.Moves) / float64(s.Moves+HalfMoves) }

// Scores returns those of a game, by chess.Color and by part.
func (m *Model) Scores(game predicates.Line) (scores [3][len(Parts)]Score) {
	for board, traits := range features.Played(game) {
		sum, phase := 0, predicates.PhaseOf(board)
		for _, row := range traits {
			sum += int(m.Weights[row])
		}
		for i, part := range Parts {
			if s := &scores[board.Turn()][i]; part == "" || part == phase {
				s.Moves, s.Sum = s.Moves+1, s.Sum+sum
			}
		}
	}
	return scores
}
