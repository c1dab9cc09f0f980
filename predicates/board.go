package predicates

import (
	"cmp"

	"github.com/notnil/chess"
)

// A Board is a position. It never changes once made, so goroutines may share it.
type Board struct {
	sides [3]bitboard // by chess.Color
	types [7]bitboard // by chess.PieceType
	turn  chess.Color
	// castling holds the squares of the rooks that may still castle.
	castling bitboard
	chess960 bool
	// enPassant is set only when the capture is legal, so that equal positions
	// compare equal.
	enPassant  chess.Square
	quietPlies int
	moveNumber int
}

// Turn is the side to move.
func (b *Board) Turn() chess.Color { return b.turn }

// MoveNumber is the number of the move about to be played.
func (b *Board) MoveNumber() int { return b.moveNumber }

// Plies counts those that lead to the board from the first move, going by its number.
func (b *Board) Plies() int {
	if b.turn == chess.Black {
		return 2*b.moveNumber - 1
	}
	return 2*b.moveNumber - 2
}

// QuietPlies counts the plies since the last capture or pawn move.
func (b *Board) QuietPlies() int { return b.quietPlies }

// WithoutQuietPlies returns the board with that count at 0, far from the fifty-move rule.
func (b *Board) WithoutQuietPlies() *Board {
	next := *b
	next.quietPlies = 0
	return &next
}

// At returns what stands on a square.
func (b *Board) At(sq chess.Square) Piece {
	p := Piece{Square: sq}
	switch {
	case b.sides[chess.White].has(sq):
		p.Side = chess.White
	case b.sides[chess.Black].has(sq):
		p.Side = chess.Black
	default:
		return p
	}
	p.Type = chess.Pawn
	for !b.types[p.Type].has(sq) {
		p.Type--
	}
	return p
}

// Pieces lists a side's men, king and pawns included, in the order of a FEN.
func (b *Board) Pieces(side chess.Color) []Piece { return b.piecesOn(b.sides[side]) }

// King returns a side's king.
func (b *Board) King(side chess.Color) Piece {
	return Piece{chess.King, side, b.of(side, chess.King).first()}
}

// InCheck reports whether the side to move is in check.
func (b *Board) InCheck() bool { return b.checkers(b.turn) != 0 }

// Repeats reports whether two boards are the same position for the rule of
// repetition: the move counters play no part.
func (b *Board) Repeats(other *Board) bool {
	return b.sides == other.sides && b.types == other.types && b.turn == other.turn &&
		b.castling == other.castling && b.enPassant == other.enPassant
}

// A Position is a board without its counts of moves. Two are equal if one [Board.Repeats] the other, so it can key a map.
type Position struct{ board Board }

// Position returns the board's.
func (b *Board) Position() Position {
	return Position{Board{sides: b.sides, types: b.types, turn: b.turn, castling: b.castling, enPassant: b.enPassant}}
}

// Play returns the board after a legal move.
func (b *Board) Play(m Move) *Board {
	next := *b
	next.play(m)
	return &next
}

// HandedTo returns the board with the given side to move and no en passant
// right. The other side may be left in check, which predicates then ignore.
func (b *Board) HandedTo(side chess.Color) *Board {
	next := *b
	next.turn, next.enPassant = side, chess.NoSquare
	return &next
}

// Pass returns the board after the side to move does nothing.
func (b *Board) Pass() *Board {
	next := b.HandedTo(b.turn.Other())
	if b.turn == chess.Black {
		next.moveNumber++
	}
	return next
}

func (b *Board) play(m Move) {
	if m == Pass { // no position before it counts towards a draw, nor goes to a chess engine
		*b = *b.Pass().WithoutQuietPlies()
		return
	}
	mover, taken := b.At(m.From), b.Captured(m)
	b.quietPlies++
	if taken.Type != chess.NoPieceType || mover.Type == chess.Pawn {
		b.quietPlies = 0
	}
	if b.IsCastling(m) {
		b.playCastle(b.castleOf(m), mover.Side)
	} else {
		b.lift(taken.Square)
		b.lift(m.From)
		b.put(Piece{cmp.Or(m.Promotion, mover.Type), mover.Side, m.To})
	}

	b.castling &^= bit(m.From) | bit(m.To)
	if mover.Type == chess.King {
		b.castling &^= homeRank(mover.Side)
	}
	if mover.Side == chess.Black {
		b.moveNumber++
	}
	b.turn, b.enPassant = mover.Side.Other(), chess.NoSquare
	if mover.Type == chess.Pawn && (m.To-m.From == 16 || m.From-m.To == 16) {
		b.allowEnPassant((m.From + m.To) / 2)
	}
}

// allowEnPassant records the right to capture on sq, if a pawn can use it.
func (b *Board) allowEnPassant(sq chess.Square) {
	b.enPassant = sq
	for from := range (pawnAttacks(b.turn.Other(), sq) & b.of(b.turn, chess.Pawn)).squares() {
		if b.keepsKingSafe(Move{From: from, To: sq}) {
			return
		}
	}
	b.enPassant = chess.NoSquare
}

func (b *Board) put(p Piece) {
	b.sides[p.Side] |= bit(p.Square)
	b.types[p.Type] |= bit(p.Square)
}

func (b *Board) lift(sq chess.Square) {
	b.sides[chess.White] &^= bit(sq)
	b.sides[chess.Black] &^= bit(sq)
	for t := range b.types {
		b.types[t] &^= bit(sq)
	}
}

func (b *Board) without(sq chess.Square) *Board {
	next := *b
	next.lift(sq)
	return &next
}

func (b *Board) occupied() bitboard { return b.sides[chess.White] | b.sides[chess.Black] }

func (b *Board) of(side chess.Color, t chess.PieceType) bitboard { return b.sides[side] & b.types[t] }

// officers are a side's knights, bishops, rooks and queens.
func (b *Board) officers(side chess.Color) bitboard {
	return b.sides[side] &^ (b.types[chess.Pawn] | b.types[chess.King])
}

func (b *Board) piecesOn(set bitboard) []Piece {
	pieces := make([]Piece, 0, set.count())
	for sq := range set.squares() {
		pieces = append(pieces, b.At(sq))
	}
	return pieces
}

// bearingOn is the set of a side's men that bear on sq, pinned or not, when
// the given squares are occupied.
func (b *Board) bearingOn(sq chess.Square, side chess.Color, occupied bitboard) bitboard {
	queens := b.types[chess.Queen]
	return b.sides[side] & (pawnAttacks(side.Other(), sq)&b.types[chess.Pawn] |
		knightAttacks(sq)&b.types[chess.Knight] |
		kingAttacks(sq)&b.types[chess.King] |
		bishopAttacks(sq, occupied)&(b.types[chess.Bishop]|queens) |
		rookAttacks(sq, occupied)&(b.types[chess.Rook]|queens))
}

// checkers are the men that give check to a side's king.
func (b *Board) checkers(side chess.Color) bitboard {
	king := b.of(side, chess.King)
	if king == 0 { // it can be captured on a board that was handed over
		return 0
	}
	return b.bearingOn(king.first(), side.Other(), b.occupied())
}

func homeRank(side chess.Color) bitboard {
	if side == chess.White {
		return 0xff
	}
	return 0xff << 56
}
