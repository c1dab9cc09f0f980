package predicates

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/notnil/chess"
)

// The reasons why [Board.ParseMove] refuses a move.
var (
	ErrMalformed = errors.New("not a move")
	ErrIllegal   = errors.New("illegal")
	ErrAmbiguous = errors.New("ambiguous")
)

const passInSAN, passInUCI = "--", "0000"

// String writes the move as the UCI protocol does, such as "e7e8q".
func (m Move) String() string {
	if m == Pass {
		return passInUCI
	}
	text := appendSquare(appendSquare(make([]byte, 0, 5), m.From), m.To)
	return string(append(text, m.Promotion.String()...))
}

// SAN writes a legal move in standard algebraic notation.
func (b *Board) SAN(m Move) string {
	if m == Pass {
		return passInSAN
	}
	text := make([]byte, 0, 8)
	if b.IsCastling(m) {
		text = append(text, b.castleOf(m).name()...)
	} else {
		text = b.appendMove(text, m)
	}
	next := *b
	next.play(m)
	switch {
	case !next.InCheck():
	case next.CanMove():
		text = append(text, '+')
	default:
		text = append(text, '#')
	}
	return string(text)
}

func (b *Board) appendMove(text []byte, m Move) []byte {
	mover := b.At(m.From).Type
	captures := b.Captured(m).Type != chess.NoPieceType
	from := appendSquare(make([]byte, 0, 2), m.From)
	if mover != chess.Pawn {
		var rival, sameFile, sameRank bool
		for other := range b.moves(b.types[mover]&^bit(m.From), bit(m.To)) {
			rival = true
			sameFile = sameFile || other.From.File() == m.From.File()
			sameRank = sameRank || other.From.Rank() == m.From.Rank()
		}
		text = append(text, pieceLetters[mover])
		if rival && (!sameFile || sameRank) {
			text = append(text, from[0])
		}
		if sameFile {
			text = append(text, from[1])
		}
	} else if captures {
		text = append(text, from[0])
	}
	if captures {
		text = append(text, 'x')
	}
	text = appendSquare(text, m.To)
	if m.Promotion != chess.NoPieceType {
		text = append(text, '=', pieceLetters[m.Promotion])
	}
	return text
}

// ParseMove reads a legal move in SAN, long algebraic or UCI notation, with
// English piece letters. Check marks are ignored, right or wrong. Castling may
// be written as the king taking its rook. The error wraps
// [ErrMalformed], [ErrIllegal] or [ErrAmbiguous].
func (b *Board) ParseMove(text string) (Move, error) {
	text = strings.TrimRight(text, "+#!?")
	if m, ok := b.castlingNamed(text); ok && b.IsLegal(m) {
		return m, nil
	} else if isCastlingName(text) {
		return Move{}, ErrIllegal
	}
	want, ok := b.parsePattern(text)
	if !ok {
		return Move{}, ErrMalformed
	}
	matches := make([]Move, 0, 4)
	for m := range b.moves(want.from, bit(want.to)) {
		switch {
		case want.promotion != chess.NoPieceType && m.Promotion != want.promotion:
		case want.captures && b.Captured(m).Type == chess.NoPieceType:
		case b.chess960 && b.IsCastling(m): // Kg1 is not O-O with a rook that stands there
		default:
			matches = append(matches, m)
		}
	}
	switch len(matches) {
	case 0:
		return Move{}, ErrIllegal
	case 1:
		return matches[0], nil
	}
	names := make([]string, len(matches))
	for i, m := range matches {
		names[i] = b.SAN(m)
	}
	return Move{}, fmt.Errorf("%w (%s)", ErrAmbiguous, strings.Join(names, " or "))
}

// A pattern is what a written move says about the move it means.
type pattern struct {
	from      bitboard
	to        chess.Square
	promotion chess.PieceType
	captures  bool
}

const (
	aFile     bitboard = 0x0101010101010101
	firstRank bitboard = 0xff
)

func (b *Board) parsePattern(text string) (p pattern, ok bool) {
	text, p.promotion = cutPromotion(text)
	if len(text) < 2 {
		return p, false
	}
	p.to, ok = ParseSquare(text[len(text)-2:])
	if !ok {
		return p, false
	}
	text = text[:len(text)-2]
	if n := len(text) - 1; n >= 0 && strings.IndexByte("x:-", text[n]) >= 0 {
		p.captures, text = text[n] != '-', text[:n]
	}

	if from, isUCI := ParseSquare(text); isUCI {
		p.from = bit(from)
		return p, true
	}
	mover := chess.Pawn
	if text != "" {
		if t := strings.IndexByte(pieceLetters, text[0]); t > 0 {
			mover, text = chess.PieceType(t), text[1:]
		}
	}
	p.from = b.types[mover]
	if text != "" && isFile(text[0]) {
		p.from, text = p.from&(aFile<<(text[0]-'a')), text[1:]
	} else if mover == chess.Pawn && !p.captures {
		p.from &= aFile << p.to.File()
	}
	if text != "" && isRank(text[0]) {
		p.from, text = p.from&(firstRank<<(8*(text[0]-'1'))), text[1:]
	}
	return p, text == ""
}

// cutPromotion removes an ending such as "=Q", "Q", "(Q)", "/Q" or "q".
func cutPromotion(text string) (string, chess.PieceType) {
	rest := strings.TrimSuffix(text, ")")
	if len(rest) < 3 {
		return text, chess.NoPieceType
	}
	i := strings.IndexByte("QRBNqrbn", rest[len(rest)-1])
	if i < 0 {
		return text, chess.NoPieceType
	}
	return strings.TrimRight(rest[:len(rest)-1], "=(/"), chess.Queen + chess.PieceType(i%4)
}

// MoveLabel is what stands before a move played on this board: "17." for White's
// and "17..." for Black's.
func (b *Board) MoveLabel() string {
	if b.turn == chess.White {
		return strconv.Itoa(b.moveNumber) + "."
	}
	return strconv.Itoa(b.moveNumber) + "..."
}

// Numbered writes a legal move with its number, such as "17...Be6".
func Numbered(b *Board, m Move) string { return b.MoveLabel() + b.SAN(m) }
