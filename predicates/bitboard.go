package predicates

import (
	"iter"
	"math/bits"

	"github.com/notnil/chess"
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

type step struct{ file, rank int }

// The first four directions lead to higher squares. Even ones are a rook's,
// odd ones a bishop's.
var directions = [8]step{{0, 1}, {1, 1}, {1, 0}, {-1, 1}, {0, -1}, {-1, -1}, {-1, 0}, {1, -1}}

var (
	kingAttacks   = reachTable(1, directions[:]...)
	knightAttacks = reachTable(1, []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}...)
	pawnAttacks   = [3][64]bitboard{
		chess.White: reachTable(1, step{-1, 1}, step{1, 1}),
		chess.Black: reachTable(1, step{-1, -1}, step{1, -1}),
	}
	rays = func() (table [8][64]bitboard) {
		for i, direction := range directions {
			table[i] = reachTable(7, direction)
		}
		return table
	}()
)

// reachTable gives, for each square, where up to limit of any one step lead.
func reachTable(limit int, steps ...step) (table [64]bitboard) {
	for sq := range table {
		for _, s := range steps {
			for n := 1; n <= limit; n++ {
				file, rank := sq%8+n*s.file, sq/8+n*s.rank
				if file >= 0 && file < 8 && rank >= 0 && rank < 8 {
					table[sq] |= 1 << (rank*8 + file)
				}
			}
		}
	}
	return table
}

// rayAttacks is the ray from sq up to and including its first occupied square.
func rayAttacks(direction int, sq chess.Square, occupied bitboard) bitboard {
	ray := rays[direction][sq]
	blockers := ray & occupied
	switch {
	case blockers == 0:
		return ray
	case direction < 4:
		return ray &^ rays[direction][blockers.first()]
	default:
		return ray &^ rays[direction][blockers.last()]
	}
}

func rookAttacks(sq chess.Square, occupied bitboard) bitboard {
	return rayAttacks(0, sq, occupied) | rayAttacks(2, sq, occupied) |
		rayAttacks(4, sq, occupied) | rayAttacks(6, sq, occupied)
}

func bishopAttacks(sq chess.Square, occupied bitboard) bitboard {
	return rayAttacks(1, sq, occupied) | rayAttacks(3, sq, occupied) |
		rayAttacks(5, sq, occupied) | rayAttacks(7, sq, occupied)
}

// attacks is every square the piece bears on, whatever stands there.
func attacks(p Piece, occupied bitboard) bitboard {
	switch p.Type {
	case chess.Pawn:
		return pawnAttacks[p.Side][p.Square]
	case chess.Knight:
		return knightAttacks[p.Square]
	case chess.Bishop:
		return bishopAttacks(p.Square, occupied)
	case chess.Rook:
		return rookAttacks(p.Square, occupied)
	case chess.Queen:
		return bishopAttacks(p.Square, occupied) | rookAttacks(p.Square, occupied)
	case chess.King:
		return kingAttacks[p.Square]
	default:
		return 0
	}
}
