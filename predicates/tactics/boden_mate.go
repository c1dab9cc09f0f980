package tactics

import (
	"cmp"

	"github.com/notnil/chess"
)

var _ = register(Tactic{
	Name:  "boden-mate",
	theme: "bodenMate",
	rank:  50,
	Doc: "Two bishops mate from opposite sides, on crossing diagonals, and the king's own men fill the squares that they leave. " +
		"Pieces: the mating bishop, the king and the other bishop.",
	detect: mating(func(c checkmate) ([]piece, bool) {
		if c.checker.Type != chess.Bishop {
			return nil, false
		}
		var partner []piece
		for _, sq := range neighbours(c.king.Square) {
			if c.isBlocked(sq) || isOnCheckLine(c, sq) {
				continue
			}
			partner = c.covering(sq, chess.Bishop)
			if len(partner) == 0 {
				return nil, false
			}
		}
		file := c.king.Square.File()
		return partner, len(partner) == 1 && cmp.Compare(partner[0].Square.File(), file) != cmp.Compare(c.checker.Square.File(), file)
	}),
})

// isOnCheckLine reports whether a square lies before or behind the king on the line of the check.
func isOnCheckLine(c checkmate, sq chess.Square) bool {
	return isBetween(c.checker.Square, sq, c.king.Square) || isBetween(c.checker.Square, c.king.Square, sq)
}
