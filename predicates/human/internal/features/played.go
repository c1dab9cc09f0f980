package features

import (
	"iter"

	"github.com/kibitz/kibitz/predicates"
)

// A trait of a played move is hashed to a row. Positions of the opening have rows of their own, since most of them are rare,
// and would only blur the others.
const (
	habitRows    = 1 << 14
	positionRows = 1 << 15
	// Traits is the number of rows.
	Traits = habitRows + positionRows
)

// Played yields each move of a game but a pass, as the board before it and its traits: what tells of its player's strength.
// Unlike a [Description], it looks at no other move. The list is used again for the next.
//
// The weights follow these traits, so any change to one needs a new training run.
func Played(game predicates.Line) iter.Seq2[*predicates.Board, []Row] {
	return func(yield func(*predicates.Board, []Row) bool) {
		var d Description
		none := pastMove{squares, squares, nothing}
		start := game.First(0).End()
		d.past, d.before.position = [Memory]pastMove{none, none}, positionOf(start, start.Turn())
		for b, m := range game.Plies() {
			made := none
			if m != predicates.Pass {
				made, d.before.position = d.describePlayed(b, m)
				if !yield(b, d.rows) {
					return
				}
			}
			d.past, d.before.position = [Memory]pastMove{made.turned(), d.past[0].turned()}, d.before.turned()
		}
	}
}

// turned is the move as the other side sees it.
func (m pastMove) turned() pastMove { return pastMove{m.from ^ 56, m.to ^ 56, m.taken} }

func hash[T int | uint64](parts ...T) (h uint64) {
	for _, part := range parts {
		h = (h ^ uint64(part)) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	return h
}

func (d *Description) describePlayed(b *predicates.Board, played predicates.Move) (pastMove, position) {
	p := &d.before.position
	d.rows = d.rows[:0]
	m, lead := d.made(b, played), swing(p.material(us, pawn)-p.material(them, pawn))
	won := b.MaterialWon(played) - (&skirmish{skirmishMoves}).gain(&m.result, them, -mate, mate)
	best := max(won, (&skirmish{skirmishMoves}).gain(p, us, -mate, mate))

	number, color := b.MoveNumber(), int(b.Turn())
	age := flag(number > 2) + flag(number > 4) + flag(number > 7) + flag(number > 12) + flag(number > 20) + flag(number > 32)
	kind, from, to, theirs, ours := p.at(m.move.from), m.move.from, m.move.to, d.past[0], d.past[1]
	gives, hasQueens := flag(m.result.checkers(them) != 0), flag(p.kinds[queen] != 0)
	habit := func(parts ...int) { d.rows = append(d.rows, Row(hash(parts...)%habitRows)) }
	position := func(a, b set) {
		d.rows = append(d.rows, Row(habitRows+hash(a, b, hash(color))%positionRows))
	}
	if number <= 6 {
		position(m.result.sides[us], m.result.sides[them])
	}
	if number <= 9 {
		position(m.result.sides[us], 0)
	}
	if number <= 12 {
		habit(1, kind, from, to, age/2, color)
		position(m.result.of(us, pawn), m.result.of(them, pawn))
	}
	habit(2, kind, to, age)
	habit(3, lead, age)
	habit(4, amount(best-won), swing(best), age/3, lead/4)
	habit(5, kind, m.taken, gives, swing(won), age/3)
	habit(6, kind, flag(ours.to == from), flag(theirs.to == to), theirs.taken, age/2)
	habit(7, min(number, 60))
	habit(8, p.king(us), age, hasQueens)
	habit(9, count(p.sides[us]&(p.kinds[knight]|p.kinds[bishop])&0xff), min(number, 16))
	habit(10, kind, m.taken, flag(has(m.result.attacked(them), to)), flag(has(p.attacked(them), from)), amount(best-won), age/3)
	habit(11, kind, distance(to, p.king(them)), gives, hasQueens, lead/4)
	reached := m.result.attacked(us)
	habit(12, count(reached&m.result.sides[them]), count(reached)/5, age)
	return pastMove{from, to, m.taken}, m.result
}
