package predicates

import (
	"fmt"
	"strings"

	"github.com/notnil/chess"
)

// This file holds all that standard chess and Chess960 differ in. In both, the king lands
// on the c or g file, and the rook beside it towards the centre.

// IsChess960 reports whether the board belongs to a game of Chess960.
func (b *Board) IsChess960() bool { return b.chess960 }

// CanCastle reports whether a side still has the right to castle on either wing. It may
// be unable to just now.
func CanCastle(b *Board, side chess.Color) bool { return b.castling&homeRank(side) != 0 }

// IsCastling reports whether m castles.
func (b *Board) IsCastling(m Move) bool {
	switch {
	case !b.types[chess.King].has(m.From):
		return false
	case b.chess960:
		return b.castling.has(m.To) && b.sides[chess.White].has(m.From) == b.sides[chess.White].has(m.To)
	default:
		return m.To-m.From == 2 || m.From-m.To == 2
	}
}

// Landing is where the man that plays m ends up. That is m.To, but for a king that castles
// in Chess960, which may even stay where it is.
func (b *Board) Landing(m Move) chess.Square {
	if b.chess960 && b.IsCastling(m) {
		return b.castleOf(m).kingTo
	}
	return m.To
}

// A castle says where king and rook stand before and after castling.
type castle struct{ king, rook, kingTo, rookTo chess.Square }

func castleWith(king, rook chess.Square) castle {
	corner := king &^ 7
	if rook > king {
		return castle{king, rook, corner + chess.G1, corner + chess.F1}
	}
	return castle{king, rook, corner + chess.C1, corner + chess.D1}
}

// castleOf takes a move that castles.
func (b *Board) castleOf(m Move) castle {
	switch {
	case b.chess960:
		return castleWith(m.From, m.To)
	case m.To > m.From:
		return castleWith(m.From, m.From|7)
	default:
		return castleWith(m.From, m.From&^7)
	}
}

// target is the To of the move that castles so.
func (b *Board) target(c castle) chess.Square {
	if b.chess960 {
		return c.rook
	}
	return c.kingTo
}

func (c castle) name() string {
	if c.rook > c.king {
		return "O-O"
	}
	return "O-O-O"
}

// span is two squares of one rank, and those between them.
func span(a, b chess.Square) bitboard { return bit(max(a, b))<<1 - bit(min(a, b)) }

// castlingTargets holds the To of each legal way for a king to castle.
func (b *Board) castlingTargets(king Piece) (targets bitboard) {
	home := homeRank(king.Side)
	if !home.has(king.Square) {
		return 0
	}
	for rooks := b.castling & home & b.of(king.Side, chess.Rook); rooks != 0; rooks &= rooks - 1 {
		if c := castleWith(king.Square, rooks.first()); b.isOpen(c, king.Side) {
			targets |= bit(b.target(c))
		}
	}
	return targets
}

// isOpen reports whether nothing is in the way of king or rook, and no square of the king's
// way is attacked. The rook shields none of them, since it leaves.
func (b *Board) isOpen(c castle, side chess.Color) bool {
	others, way := b.occupied()&^(bit(c.king)|bit(c.rook)), span(c.king, c.kingTo)
	if others&(way|span(c.rook, c.rookTo)) != 0 {
		return false
	}
	for ; way != 0; way &= way - 1 {
		if b.bearingOn(way.first(), side.Other(), others) != 0 {
			return false
		}
	}
	return true
}

func (b *Board) playCastle(c castle, side chess.Color) {
	b.lift(c.king)
	b.lift(c.rook)
	b.put(Piece{chess.King, side, c.kingTo})
	b.put(Piece{chess.Rook, side, c.rookTo})
}

// castlingNamed finds the move that a text names as castling: O-O, the king taking its rook,
// or the king going two squares or more. The move need not be legal.
func (b *Board) castlingNamed(text string) (Move, bool) {
	king, to := b.King(b.turn).Square, chess.NoSquare
	if squares := strings.TrimPrefix(text, "K"); len(squares) >= len("e1g1") {
		if from, ok := ParseSquare(squares[:2]); ok && from == king {
			to, _ = ParseSquare(strings.TrimPrefix(squares[2:], "-"))
		}
	}
	for rooks := b.castling & homeRank(b.turn); rooks != 0; rooks &= rooks - 1 {
		c := castleWith(king, rooks.first())
		if to == c.rook || to == c.kingTo && Distance(king, to) > 1 || isCastlingName(text) && len(text) == len(c.name()) {
			return Move{From: king, To: b.target(c)}, true
		}
	}
	return Move{}, false
}

func isCastlingName(text string) bool {
	return text == "O-O" || text == "0-0" || text == "O-O-O" || text == "0-0-0"
}

