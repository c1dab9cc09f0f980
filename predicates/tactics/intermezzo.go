package tactics

import "slices"

var _ = register(Tactic{
	Name:  "intermezzo",
	theme: "intermezzo",
	rank:  210,
	Doc: "A recapture can wait: a check, a capture or a threat comes first, and the recapture next. " +
		"Pieces: the man that moved and the one whose capture is put off.",
	detect: func(p *ply) *sighting {
		last, q := p.previous, p.followUp()
		if last == nil || q == nil || !last.captures() || p.To == last.To || q.taken != last.mover || p.next.To == last.To {
			return nil
		}
		if !p.forces() || !slices.Contains(p.before.CapturesOn(last.To), q.Move) {
			return nil
		}
		return sighted(q, p.mover, last.mover).forMaterial()
	},
})
