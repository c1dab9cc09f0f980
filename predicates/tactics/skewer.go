package tactics

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "skewer",
	theme: "skewer",
	rank:  150,
	Doc: "A bishop, rook or queen attacks a piece, which must step aside and leave a lesser one behind it to be taken. " +
		"Pieces: the attacker, the piece in front and the one behind.",
	detect: func(p *ply) *sighting {
		if p.isOpenEnded() {
			for _, row := range predicates.Skewers(p.before, p.Move) {
				return sighted(nil, row.Attacker, row.Front, row.Behind)
			}
		}
		q := p.followUp()
		if q == nil || q.From != p.To || !isOfficer(q.taken) || !isBetween(q.From, p.next.From, q.To) {
			return nil
		}
		front, behind := p.after.At(p.next.From), p.after.At(q.To)
		if behind != q.taken || worth(front) <= worth(behind) || !bearsOn(p.after, p.mover, front.Square) {
			return nil
		}
		// A piece that could have stayed was not driven off.
		if front.Type != chess.King && !canBeWon(p.after, front.Square) {
			return nil
		}
		return sighted(q, p.mover, front, behind).forMaterial()
	},
})
