// Package reach says which squares a man bears on. A square is a number from 0 for a1 to 63
// for h8, and a set of squares has a bit for each.
package reach

import "math/bits"

type step struct{ file, rank int }

// The first four directions lead to higher squares. Even ones are a rook's, odd ones a bishop's.
var directions = [8]step{{0, 1}, {1, 1}, {1, 0}, {-1, 1}, {0, -1}, {-1, -1}, {-1, 0}, {1, -1}}

var (
	king   = table(1, directions[:]...)
	knight = table(1, []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}...)
	pawn   = [2][64]uint64{table(1, step{-1, 1}, step{1, 1}), table(1, step{-1, -1}, step{1, -1})}
	rays   = func() (all [8][64]uint64) {
		for i, direction := range directions {
			all[i] = table(7, direction)
		}
		return all
	}()
)

// table gives, for each square, where up to limit of any one step lead.
func table(limit int, steps ...step) (sets [64]uint64) {
	for sq := range sets {
		for _, s := range steps {
			for n := 1; n <= limit; n++ {
				file, rank := sq%8+n*s.file, sq/8+n*s.rank
				if file >= 0 && file < 8 && rank >= 0 && rank < 8 {
					sets[sq] |= 1 << (rank*8 + file)
				}
			}
		}
	}
	return sets
}

// King is the squares next to one.
func King(sq int) uint64 { return king[sq&63] }

// Knight is the squares a knight's move from one.
func Knight(sq int) uint64 { return knight[sq&63] }

// Pawn is where a pawn captures. Side 0 moves up the board, and side 1 down.
func Pawn(side, sq int) uint64 { return pawn[side&1][sq&63] }

// Rook is the squares along a rank and a file, up to and including the first that is occupied.
func Rook(sq int, occupied uint64) uint64 {
	return rising(0, sq, occupied) | rising(2, sq, occupied) | falling(4, sq, occupied) | falling(6, sq, occupied)
}

// Bishop is the same along the diagonals.
func Bishop(sq int, occupied uint64) uint64 {
	return rising(1, sq, occupied) | rising(3, sq, occupied) | falling(5, sq, occupied) | falling(7, sq, occupied)
}

// Ray is the squares from one through another to the edge of the board, without the first. It
// is empty unless the two share a line.
func Ray(from, through int) uint64 {
	for i := range rays {
		if ray := rays[i][from&63]; ray>>(through&63)&1 != 0 {
			return ray
		}
	}
	return 0
}

// Between is the squares that lie between two on a line.
func Between(a, b int) uint64 { return Ray(a, b) & Ray(b, a) }

// rising and falling cut a ray after its first occupied square. The corner, from which no such
// ray goes on, stands in where there is none.
func rising(direction, sq int, occupied uint64) uint64 {
	ray := rays[direction][sq&63]
	return ray &^ rays[direction][bits.TrailingZeros64(ray&occupied|1<<63)&63]
}

func falling(direction, sq int, occupied uint64) uint64 {
	ray := rays[direction][sq&63]
	return ray &^ rays[direction][(bits.Len64(ray&occupied|1)-1)&63]
}
