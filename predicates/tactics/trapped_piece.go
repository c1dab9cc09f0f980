package tactics

import (
	"slices"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "trapped-piece",
	theme: "trappedPiece",
	rank:  170,
	Doc: "A piece is attacked, and has no safe square and no fair trade. One that is pinned to its king, or left to a check, is none. " +
		"Pieces: the trapped piece, then its attackers.",
	detect: func(p *ply) *sighting {
		if p.checks {
			return nil
		}
		for _, prey := range p.after.Pieces(p.them) {
			if !isOfficer(prey) {
				continue
			}
			payoff := p.captureOf(prey, 1)
			if payoff == nil && (!p.isOpenEnded() || !bearsOn(p.after, p.mover, prey.Square) || !p.isSafe()) {
				continue
			}
			if canBeWon(p.after, prey.Square) && !IsPinned(p.after, prey.Square) && !canEscape(p.after, prey) {
				return sighted(payoff, append([]piece{prey}, predicates.Controllers(p.after, prey.Square, p.us)...)...).forMaterial()
			}
		}
		return nil
	},
})

// canEscape reports whether a man of the side to move can go anywhere without loss.
func canEscape(b *predicates.Board, man piece) bool {
	return slices.ContainsFunc(b.LegalMoves(), func(m predicates.Move) bool {
		return m.From == man.Square && predicates.ExchangeOn(b.Play(m), m.To).Gain <= b.MaterialWon(m)
	})
}
