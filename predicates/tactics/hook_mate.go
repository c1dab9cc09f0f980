package tactics

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "hook-mate",
	theme: "hookMate",
	rank:  40,
	Doc: "A rook mates from next to the king. It is guarded by a knight that also stands next to the king, and the knight by a pawn. " +
		"Pieces: the rook, the king, the knight and the pawn.",
	detect: mating(func(c checkmate) ([]piece, bool) {
		if c.checker.Type != chess.Rook || !c.isContact() {
			return nil, false
		}
		for _, knight := range c.covering(c.checker.Square, chess.Knight) {
			if pawns := c.covering(knight.Square, chess.Pawn); len(pawns) > 0 && predicates.Distance(knight.Square, c.king.Square) == 1 {
				return []piece{knight, pawns[0]}, true
			}
		}
		return nil, false
	}),
})