// checkRights refuses a FEN's castling field that neither X-FEN nor Shredder-FEN allows.
func checkRights(field string) error {
	for i, letter := range field {
		if field != "-" && (!strings.ContainsRune("KQkqABCDEFGHabcdefgh", letter) || strings.ContainsRune(field[:i], letter)) {
			return fmt.Errorf("the castling field is %.20q, not - or some of KQkq, or the files of rooks as in HAha", field)
		}
	}
	return nil
}

// grantRights gives the board the rights that a FEN claims and its pieces allow, and settles
// which game it belongs to. [Variant] has the rules.
func (b *Board) grantRights(field string, stated Variant) {
	byFile, all := false, true
	for _, letter := range []byte(strings.Trim(field, "-")) {
		rook, ok := b.rookNamed(letter)
		if ok {
			b.castling = b.castling&^b.wing(rook) | bit(rook)
		}
		byFile, all = byFile || letter|0x20 <= 'h', all && ok
	}
	switch unusual := b.castling != b.standardRights(); {
	case stated == Chess960, b.castling == 0:
		b.chess960 = stated == Chess960
	case stated == Standard:
		b.chess960 = b.isShuffled() || byFile && unusual
	default:
		b.chess960 = b.isShuffled() || byFile || all && unusual && b.rightsMirror()
	}
	if !b.chess960 {
		b.castling = b.standardRights()
	}
}

// rookNamed finds the rook that a letter of the castling field stands for: the one on that
// file, or for K and Q the outermost on that side of the king.
func (b *Board) rookNamed(letter byte) (chess.Square, bool) {
	side := chess.White
	if letter >= 'a' {
		side = chess.Black
	}
	const corners bitboard = 0x8100000000000081
	king := b.of(side, chess.King) & homeRank(side) &^ corners
	if king.count() != 1 {
		return chess.NoSquare, false
	}
	switch rooks := b.of(side, chess.Rook) & homeRank(side); letter | 0x20 {
	case 'k':
		return rooks.last(), rooks > king
	case 'q':
		return rooks.first(), rooks&(king-1) != 0
	default:
		rooks &= aFile << (letter | 0x20 - 'a')
		return rooks.first(), rooks != 0
	}
}

// wing is the part of a back rank that lies on a rook's side of its king.
func (b *Board) wing(rook chess.Square) bitboard {
	king := b.King(b.At(rook).Side).Square
	if rook > king {
		return span(king+1, king|7)
	}
	return span(king&^7, king-1)
}

// standardRights are those of the board's rights that standard chess could have.
func (b *Board) standardRights() (rights bitboard) {
	if b.of(chess.White, chess.King).has(chess.E1) {
		rights |= bit(chess.A1) | bit(chess.H1)
	}
	if b.of(chess.Black, chess.King).has(chess.E8) {
		rights |= bit(chess.A8) | bit(chess.H8)
	}
	return rights & b.castling
}

// rightsMirror reports whether both sides' rights could stem from one start position.
func (b *Board) rightsMirror() bool {
	white, black := b.castling&firstRank, b.castling>>56
	if white == 0 || black == 0 {
		return true
	}
	king := b.of(chess.White, chess.King)
	return king == b.of(chess.Black, chess.King)>>56 && ((white|black)&(king-1)).count() <= 1 && ((white|black)&^(king-1)).count() <= 1
}

// isShuffled reports whether both sides have all their pieces at home, in the same order,
// which is not the standard one.
func (b *Board) isShuffled() bool {
	if b.sides[chess.White]&firstRank != firstRank || b.sides[chess.Black]>>56 != firstRank {
		return false
	}
	standard := [...]bitboard{chess.King: 0x10, chess.Queen: 0x08, chess.Rook: 0x81, chess.Bishop: 0x24, chess.Knight: 0x42}
	differs := false
	for t := chess.King; t <= chess.Knight; t++ {
		files := b.types[t] & firstRank
		if files != b.types[t]>>56 || files.count() != standard[t].count() {
			return false
		}
		differs = differs || files != standard[t]
	}
	return differs
}

// appendRights writes a FEN's castling field. In Chess960 it is X-FEN's if that shows the game
// to be Chess960, and otherwise Shredder-FEN's, so that the position is read back as it is.
func (b *Board) appendRights(dst []byte, byFile bool) []byte {
	if b.castling == 0 {
		return append(dst, '-')
	}
	byFile = b.chess960 && (byFile || !b.isShuffled() && (b.castling == b.standardRights() || !b.rightsMirror()))
	for _, side := range [...]chess.Color{chess.White, chess.Black} {
		letters := [...]string{chess.White: "ABCDEFGHKQ", chess.Black: "abcdefghkq"}[side]
		for rooks := b.castling & homeRank(side); rooks != 0; rooks &^= bit(rooks.last()) {
			rook, letter := rooks.last(), letters[9]
			if bit(rook) > b.of(side, chess.King) {
				letter = letters[8]
			}
			if outermost, _ := b.rookNamed(letter); b.chess960 && (byFile || outermost != rook) {
				letter = letters[rook.File()]
			}
			dst = append(dst, letter)
		}
	}
	return dst
}
