package predicates

import "github.com/notnil/chess"

// Controllers lists the men of a side that bear on a square, whether it is empty or holds
// a man of either side. Pinned men count, and one that stands behind another does not.
func Controllers(b *Board, sq chess.Square, side chess.Color) []Piece {
	return b.piecesOn(b.bearingOn(sq, side, b.occupied()))
}

// Distance is the number of king's steps between two squares.
func Distance(a, b chess.Square) int { return max(FileDistance(a, b), RankDistance(a, b)) }

// FileDistance is the number of files from one square to another.
func FileDistance(a, b chess.Square) int { return int(max(a.File()-b.File(), b.File()-a.File())) }

// RankDistance is the number of ranks from one square to another.
func RankDistance(a, b chess.Square) int { return int(max(a.Rank()-b.Rank(), b.Rank()-a.Rank())) }

// IsDark reports whether a square is a dark one.
func IsDark(sq chess.Square) bool { return darkSquares.has(sq) }
