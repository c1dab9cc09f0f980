package tactics

import "github.com/kibitz/kibitz/predicates"

var _ = register(Tactic{
	Name:  "interference",
	theme: "interference",
	rank:  120,
	Doc: "A man is put, or an enemy man forced, between a guard and its charge, which the next move takes. " +
		"Pieces: the man that moved, the guard and its charge. If an enemy man cuts the line, the last square is where.",
	detect: func(p *ply) *sighting {
		q := p.followUp()
		if q == nil || !q.captures() || p.after.At(q.To) != q.taken || isGuarded(q.before, q.taken) {
			return nil
		}
		for _, guard := range predicates.Controllers(p.before, q.To, p.them) {
			if !isSlider(guard) || q.before.At(guard.Square) != guard {
				continue
			}
			if isBetween(guard.Square, p.To, q.To) && q.From != p.To {
				return sighted(q, p.mover, guard, q.taken)
			}
			if isBetween(guard.Square, p.next.To, q.To) && p.forces() {
				return sighted(q, p.mover, guard, q.taken).on(p.next.To)
			}
		}
		return nil
	},
})
