package tactics

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "back-rank",
	theme: "backRankMate",
	rank:  70,
	Doc:   "A rook or queen mates along the king's first rank, where its own men shut it in. Pieces: the mating piece and the king.",
	detect: mating(func(c checkmate) ([]piece, bool) {
		rank := c.king.Square.Rank()
		if predicates.RelativeRank(c.king.Side, c.king.Square) != 1 || c.checker.Square.Rank() != rank {
			return nil, false
		}
		return nil, !slices.ContainsFunc(neighbours(c.king.Square), func(sq chess.Square) bool {
			return sq.Rank() != rank && !c.isBlocked(sq)
		})
	}),
})
