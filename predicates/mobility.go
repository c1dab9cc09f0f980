package predicates

import (
	"slices"

	"github.com/notnil/chess"
)

// SafeMoves lists the moves of a side's knights, bishops, rooks and queens,
// given the turn, that lose no material on the square they go to.
func SafeMoves(b *Board, side chess.Color) []Move {
	if b.turn != side {
		b = b.Pass()
	}
	var safe []Move
	for m := range b.moves(b.officers(side), ^b.types[chess.King]) {
		if ExchangeOn(b.Play(m), m.To).Gain <= b.MaterialWon(m) {
			safe = append(safe, m)
		}
	}
	return safe
}

// Denied lists the opponent's safe moves that m takes away, by making them
// illegal or unsafe.
func Denied(b *Board, m Move) []Move {
	left := SafeMoves(b.Play(m), b.turn.Other())
	return slices.DeleteFunc(SafeMoves(b, b.turn.Other()), func(had Move) bool { return slices.Contains(left, had) })
}

// HasTwin reports whether a second piece of the kind that plays m could legally
// go to the same square.
func HasTwin(b *Board, m Move) bool {
	for range b.moves(b.types[b.At(m.From).Type]&^bit(m.From), bit(m.To)) {
		return true
	}
	return false
}
