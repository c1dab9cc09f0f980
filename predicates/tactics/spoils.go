package tactics

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// Spoils are the material that one side wins in a line, and keeps.
type Spoils struct {
	// Line goes as far as the move that settles it. It has no moves if nothing is won.
	Line predicates.Line
	Gain int // in pawns
	// Won and Given are the men that the side and its opponent capture on the way, each where
	// it was taken, the most valuable first. Two of equal worth cancel out. A promotion counts
	// in Gain alone.
	Won, Given []predicates.Piece
}

// SpoilsOf works out what a side has won by the time that so many plies of a line, and any
// captures and checks that follow them, are over. What the next two moves give back is not won.
func SpoilsOf(line predicates.Line, side chess.Color, plies int) Spoils {
	const proof = 4 // further plies
	all := pliesOf(predicates.Line{}, line)
	lulls := lullsOf(all, side)
	reach := slices.IndexFunc(lulls, func(l lull) bool { return l.plies >= plies })
	if reach < 0 {
		reach = len(lulls) - 1
	}
	horizon := lulls[reach].plies + proof
	lulls = slices.DeleteFunc(lulls, func(l lull) bool { return l.plies > horizon })
	keptFrom := func(i int) int { return slices.MinFunc(lulls[i:], func(a, b lull) int { return a.gain - b.gain }).gain }

	// The first lull that shows about all of it tells the story best: a pawn more or less
	// matters only where little is won.
	kept := keptFrom(reach)
	for i, l := range lulls {
		if kept > 0 && keptFrom(i) >= kept-min(kept/pieceValue, 1) && l.gain <= kept+min(kept/exchangeValue, 1) {
			return spoilsUpTo(line, all[:l.plies], side, l.gain)
		}
	}
	return Spoils{Line: line.First(0)}
}

// A lull is a point in a line at which no capture or check is pending.
type lull struct{ plies, gain int }

// lullsOf always lists the start of the line.
func lullsOf(plies []ply, side chess.Color) []lull {
	lulls := []lull{{}}
	for i := range plies {
		p := &plies[i]
		pending := p.next == nil && p.collects() && canBeWon(p.after, p.To) ||
			p.next != nil && (p.checks || p.next.captures() || p.next.promotes())
		if !pending {
			lulls = append(lulls, lull{i + 1, predicates.Balance(p.after, side) - predicates.Balance(plies[0].before, side)})
		}
	}
	return lulls
}

func spoilsUpTo(line predicates.Line, plies []ply, side chess.Color, gain int) Spoils {
	s := Spoils{Gain: gain}
	for i := range plies {
		p := &plies[i]
		if p.captures() || p.promotes() {
			s.Line = line.First(i + 1)
		}
		if !p.captures() {
			continue
		}
		own, other := &s.Won, &s.Given
		if p.us != side {
			own, other = other, own
		}
		if at := counterpart(*other, p.taken); at >= 0 {
			*other = slices.Delete(*other, at, at+1)
		} else {
			*own = append(*own, p.taken)
		}
	}
	slices.SortStableFunc(s.Won, byWorth)
	slices.SortStableFunc(s.Given, byWorth)
	return s
}

// counterpart finds the latest man that is worth as much as another, or returns -1.
func counterpart(men []piece, of piece) int {
	for i, man := range slices.Backward(men) {
		if worth(man) == worth(of) {
			return i
		}
	}
	return -1
}
