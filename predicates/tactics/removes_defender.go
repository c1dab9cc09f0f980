package tactics

var _ = register(Tactic{
	Name:  "removes-defender",
	theme: "capturingDefender",
	rank:  110,
	Doc: "Captures a guard, and the next move takes the man that it guarded, who has no other. " +
		"Pieces: the taker, the guard and its charge.",
	detect: func(p *ply) *sighting {
		q := p.followUp()
		if q == nil || !p.captures() || q.To == p.To || q.From == p.To || !bearsOn(p.before, p.taken, q.To) {
			return nil
		}
		if !q.captures() || p.before.At(q.To) != q.taken || isGuarded(q.before, q.taken) {
			return nil
		}
		return sighted(q, p.mover, p.taken, q.taken)
	},
})
