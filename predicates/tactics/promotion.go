package tactics

var _ = register(Tactic{
	Name:  "promotion",
	theme: "promotion",
	rank:  240,
	Doc:   "A pawn reaches the last rank. Pieces: the new piece.",
	detect: func(p *ply) *sighting {
		if !p.promotes() {
			return nil
		}
		return sighted(p, p.mover)
	},
})
