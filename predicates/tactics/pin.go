package tactics

import (
	"cmp"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "pin",
	theme: "pin",
	rank:  200,
	Doc: "A man may not leave the line to its king, or to a greater piece, and pays for it: it is attacked and won, or fails as a guard. " +
		"A pin that costs nothing is none. Pieces: the pinner, the pinned man and the one behind.",
	detect: func(p *ply) *sighting {
		var unpaid *sighting
		for _, row := range lineups(p.after, p.us) {
			if !isPin(p.after, row) {
				continue
			}
			switch seen := cmp.Or(pinnedGuard(p, row), pinnedTaker(p, row), pinnedPrey(p, row)); {
			case seen == nil:
			case seen.payoff != nil:
				return seen
			default:
				unpaid = seen
			}
		}
		return unpaid
	},
})

func isPin(b *predicates.Board, row predicates.Lineup) bool {
	return worth(row.Behind) > worth(row.Front) && (worth(row.Behind) > worth(row.Attacker) || !isGuarded(b, row.Behind))
}

// pinnedGuard finds a move to a square that is safe only because its guard is pinned.
func pinnedGuard(p *ply, row predicates.Lineup) *sighting {
	if row.Behind.Type == chess.King && p.mates {
		return pinnedFromRescue(p, row)
	}
	if row.Attacker == p.mover || !bearsOn(p.after, row.Front, p.To) || p.next != nil && p.next.From == row.Front.Square {
		return nil
	}
	if isBetween(row.Attacker.Square, p.To, row.Behind.Square) || worth(row.Front) >= worth(p.mover) && isGuarded(p.after, p.mover) {
		return nil
	}
	if row.Behind.Type != chess.King && (!p.captures() || row.Behind.Type != chess.Queen) {
		return nil
	}
	seen := sighted(nil, row.Attacker, row.Front, row.Behind).on(p.To)
	switch q := p.followUp(); {
	case q != nil && (q.mates || q.collects() && (q.From == p.To || q.To == p.next.To)):
		seen.payoff = q
	case p.collects() || p.checks:
		seen.payoff = p
	}
	return seen
}

// pinnedTaker finds a capture that the pinned man answers all the same, and so loses the one behind it.
func pinnedTaker(p *ply, row predicates.Lineup) *sighting {
	q := p.followUp()
	takesBack := p.captures() && p.isTaken() && p.next.From == row.Front.Square
	if !takesBack || q == nil || q.From != row.Attacker.Square || q.taken != row.Behind {
		return nil
	}
	return sighted(q, row.Attacker, row.Front, row.Behind).on(p.To).forMaterial()
}

// pinnedFromRescue finds a mate that the pinned man would stop, by taking or by blocking.
func pinnedFromRescue(p *ply, row predicates.Lineup) *sighting {
	men := checkers(p.after)
	if len(men) > 1 {
		return nil
	}
	rescue := []chess.Square{men[0].Square}
	if row.Front.Type != chess.Pawn {
		rescue = append(rescue, squaresBetween(men[0].Square, row.Behind.Square)...)
	}
	for _, sq := range rescue {
		if bearsOn(p.after, row.Front, sq) {
			return sighted(p, row.Attacker, row.Front, row.Behind).on(sq)
		}
	}
	return nil
}

// pinnedPrey finds a move that pins a man, or piles on one that is pinned, so that it is lost.
func pinnedPrey(p *ply, row predicates.Lineup) *sighting {
	isNew := row.Attacker == p.mover || isBetween(row.Attacker.Square, p.From, row.Behind.Square)
	if p.mates || !isNew && !bearsOn(p.after, p.mover, row.Front.Square) || !canBeWon(p.after, row.Front.Square) {
		return nil
	}
	payoff := p.captureOf(row.Front, 2)
	if q := p.captureOf(row.Behind, 1); payoff == nil && q != nil && q.From == row.Attacker.Square {
		payoff = q
	}
	// The pin plays no part if the pinner is taken by another man, or wins by giving check.
	if p.next != nil && p.next.taken == row.Attacker && p.next.From != row.Front.Square || p.checks && row.Attacker == p.mover {
		return nil
	}
	isAbsolute := row.Behind.Type == chess.King
	if !isAbsolute && !isOfficer(row.Front) || payoff == nil && (!isOfficer(row.Front) || !p.isOpenEnded()) {
		return nil
	}
	return sighted(payoff, row.Attacker, row.Front, row.Behind).forMaterial()
}
