package tactics

var _ = register(Tactic{
	Name: "overload",
	rank: 180,
	Doc: "One man guards two things. It recaptures on one square, and the next move takes or mates on the other. " +
		"Pieces: the man that captured and the guard. The last square is the guard's other charge.",
	detect: func(p *ply) *sighting {
		if !p.captures() || !p.isTaken() {
			return nil
		}
		guard, q := p.after.At(p.next.From), p.followUp()
		if q == nil || !bearsOn(p.before, guard, p.To) || !bearsOn(p.before, guard, q.To) {
			return nil
		}
		return deflects(p)
	},
})
