package tactics

import (
	"cmp"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A direction is one step along a rank, file or diagonal.
type direction struct{ file, rank int }

var compass = [...]direction{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}

// heading is the direction from one square to another, if they share a line.
func heading(from, to chess.Square) (direction, bool) {
	files, ranks := int(to.File()-from.File()), int(to.Rank()-from.Rank())
	aligned := from != to && (files == 0 || ranks == 0 || files == ranks || files == -ranks)
	return direction{cmp.Compare(files, 0), cmp.Compare(ranks, 0)}, aligned
}

func (d direction) isDiagonal() bool { return d.file != 0 && d.rank != 0 }

// from is the next square in a direction, if the board has one.
func (d direction) from(sq chess.Square) (chess.Square, bool) {
	file, rank := int(sq.File())+d.file, int(sq.Rank())+d.rank
	return chess.Square(8*rank + file), file >= 0 && file < 8 && rank >= 0 && rank < 8
}

// firstMan is the nearest man in a direction from a square.
func (d direction) firstMan(b *predicates.Board, sq chess.Square) (piece, bool) {
	for sq, ok := d.from(sq); ok; sq, ok = d.from(sq) {
		if man := b.At(sq); man.Type != chess.NoPieceType {
			return man, true
		}
	}
	return piece{}, false
}

// slides reports whether a kind of piece moves any distance in a direction.
func (d direction) slides(kind chess.PieceType) bool {
	return kind == chess.Queen || kind == chess.Bishop && d.isDiagonal() || kind == chess.Rook && !d.isDiagonal()
}

// isBetween reports whether sq lies on the line from one square to another, and is neither.
func isBetween(from, sq, to chess.Square) bool {
	in, okIn := heading(from, sq)
	out, okOut := heading(sq, to)
	return okIn && okOut && in == out
}

// squaresBetween lists the squares between two on one line, and none for any other pair.
func squaresBetween(from, to chess.Square) (squares []chess.Square) {
	if d, aligned := heading(from, to); aligned {
		for sq, _ := d.from(from); sq != to; sq, _ = d.from(sq) {
			squares = append(squares, sq)
		}
	}
	return squares
}

// neighbours lists the squares next to one.
func neighbours(sq chess.Square) []chess.Square {
	squares := make([]chess.Square, 0, len(compass))
	for _, d := range compass {
		if next, ok := d.from(sq); ok {
			squares = append(squares, next)
		}
	}
	return squares
}

// lineups lists the rows in which a side's bishop, rook or queen looks through one enemy man
// at another.
func lineups(b *predicates.Board, side chess.Color) []predicates.Lineup {
	var rows []predicates.Lineup
	for _, attacker := range b.Pieces(side) {
		for _, d := range compass {
			if !d.slides(attacker.Type) {
				continue
			}
			front, ok := d.firstMan(b, attacker.Square)
			if !ok || front.Side == side {
				continue
			}
			if behind, ok := d.firstMan(b, front.Square); ok && behind.Side != side {
				rows = append(rows, predicates.Lineup{Attacker: attacker, Front: front, Behind: behind})
			}
		}
	}
	return rows
}
