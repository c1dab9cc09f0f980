package tactics

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

type piece = predicates.Piece

// Amounts of material, in pawns.
const (
	exchangeValue = 2 // a rook for a minor piece
	pieceValue    = 3
)

func worth(man piece) int { return predicates.Value(man.Type) }

// byWorth puts the most valuable first.
func byWorth(x, y piece) int { return worth(y) - worth(x) }

// isOfficer reports whether a man is a knight, bishop, rook or queen.
func isOfficer(man piece) bool { return man.Type == chess.Knight || isSlider(man) }
func isSlider(man piece) bool  { return man.Type == chess.Bishop || isHeavy(man) }
func isHeavy(man piece) bool   { return man.Type == chess.Rook || man.Type == chess.Queen }

// bearsOn reports whether a man attacks or guards a square, pinned or not.
func bearsOn(b *predicates.Board, man piece, sq chess.Square) bool {
	return slices.Contains(predicates.Controllers(b, sq, man.Side), man)
}

func isGuarded(b *predicates.Board, man piece) bool {
	return len(predicates.Controllers(b, man.Square, man.Side)) > 0
}

// canBeWon reports whether the man on a square is lost, or lost for less, if it stays.
func canBeWon(b *predicates.Board, sq chess.Square) bool {
	return predicates.ExchangeOn(b, sq).Gain > 0
}

// IsPinned reports whether the man on a square is pinned to its king.
func IsPinned(b *predicates.Board, sq chess.Square) bool {
	man := b.At(sq)
	return slices.ContainsFunc(lineups(b, man.Side.Other()), func(row predicates.Lineup) bool {
		return row.Front == man && row.Behind.Type == chess.King
	})
}

// checkers lists the men that give check to the side to move.
func checkers(b *predicates.Board) []piece {
	return predicates.Controllers(b, b.King(b.Turn()).Square, b.Turn().Other())
}
