package predicates

import "github.com/notnil/chess"

func fileSet(f chess.File) bitboard { return aFile << f }

// besideFile is the files on either side of a square's.
func besideFile(sq chess.Square) (files bitboard) {
	if f := sq.File(); f > chess.FileA {
		files |= fileSet(f - 1)
	}
	if f := sq.File(); f < chess.FileH {
		files |= fileSet(f + 1)
	}
	return files
}

// ranksAhead is the ranks beyond a square's, as a side's pawns move.
func ranksAhead(side chess.Color, sq chess.Square) bitboard {
	if side == chess.White {
		return ^bitboard(0) << (8 * (sq.Rank() + 1))
	}
	return ^(^bitboard(0) << (8 * sq.Rank()))
}

func (b *Board) pawnsWhere(side chess.Color, holds func(sq chess.Square, own, enemy bitboard) bool) []Piece {
	own, enemy := b.of(side, chess.Pawn), b.of(side.Other(), chess.Pawn)
	var chosen bitboard
	for sq := range own.squares() {
		if holds(sq, own, enemy) {
			chosen |= bit(sq)
		}
	}
	return b.piecesOn(chosen)
}

// PassedPawns lists a side's pawns that no enemy pawn can block or take on their way.
// Of two on one file, only the front one counts.
func PassedPawns(b *Board, side chess.Color) []Piece {
	return b.pawnsWhere(side, func(sq chess.Square, own, enemy bitboard) bool {
		return ranksAhead(side, sq)&((own|enemy)&fileSet(sq.File())|enemy&besideFile(sq)) == 0
	})
}

// IsolatedPawns lists a side's pawns that have none of their own on a neighbouring file.
func IsolatedPawns(b *Board, side chess.Color) []Piece {
	return b.pawnsWhere(side, func(sq chess.Square, own, _ bitboard) bool { return own&besideFile(sq) == 0 })
}

// DoubledPawns lists a side's pawns that share their file with another of its pawns.
func DoubledPawns(b *Board, side chess.Color) []Piece {
	return b.pawnsWhere(side, func(sq chess.Square, own, _ bitboard) bool { return (own & fileSet(sq.File())).count() > 1 })
}

// BackwardPawns lists a side's pawns whose neighbours have all gone ahead, and which
// cannot follow since an enemy pawn guards the square in front. An isolated pawn is none.
func BackwardPawns(b *Board, side chess.Color) []Piece {
	return b.pawnsWhere(side, func(sq chess.Square, own, enemy bitboard) bool {
		neighbours, stop := own&besideFile(sq), sq+8
		if side == chess.Black {
			stop = sq - 8
		}
		return neighbours != 0 && neighbours&^ranksAhead(side, sq) == 0 && pawnAttacks(side, stop)&enemy != 0
	})
}

func filesWhere(holds func(file bitboard) bool) []chess.File {
	files := []chess.File{}
	for f := chess.FileA; f <= chess.FileH; f++ {
		if holds(fileSet(f)) {
			files = append(files, f)
		}
	}
	return files
}

// OpenFiles lists the files that have no pawn.
func OpenFiles(b *Board) []chess.File {
	return filesWhere(func(file bitboard) bool { return file&b.types[chess.Pawn] == 0 })
}

// HalfOpenFiles lists the files on which a side has no pawn, and its opponent has one.
func HalfOpenFiles(b *Board, side chess.Color) []chess.File {
	return filesWhere(func(file bitboard) bool {
		return file&b.of(side, chess.Pawn) == 0 && file&b.of(side.Other(), chess.Pawn) != 0
	})
}

// IsOutpost reports whether a square is an outpost for a side, whatever stands there: on
// its fourth to sixth rank, guarded by one of its pawns, and beyond the reach of any enemy
// pawn that keeps to its file.
func IsOutpost(b *Board, sq chess.Square, side chess.Color) bool {
	rank := RelativeRank(side, sq)
	return rank >= 4 && rank <= 6 && pawnAttacks(side.Other(), sq)&b.of(side, chess.Pawn) != 0 &&
		b.of(side.Other(), chess.Pawn)&besideFile(sq)&ranksAhead(side, sq) == 0
}
