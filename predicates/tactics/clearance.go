package tactics

import "github.com/notnil/chess"

var _ = register(Tactic{
	Name:  "clearance",
	theme: "clearance",
	rank:  220,
	Doc: "A man gets out of the way, and a bishop, rook or queen at once uses its square or line for a check, a threat or an offer. " +
		"Pieces: the man that moved and the piece that it made way for. The last square is the one cleared.",
	detect: func(p *ply) *sighting {
		q := p.followUp()
		if q == nil || q.From == p.To || !isSlider(q.mover) || q.promotes() || q.captures() || p.promotes() {
			return nil
		}
		// A king that has had to move is being hunted, by whichever piece comes next.
		if p.checks && p.next.mover.Type == chess.King && !p.isTaken() {
			return nil
		}
		// A trade, after which the next piece in the row moves up, clears nothing.
		if p.isTaken() && worth(p.taken) >= worth(p.mover) {
			return nil
		}
		if q.To != p.From && !isBetween(q.From, p.From, q.To) || !q.forces() {
			return nil
		}
		return sighted(endOfChecks(q), p.mover, p.after.At(q.From)).on(p.From)
	},
})
