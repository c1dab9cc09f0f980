package predicates

import (
	"iter"
	"slices"

	"github.com/notnil/chess"
)

// A Move goes from one square to another. Castling is the king's two-square move,
// and in Chess960 the king taking its rook: see [Board.Landing]. The zero Move is no move.
type Move struct {
	From, To  chess.Square
	Promotion chess.PieceType
}

// Pass hands the turn over, as a game at odds or a lesson may. It is never among the legal moves, and
// only a game's own line can hold one.
var Pass = Move{Promotion: chess.King}

// allows reports whether a game may go on with a move or a pass.
func (b *Board) allows(m Move) bool { return b.IsLegal(m) || m == Pass && !b.InCheck() }

var promotions = [...]chess.PieceType{chess.Knight, chess.Bishop, chess.Rook, chess.Queen}

// LegalMoves lists the moves of the side to move. Each choice of promotion is
// a move of its own.
func (b *Board) LegalMoves() []Move {
	return slices.AppendSeq(make([]Move, 0, 48), b.moves(^bitboard(0), ^bitboard(0)))
}

// IsLegal reports whether the side to move may play m.
func (b *Board) IsLegal(m Move) bool {
	if m.From < chess.A1 || m.From > chess.H8 || m.To < chess.A1 || m.To > chess.H8 {
		return false
	}
	for legal := range b.moves(bit(m.From), bit(m.To)) {
		if legal == m {
			return true
		}
	}
	return false
}

// CanMove reports whether the side to move has a legal move.
func (b *Board) CanMove() bool {
	for range b.moves(^bitboard(0), ^bitboard(0)) {
		return true
	}
	return false
}

// IsCheckmate reports whether the side to move is mated.
func (b *Board) IsCheckmate() bool { return b.InCheck() && !b.CanMove() }

// IsStalemate reports whether the side to move has no move and is not in check.
func (b *Board) IsStalemate() bool { return !b.InCheck() && !b.CanMove() }

// Captured returns what m takes. En passant takes a pawn that is not on m.To.
func (b *Board) Captured(m Move) Piece {
	if m.To == b.enPassant && b.types[chess.Pawn].has(m.From) {
		return b.At(chess.NewSquare(m.To.File(), m.From.Rank()))
	}
	if b.chess960 && b.IsCastling(m) {
		return Piece{Square: b.Landing(m)}
	}
	return b.At(m.To)
}

// CapturesOn lists the legal moves that take the man on sq, en passant included.
func (b *Board) CapturesOn(sq chess.Square) []Move {
	if !b.sides[b.turn.Other()].has(sq) {
		return nil
	}
	captures := slices.Collect(b.moves(b.bearingOn(sq, b.turn, b.occupied()), bit(sq)))
	if b.enPassant != chess.NoSquare && b.enPassant^8 == sq {
		captures = slices.AppendSeq(captures, b.moves(b.types[chess.Pawn], bit(b.enPassant)))
	}
	return captures
}

// HasMateInOne reports whether the side to move can mate at once.
func (b *Board) HasMateInOne() bool {
	for m := range b.moves(^bitboard(0), ^bitboard(0)) {
		next := *b
		next.play(m)
		if next.IsCheckmate() {
			return true
		}
	}
	return false
}

// moves yields the legal moves between two sets of squares, in FEN order.
func (b *Board) moves(from, to bitboard) iter.Seq[Move] {
	return func(yield func(Move) bool) { b.eachMove(from, to, yield) }
}

// eachMove stands apart so that moves is inlined, and its board can stay on the stack.
func (b *Board) eachMove(from, to bitboard, yield func(Move) bool) {
	for origin := range (from & b.sides[b.turn]).squares() {
		p := b.At(origin)
		for target := range (b.destinations(p) & to).squares() {
			m := Move{From: origin, To: target}
			if !b.keepsKingSafe(m) {
				continue
			}
			if p.Type != chess.Pawn || !backRanks.has(target) {
				if !yield(m) {
					return
				}
				continue
			}
			for _, m.Promotion = range promotions {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// destinations is where p may go if its king's safety is ignored, other than in castling.
func (b *Board) destinations(p Piece) bitboard {
	occupied := b.occupied()
	reach := attacks(p, occupied) &^ b.sides[p.Side]
	switch p.Type {
	case chess.King:
		return reach | b.castlingTargets(p)
	case chess.Pawn:
		targets := occupied
		if b.enPassant != chess.NoSquare {
			targets |= bit(b.enPassant)
		}
		forward := chess.Square(8)
		if p.Side == chess.Black {
			forward = -8
		}
		pushes := bit(p.Square+forward) &^ occupied
		if pushes != 0 && RelativeRank(p.Side, p.Square) == 2 {
			pushes |= bit(p.Square+2*forward) &^ occupied
		}
		return reach&targets | pushes
	default:
		return reach
	}
}

func (b *Board) keepsKingSafe(m Move) bool {
	king := b.of(b.turn, chess.King)
	if king == 0 {
		return true
	}
	if king.has(m.From) {
		if b.IsCastling(m) {
			return true
		}
		king = bit(m.To)
	}
	taken := bit(m.To)
	if m.To == b.enPassant {
		taken = bit(b.Captured(m).Square)
	}
	occupied := b.occupied()&^(bit(m.From)|taken) | bit(m.To)
	return b.bearingOn(king.first(), b.turn.Other(), occupied)&^taken == 0
}
