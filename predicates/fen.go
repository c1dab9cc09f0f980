package predicates

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/notnil/chess"
)

var start = fromPosition(chess.StartingPosition(), "KQkq", Standard)

// Start returns the position in which a game begins.
func Start() *Board { return start }

// maxCounter bounds a FEN's move counters.
const maxCounter = 99999

// ParseFEN reads a position, and refuses one that would be unsafe to give to a
// chess engine. The two move counters may be left out. Castling and en passant
// rights that the pieces rule out are dropped. A position of Chess960, in X-FEN or
// Shredder-FEN, is told as [Unstated] says.
func ParseFEN(fen string) (*Board, error) { return Unstated.ParseFEN(fen) }

// ParseFEN is [ParseFEN] for a position whose source says which game it belongs to.
func (v Variant) ParseFEN(fen string) (*Board, error) {
	fields := strings.Fields(fen)
	if len(fields) < 4 || len(fields) > 6 {
		return nil, fmt.Errorf("a FEN has 4 to 6 fields, and this one has %d", len(fields))
	}
	fields = append(fields, []string{"0", "1"}[len(fields)-4:]...)
	if fields[5] == "0" { // several editors number the first move 0
		fields[5] = "1"
	}
	if err := checkFields(fields); err != nil {
		return nil, err
	}
	var position chess.Position
	rights := fields[2]
	fields[2] = "-" // the library knows standard rights only
	if err := position.UnmarshalText([]byte(strings.Join(fields, " "))); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "chess: "))
	}
	return fromPosition(&position, rights, v).validated()
}

// checkFields names the faults that the library's decoder misses or reports
// without a cause.
func checkFields(fields []string) error {
	ranks := strings.Split(fields[0], "/")
	if len(ranks) != 8 {
		return fmt.Errorf("the board has %d ranks, not 8", len(ranks))
	}
	for i, rank := range ranks {
		width := 0
		for _, c := range rank {
			switch {
			case c >= '1' && c <= '8':
				width += int(c - '0')
			case strings.ContainsRune("KQRBNPkqrbnp", c):
				width++
			default:
				return fmt.Errorf("rank %d holds %q, which is not a piece", 8-i, c)
			}
		}
		if width != 8 {
			return fmt.Errorf("rank %d has %d squares, not 8", 8-i, width)
		}
	}
	if fields[1] != "w" && fields[1] != "b" {
		return fmt.Errorf("the side to move is %q, not w or b", fields[1])
	}
	if err := checkRights(fields[2]); err != nil {
		return err
	}
	if _, ok := ParseSquare(fields[3]); !ok && fields[3] != "-" {
		return fmt.Errorf("the en passant field is %q, not a square or -", fields[3])
	}
	for _, counter := range fields[4:] {
		if n, err := strconv.Atoi(counter); err != nil || n < 0 || n > maxCounter {
			return fmt.Errorf("the move counter %q is not a number from 0 to %d", counter, maxCounter)
		}
	}
	return nil
}

func (b *Board) validated() (*Board, error) {
	if err := b.validate(); err != nil {
		return nil, err
	}
	return b, nil
}

func fromPosition(position *chess.Position, rights string, v Variant) *Board {
	b := &Board{turn: position.Turn(), enPassant: chess.NoSquare, quietPlies: position.HalfMoveClock()}
	for sq, p := range position.Board().SquareMap() {
		b.put(Piece{p.Type(), p.Color(), sq})
	}
	b.grantRights(rights, v)
	if sq := position.EnPassantSquare(); sq != chess.NoSquare && RelativeRank(b.turn, sq) == 6 &&
		b.of(b.turn.Other(), chess.Pawn).has(sq^8) && !b.occupied().has(sq) && !b.occupied().has(sq^24) {
		b.allowEnPassant(sq)
	}
	// The library keeps the move number to itself, except in its FEN.
	fen := position.String()
	b.moveNumber, _ = strconv.Atoi(fen[strings.LastIndexByte(fen, ' ')+1:])
	return b
}

func (b *Board) validate() error {
	for _, side := range [...]chess.Color{chess.White, chess.Black} {
		switch kings := b.of(side, chess.King).count(); {
		case kings == 0:
			return fmt.Errorf("%s has no king", side.Name())
		case kings > 1:
			return fmt.Errorf("%s has %d kings", side.Name(), kings)
		}
		promoted := max(b.of(side, chess.Queen).count()-1, 0)
		for _, t := range [...]chess.PieceType{chess.Rook, chess.Bishop, chess.Knight} {
			promoted += max(b.of(side, t).count()-2, 0)
		}
		if b.of(side, chess.Pawn).count()+promoted > 8 {
			return fmt.Errorf("%s has more pawns and promoted pieces than eight pawns allow", side.Name())
		}
	}
	if stray := b.types[chess.Pawn] & backRanks; stray != 0 {
		return fmt.Errorf("there is a pawn on %s, on a back rank", stray.first())
	}
	if b.checkers(b.turn.Other()) != 0 {
		return errors.New("the side not to move is in check")
	}
	if n := b.checkers(b.turn).count(); n > 2 {
		return fmt.Errorf("the king is in check from %d pieces", n)
	}
	return nil
}

// FEN writes the position. It shows an en passant square only when the capture
// is legal. Chess960 is written as X-FEN, or as Shredder-FEN where only that shows it.
func (b *Board) FEN() string {
	fen := b.appendEPD(make([]byte, 0, 96), false)
	fen = strconv.AppendInt(append(fen, ' '), int64(b.quietPlies), 10)
	fen = strconv.AppendInt(append(fen, ' '), int64(b.moveNumber), 10)
	return string(fen)
}

// ShredderEPD is a FEN without its move counters, as chess engines take it: in Chess960, every right to castle is
// named by its rook's file.
func (b *Board) ShredderEPD() string { return string(b.appendEPD(make([]byte, 0, 96), true)) }

func (b *Board) appendEPD(dst []byte, byFile bool) []byte {
	var letters [64]byte
	for t := chess.King; t <= chess.Pawn; t++ {
		for set := b.types[t]; set != 0; set &= set - 1 {
			letters[set.first()] = pieceLetters[t]
		}
	}
	for set := b.sides[chess.Black]; set != 0; set &= set - 1 {
		letters[set.first()] += 'a' - 'A'
	}
	for rank := 7; rank >= 0; rank-- {
		file := 0
		for row := b.occupied() >> (8 * rank) & firstRank; row != 0; row &= row - 1 {
			next := int(row.first())
			if next > file {
				dst = append(dst, byte('0'+next-file))
			}
			dst, file = append(dst, letters[rank*8+next]), next+1
		}
		if file < 8 {
			dst = append(dst, byte('8'-file))
		}
		dst = append(dst, '/')
	}
	dst[len(dst)-1] = ' '
	dst = append(append(dst, b.turn.String()...), ' ')
	dst = b.appendRights(dst, byFile)
	if b.enPassant == chess.NoSquare {
		return append(dst, " -"...)
	}
	return appendSquare(append(dst, ' '), b.enPassant)
}
