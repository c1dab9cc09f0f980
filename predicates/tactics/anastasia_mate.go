package tactics

import "github.com/notnil/chess"

var _ = register(Tactic{
	Name:  "anastasia-mate",
	theme: "anastasiaMate",
	rank:  20,
	Doc: "A rook or queen mates along a side of the board. The king's own man stands beside it, and a knight covers the squares next " +
		"to that man. " +
		"Pieces: the mating piece, the king and the knight.",
	detect: mating(func(c checkmate) ([]piece, bool) {
		file := c.king.Square.File()
		if file != chess.FileA && file != chess.FileH || c.checker.Square.File() != file {
			return nil, false
		}
		inward := chess.Square(1)
		if file == chess.FileH {
			inward = -1
		}
		knight := piece{Type: chess.Knight, Side: c.checker.Side, Square: c.king.Square + 3*inward}
		return []piece{knight}, c.isBlocked(c.king.Square+inward) && c.At(knight.Square) == knight
	}),
})
