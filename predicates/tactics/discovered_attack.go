package tactics

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "discovered-attack",
	theme: "discoveredAttack",
	rank:  140,
	Doc: "A man steps off a line, and the piece behind it gives check, or attacks a man that it wins. " +
		"Pieces: the piece uncovered, its target and the man that moved.",
	detect: func(p *ply) *sighting {
		if men := checkers(p.after); len(men) == 1 && men[0] != p.mover && !p.before.IsCastling(p.Move) {
			return sighted(spoilsOfCheck(p), men[0], p.after.King(p.them), p.mover)
		}
		if p.isOpenEnded() {
			for _, row := range predicates.Discoveries(p.before, p.Move) {
				if row.Behind.Type != chess.King {
					return sighted(nil, row.Attacker, row.Behind, p.mover)
				}
			}
		}
		q := p.followUp()
		if q == nil || !q.captures() || !isBetween(q.From, p.From, q.To) || q.From == p.To || p.before.IsCastling(p.Move) {
			return nil
		}
		attacker := p.after.At(q.From)
		if p.after.At(q.To) != q.taken || !bearsOn(p.after, attacker, q.To) || !isOfficer(q.taken) && !p.forces() {
			return nil
		}
		return sighted(q, attacker, q.taken, p.mover)
	},
})

// spoilsOfCheck is the move that profits from the free move which an uncovered check gives to
// the man that moved, or nil.
func spoilsOfCheck(p *ply) *ply {
	q := p.followUp()
	switch {
	case q != nil && (q.mates || q.collects() && (q.From == p.To || q.To == p.next.To)):
		return q
	case p.collects():
		return p
	case q != nil && q.checks:
		return q
	default:
		return nil
	}
}
