package tactics

import "github.com/notnil/chess"

var _ = register(Tactic{
	Name:  "deflection",
	theme: "deflection",
	rank:  190,
	Doc: "A check, an offer or a threat draws a guard away, and the next move takes, promotes or mates on the square that it guarded. " +
		"Pieces: the man that moved and the guard. The last square is the one left unguarded.",
	detect: deflects,
})

func deflects(p *ply) *sighting {
	q := p.followUp()
	if q == nil || !q.collects() || q.To == p.To || q.To == p.next.To {
		return nil
	}
	guard := p.after.At(p.next.From)
	if !p.checks && !p.isTaken() && (p.next.captures() || !bearsOn(p.after, p.mover, guard.Square)) {
		return nil
	}
	// A king that is chased into mate guarded nothing, and a piece that steps off a line is skewered.
	if !p.isTaken() && guard.Type == chess.King && !q.captures() && !q.promotes() || q.From == p.To && isBetween(p.To, guard.Square, q.To) {
		return nil
	}
	// A rook behind a pawn guards the square of promotion through it.
	guarded := bearsOn(p.after, guard, q.To) ||
		q.promotes() && isHeavy(guard) && isBetween(guard.Square, q.From, q.To) && bearsOn(p.after, guard, q.From)
	if !guarded || bearsOn(q.after, p.next.mover, q.To) {
		return nil
	}
	return sighted(q, p.mover, guard).on(q.To)
}
