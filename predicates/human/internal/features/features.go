// Package features describes a position and its legal moves as a player would see them at a
// glance: what hangs, what is threatened, what has just moved. The network and its trainer both
// read this description.
//
// It has exchanges and threats of its own, which are rougher than those of package predicates
// and many times faster. The weights hold only for these, so they must not follow a change there.
package features

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// The ratings that are told apart. Any other counts as the nearest of them.
const (
	lowestRating, highestRating = 800, 2600

	ratingStep  = 100
	ratingSteps = (highestRating-lowestRating)/ratingStep + 1
)

// Memory is how many earlier moves are read.
const Memory = 2

// A Description is the features of a position. One can be used again, which saves its memory.
type Description struct {
	// Scene is the position as a whole, and Setting what bears on every move alike.
	Scene, Setting []Row
	// Origins has the features of each man that can move.
	Origins [][]Row
	// Moves are in the order of [predicates.Board.LegalMoves].
	Moves []Move

	rows          []Row // holds all the lists
	before, after survey
	past          [Memory]pastMove // theirs, then ours
	known         int              // how many of those are
	lead          int              // in material
}

// A Move is a legal move with its features.
type Move struct {
	predicates.Move
	Origin int // an index into Origins
	Rows   []Row
	// Keys stand for the man on its old square and on its new one.
	Keys [2]Row

	move    move
	result  position
	taken   int // the kind
	castles bool
	outcome int // the material won once the skirmish is over
}

type pastMove struct{ from, to, taken int }

// Describe looks at the position at the end of a line, for a player of some rating.
func (d *Description) Describe(past predicates.Line, rating int) {
	b := d.recall(past)
	d.rows, d.Origins, d.Moves = d.rows[:0], d.Origins[:0], d.Moves[:0]
	d.before.position = positionOf(b, b.Turn())
	d.before.look()
	d.lead = d.before.material(us, pawn) - d.before.material(them, pawn)

	best, ties := d.playSkirmishes(b)
	steps := (max(lowestRating, min(rating, highestRating))-lowestRating+ratingStep/2)/ratingStep + 1
	d.Scene = d.list(func() { d.describeScene(steps) })
	d.Setting = d.list(func() { d.describeSetting(steps, best, ties) })
	for i := range d.Moves {
		m := &d.Moves[i]
		if i == 0 || m.From != d.Moves[i-1].From {
			d.Origins = append(d.Origins, d.list(func() { d.describeOrigin(m.move.from) }))
		}
		kind := d.before.at(m.move.from)
		m.Origin, m.Keys = len(d.Origins)-1, [2]Row{keyFrom.row(kind, m.move.from), keyTo.row(kind, m.move.to)}
		m.Rows = d.list(func() { d.describeMove(m, best) })
	}
}

// recall notes the last moves of a line, and returns its end.
func (d *Description) recall(past predicates.Line) *predicates.Board {
	end := past.End()
	d.known = min(len(past.Moves), Memory)
	for b, m := range past.Plies() {
		d.past[1], d.past[0] = d.past[0], pastMove{turned(end.Turn(), m.From), turned(end.Turn(), b.Landing(m)), kindOf[b.Captured(m).Type]}
	}
	return end
}

// made returns a legal move with the position that it leads to.
func (d *Description) made(b *predicates.Board, legal predicates.Move) Move {
	m := Move{Move: legal, result: d.before.position, taken: nothing, castles: b.IsCastling(legal)}
	m.move = d.before.step(turned(b.Turn(), legal.From), turned(b.Turn(), b.Landing(legal)))
	if legal.Promotion != chess.NoPieceType {
		m.move.becomes = kindOf[legal.Promotion]
	}
	if m.castles {
		m.result = positionOf(b.Play(legal), b.Turn())
	} else {
		m.taken = m.result.play(us, m.move)
	}
	return m
}

// playSkirmishes lists the moves with their outcomes. It returns the best, and how many have it.
func (d *Description) playSkirmishes(b *predicates.Board) (best, ties int) {
	for _, legal := range b.LegalMoves() {
		m, s := d.made(b, legal), skirmish{skirmishMoves}
		m.outcome = b.MaterialWon(legal) - s.gain(&m.result, them, -mate, mate)
		if ties == 0 || m.outcome > best {
			best, ties = m.outcome, 0
		}
		ties += flag(m.outcome == best)
		d.Moves = append(d.Moves, m)
	}
	return best, ties
}

// list returns the features that a function adds.
func (d *Description) list(describe func()) []Row {
	start := len(d.rows)
	describe()
	return d.rows[start:]
}

func (d *Description) add(g *group, parts ...int) { d.rows = append(d.rows, g.row(parts...)) }

func (d *Description) describeScene(steps int) {
	s := &d.before
	for all := s.occupied(); all != 0; all &= all - 1 {
		sq := first(all)
		d.add(manOnSquare, s.man(sq), sq)
		if s.lossOn(sq) > 0 {
			d.add(sceneHanging, s.man(sq), amount(s.lossOn(sq)))
		}
	}
	// A rating has the rows of all those below it, so that neighbours differ little.
	for step := range steps {
		d.add(sceneRating, step)
	}
	if d.known > 0 {
		d.add(theirArrival, s.at(d.past[0].to), d.past[0].to)
	}
	if d.known > 1 {
		d.add(ourArrival, d.past[1].to)
	}
}

func (d *Description) describeSetting(steps, best, ties int) {
	s, ours, theirs := &d.before, &d.before.camps[us], &d.before.camps[them]
	for step := range steps {
		d.add(ratingReached, step)
	}
	pieces := s.material(us, knight) + s.material(them, knight)
	d.add(stage, (pieces+4)/6, flag(s.kinds[queen] != 0))
	d.add(lead, swing(d.lead), pieces/22)
	d.add(stakes, amount(ours.worst), amount(theirs.worst))
	d.add(alarm, flag(has(theirs.all, s.king(us))), flag(theirs.canMate), d.known)
	d.add(bestSkirmish, swing(best), flag(ties > 1)+flag(ties > 3)+flag(ties > 9))
	d.add(kingsPressure, ours.pressure, theirs.pressure)
	if d.known > 0 {
		d.add(theirLastMove, s.at(d.past[0].to), d.past[0].taken)
	}
}
