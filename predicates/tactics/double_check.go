package tactics

var _ = register(Tactic{
	Name:  "double-check",
	theme: "doubleCheck",
	rank:  80,
	Doc:   "Two men give check at once, so that only the king can move. Pieces: both of them, then the king.",
	detect: func(p *ply) *sighting {
		men := checkers(p.after)
		if len(men) < 2 {
			return nil
		}
		return sighted(spoilsOfCheck(p), append(men, p.after.King(p.them))...)
	},
})
