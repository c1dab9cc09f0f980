package tactics

import "github.com/notnil/chess"

var _ = register(Tactic{
	Name:  "x-ray",
	theme: "xRayAttack",
	rank:  130,
	Doc: "A bishop, rook or queen backs up a move through an enemy piece, and recaptures when that piece takes. " +
		"Pieces: the piece at the back, the enemy that it looks through and the man that moved.",
	detect: func(p *ply) *sighting {
		q := p.followUp()
		if q == nil || !p.isTaken() || q.To != p.To || !isBetween(q.From, p.next.From, q.To) {
			return nil
		}
		screen := p.after.At(p.next.From)
		if screen.Type == chess.King {
			return nil
		}
		return sighted(q, p.after.At(q.From), screen, p.mover)
	},
})
