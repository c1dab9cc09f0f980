package predicates

import (
	"iter"
	"math/bits"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates/internal/reach"
)

// A bitboard is a set of squares, with a1 as bit 0 and h8 as bit 63.
type bitboard uint64

const (
	backRanks   bitboard = 0xff000000000000ff
	darkSquares bitboard = 0xaa55aa55aa55aa55
)

func bit(sq chess.Square) bitboard { return 1 << (uint(sq) & 63) }

func (s bitboard) has(sq chess.Square) bool { return s&bit(sq) != 0 }
func (s bitboard) count() int               { return bits.OnesCount64(uint64(s)) }
func (s bitboard) first() chess.Square      { return chess.Square(bits.TrailingZeros64(uint64(s))) }
func (s bitboard) last() chess.Square       { return chess.Square(bits.Len64(uint64(s)) - 1) }

// squares yields the set in the order a FEN is read: a8 to h8, down to h1.
func (s bitboard) squares() iter.Seq[chess.Square] {
	return func(yield func(chess.Square) bool) {
		for rest := bitboard(bits.ReverseBytes64(uint64(s))); rest != 0; rest &= rest - 1 {
			if !yield(rest.first() ^ 56) {
				return
			}
		}
	}
}

func kingAttacks(sq chess.Square) bitboard   { return bitboard(reach.King(int(sq))) }
func knightAttacks(sq chess.Square) bitboard { return bitboard(reach.Knight(int(sq))) }

func pawnAttacks(side chess.Color, sq chess.Square) bitboard {
	return bitboard(reach.Pawn(int(side-chess.White), int(sq)))
}

func rookAttacks(sq chess.Square, occupied bitboard) bitboard {
	return bitboard(reach.Rook(int(sq), uint64(occupied)))
}

func bishopAttacks(sq chess.Square, occupied bitboard) bitboard {
	return bitboard(reach.Bishop(int(sq), uint64(occupied)))
}

// attacks is every square the piece bears on, whatever stands there.
func attacks(p Piece, occupied bitboard) bitboard {
	switch p.Type {
	case chess.Pawn:
		return pawnAttacks(p.Side, p.Square)
	case chess.Knight:
		return knightAttacks(p.Square)
	case chess.Bishop:
		return bishopAttacks(p.Square, occupied)
	case chess.Rook:
		return rookAttacks(p.Square, occupied)
	case chess.Queen:
		return bishopAttacks(p.Square, occupied) | rookAttacks(p.Square, occupied)
	case chess.King:
		return kingAttacks(p.Square)
	default:
		return 0
	}
}
