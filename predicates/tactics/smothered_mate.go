package tactics

import (
	"slices"

	"github.com/notnil/chess"
)

var _ = register(Tactic{
	Name:  "smothered-mate",
	theme: "smotheredMate",
	rank:  10,
	Doc:   "A knight mates a king whose own men fill every square around it. Pieces: the knight and the king.",
	detect: mating(func(c checkmate) ([]piece, bool) {
		return nil, c.checker.Type == chess.Knight &&
			!slices.ContainsFunc(neighbours(c.king.Square), func(sq chess.Square) bool { return !c.isBlocked(sq) })
	}),
})
