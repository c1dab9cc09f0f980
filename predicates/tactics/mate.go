package tactics

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:   "mate",
	theme:  "mate",
	rank:   230,
	Doc:    "Checkmate. Pieces: the man that gives it and the king.",
	detect: mating(func(checkmate) ([]piece, bool) { return nil, true }),
})

// A checkmate is a final position, seen from one of the men that give check.
type checkmate struct {
	*predicates.Board
	checker, king piece
}

// mating makes a detector of a pattern, which returns the men that help the checker.
func mating(pattern func(checkmate) (helpers []piece, matches bool)) func(*ply) *sighting {
	return func(p *ply) *sighting {
		if !p.mates {
			return nil
		}
		king := p.after.King(p.them)
		for _, checker := range checkers(p.after) {
			if helpers, matches := pattern(checkmate{p.after, checker, king}); matches {
				return sighted(p, append([]piece{checker, king}, helpers...)...)
			}
		}
		return nil
	}
}

// isBlocked reports whether one of the king's own men stands on a square.
func (c checkmate) isBlocked(sq chess.Square) bool { return c.At(sq).Side == c.king.Side }

// isContact reports whether the check comes from next to the king.
func (c checkmate) isContact() bool { return predicates.Distance(c.checker.Square, c.king.Square) == 1 }

// covering lists the mating side's men of one kind that bear on a square.
func (c checkmate) covering(sq chess.Square, kind chess.PieceType) []piece {
	return slices.DeleteFunc(predicates.Controllers(c.Board, sq, c.checker.Side), func(man piece) bool { return man.Type != kind })
}
