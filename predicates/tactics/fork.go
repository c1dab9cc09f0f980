package tactics

import (
	"slices"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "fork",
	theme: "fork",
	rank:  160,
	Doc: "One man, which cannot be taken with profit, attacks two at once: the king, or pieces that are worth more or have no guard. " +
		"Pieces: the forking man, then its targets, the most valuable first.",
	detect: func(p *ply) *sighting {
		targets := predicates.ForkTargets(p.after, p.mover)
		if targets == nil || p.mates || !p.isSafe() || p.isHarvest() || IsPinned(p.after, p.To) {
			return nil
		}
		slices.SortStableFunc(targets, byWorth)
		seen := sighted(nil, append([]piece{p.mover}, targets...)...).forMaterial()
		if p.isTaken() {
			// It is a mere trade, unless a greater target has to give itself up.
			if !slices.Contains(targets, p.after.At(p.next.From)) || worth(p.next.mover) <= worth(p.mover) {
				return nil
			}
			seen.payoff = p.next.captureOf(p.next.mover, 1)
			return seen
		}
		for _, target := range targets {
			if q := p.captureOf(target, 2); q != nil && q.From == p.To && q.before.At(q.From) == p.mover {
				seen.payoff = q
				break
			}
		}
		return seen
	},
})
