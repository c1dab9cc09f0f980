package tactics

import "github.com/kibitz/kibitz/predicates"

var _ = register(Tactic{
	Name:  "sacrifice",
	theme: "sacrifice",
	rank:  260,
	Doc: "A move lets a piece be taken, and the next does not win it back: two pawns' worth or more stays given up. It need not be " +
		"sound. " +
		"Pieces: the piece given and the man that takes it.",
	detect: func(p *ply) *sighting {
		q := p.followUp()
		if q == nil || !isOfficer(p.next.taken) {
			return nil
		}
		// What was won earlier in the line is not given up but given back.
		first := p
		for first.index > 0 {
			first = first.previous
		}
		had := min(predicates.Balance(p.before, p.us), predicates.Balance(first.before, p.us))
		if had-predicates.Balance(q.after, p.us) < exchangeValue {
			return nil
		}
		// A piece that could not be saved is lost, not given, unless something comes of it.
		payoff := recovery(q, had)
		if payoff == nil && predicates.UnavoidableLoss(p.before) >= exchangeValue {
			return nil
		}
		return sighted(payoff, p.next.taken, p.after.At(p.next.From))
	},
})

// recovery is the first move from p on that mates, or brings the mover's lead above a level.
// It is nil if the attack takes more than one quiet move.
func recovery(p *ply, level int) *ply {
	for quiet := 0; p != nil && quiet <= 1; p = p.followUp() {
		if p.mates || p.collects() && balanceAfter(p) > level {
			return p
		}
		if !p.checks && !p.collects() {
			quiet++
		}
	}
	return nil
}
