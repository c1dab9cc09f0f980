package tactics

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "arabian-mate",
	theme: "arabianMate",
	rank:  30,
	Doc: "A rook mates a cornered king from the next square. One knight guards the rook and covers the way out. " +
		"Pieces: the rook, the king and the knight.",
	detect: mating(func(c checkmate) ([]piece, bool) {
		const aroundACorner = 3
		if c.checker.Type != chess.Rook || !c.isContact() || len(neighbours(c.king.Square)) != aroundACorner {
			return nil, false
		}
		for _, knight := range c.covering(c.checker.Square, chess.Knight) {
			if _, onDiagonal := heading(knight.Square, c.king.Square); onDiagonal &&
				predicates.Distance(knight.Square, c.king.Square) == 2 {
				return []piece{knight}, true
			}
		}
		return nil, false
	}),
})
