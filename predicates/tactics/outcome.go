package tactics

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// An outcome is what a whole line comes to for the side that starts it. It tells the tactics
// that bring that about from those that merely happen on the way.
type outcome struct {
	// start and end are the balance of material before the line and after it.
	start, end int
	// attack is the first of the unbroken checks that end in mate, or nil without a mate.
	attack *ply
}

func outcomeOf(plies []ply) outcome {
	first, last := &plies[0], &plies[len(plies)-1]
	o := outcome{start: balanceBefore(first), end: balanceAtEnd(last, first.us)}
	if last.mates && last.us == first.us {
		for i := last.index; i >= 0 && plies[i].checks; i -= 2 {
			o.attack = &plies[i]
		}
	}
	return o
}

// credit says how much of the outcome is due to a tactic at p.
func (o outcome) credit(p *ply, seen *sighting) (gain int, decisive bool) {
	if seen.payoff == nil {
		return 0, false
	}
	before := balanceBefore(p)
	if seen.payoff.To != p.To {
		// What the move wins outright is no fruit of the threat that it makes elsewhere.
		before = max(before, balanceAtEnd(p, p.us))
	}
	gain = max(0, min(balanceAfter(seen.payoff), o.end)-max(before, o.start))
	if o.attack != nil && seen.payoff.index >= o.attack.index && !seen.onlyWinsMaterial {
		return gain, true
	}
	// A tactic is no reason if more was won before it, or if it is small change in the whole.
	return gain, gain > 0 && gain >= before-o.start && 3*gain >= o.end-o.start && !isRemote(p, gain)
}

// How far into a line a tactic can be the reason for it, in moves of the side that starts it.
const (
	mostQuietMoves   = 2 // before any tactic
	mostMovesForPawn = 2 // before one that wins a single pawn
)

// isRemote reports whether a gain lies so deep in the line that the opponent could well have
// played otherwise.
func isRemote(p *ply, gain int) bool {
	quiet := 0
	for q := p; q.index > 0; {
		q = q.previous.previous
		if !q.checks && !q.collects() {
			quiet++
		}
	}
	return quiet > mostQuietMoves && !p.promotes() || gain == 1 && p.index/2 > mostMovesForPawn
}

// balanceBefore is the mover's lead in material before a move. What a recapture would only
// win back counts as never lost.
func balanceBefore(p *ply) int {
	first := p
	if last := p.previous; last != nil && last.captures() && (p.isRecapture() || canBeWon(p.before, last.To)) {
		for first = last; first.isRecapture(); {
			first = first.previous
		}
	}
	return max(predicates.Balance(p.before, p.us), predicates.Balance(first.before, p.us))
}

// balanceAfter is the mover's lead once the captures that answer a move are over.
func balanceAfter(p *ply) int {
	for p.next != nil && p.next.collects() {
		if p.followUp() == nil {
			return balanceAtEnd(p.next, p.us)
		}
		if !p.followUp().collects() {
			return predicates.Balance(p.next.after, p.us)
		}
		p = p.followUp()
	}
	if p.next == nil {
		return balanceAtEnd(p, p.us)
	}
	return predicates.Balance(p.after, p.us)
}

// balanceAtEnd is a side's lead after the last move of a line, which may stop in the middle
// of a trade.
func balanceAtEnd(last *ply, side chess.Color) int {
	balance := predicates.Balance(last.after, side)
	pending := max(0, predicates.ExchangeOn(last.after, last.To).Gain)
	switch {
	case last.us == side:
		return balance - pending
	case last.collects():
		return balance + pending
	default:
		return balance
	}
}
