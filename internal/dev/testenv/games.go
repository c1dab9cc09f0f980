package testenv

import (
	"math/rand/v2"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// RandomGame plays up to so many plies from a board. It favours the moves that chance
// seldom finds: castling, en passant and promotion.
func RandomGame(random *rand.Rand, start *predicates.Board, plies int) predicates.Line {
	line := predicates.Line{Start: start}
	for b := start; len(line.Moves) < plies && b.CanMove(); {
		moves := b.LegalMoves()
		m := moves[random.IntN(len(moves))]
		for _, other := range moves {
			special := b.IsCastling(other) || other.Promotion != chess.NoPieceType || b.Captured(other).Square != other.To
			if special && random.IntN(3) == 0 {
				m = other
			}
		}
		line.Moves, b = append(line.Moves, m), b.Play(m)
	}
	return line
}
