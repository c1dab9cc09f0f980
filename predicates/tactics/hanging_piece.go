package tactics

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

var _ = register(Tactic{
	Name:  "hanging-piece",
	theme: "hangingPiece",
	rank:  250,
	Doc: "Takes a piece that was simply left: nothing can recapture, or the taker is worth at least a piece less. " +
		"A pawn, a piece that is only outnumbered, one half of a trade and the fruit of an earlier threat are none. Pieces: the taker " +
		"and the piece taken.",
	detect: func(p *ply) *sighting {
		if !isOfficer(p.taken) || p.mates && isGuarded(p.before, p.taken) || p.index > 0 && !isLeftFreely(p) {
			return nil
		}
		first := p
		for first.previous != nil && first.previous.captures() {
			first = first.previous
		}
		had := max(balanceBefore(p), predicates.Balance(first.before, p.us))
		won := balanceAtEnd(p, p.us) - had
		isFree := len(p.after.CapturesOn(p.To)) == 0
		if won < exchangeValue || !isFree && worth(p.taken)-worth(p.mover) < pieceValue {
			return nil
		}
		return sighted(p, p.mover, p.taken).forMaterial()
	},
})

// isLeftFreely reports whether nothing was under threat until the opponent's quiet move
// before p.
func isLeftFreely(p *ply) bool {
	theirs, ours := p.previous, p.previous.previous
	if ours.forces() || theirs.checks || theirs.collects() {
		return false
	}
	isAboutToPromote := ours.mover.Type == chess.Pawn && predicates.RelativeRank(p.us, ours.To) == 7
	return !isAboutToPromote && len(predicates.Hanging(ours.after, p.them)) == 0
}
