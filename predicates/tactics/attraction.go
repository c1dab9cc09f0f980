package tactics

import "github.com/notnil/chess"

var _ = register(Tactic{
	Name:  "attraction",
	theme: "attraction",
	rank:  100,
	Doc: "A man is given up to draw the king onto a square where it is checked, or a queen or rook onto one where it is attacked and " +
		"taken. " +
		"Pieces: the bait and the piece that takes it.",
	detect: func(p *ply) *sighting {
		q := p.followUp()
		if q == nil || !p.isTaken() || q.To == p.To {
			return nil
		}
		lured, origin := p.next.mover, p.after.At(p.next.From)
		switch {
		case origin.Type == chess.King && q.checks:
			return sighted(endOfChecks(q), p.mover, origin)
		case isHeavy(origin) && bearsOn(q.after, q.mover, lured.Square):
			if payoff := q.captureOf(lured, 1); payoff != nil {
				return sighted(payoff, p.mover, origin).forMaterial()
			}
		}
		return nil
	},
})

// endOfChecks is the move that follows a run of checks, or the last of them if the line ends
// there or it takes a piece.
func endOfChecks(p *ply) *ply {
	for p.checks && !isOfficer(p.taken) && p.followUp() != nil {
		p = p.followUp()
	}
	return p
}
