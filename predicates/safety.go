package predicates

import (
	"slices"

	"github.com/notnil/chess"
)

// IsPieceSafe reports whether the piece on sq is adequately protected, by
// WintrChess's counting of attackers and defenders. It plays out no exchange;
// [ExchangeOn] does.
//
// taken is what the last move captured, or [chess.NoPieceType] to judge the
// board alone. A rook that can be had for a minor piece is safe just after its
// side has taken one.
func IsPieceSafe(b *Board, sq chess.Square, taken chess.PieceType) bool {
	direct := DirectAttackers(b, sq)
	if len(direct) == 0 {
		return true
	}
	piece := b.At(sq).Type
	attackers, defenders := Attackers(b, sq), Defenders(b, sq)
	if piece == chess.Rook && isMinor(taken) && len(attackers) == 1 && isMinor(attackers[0].By) && len(defenders) > 0 {
		return true
	}
	attacker := cheapest(direct)
	switch {
	case attacker < Value(piece):
		return false
	case len(attackers) <= len(defenders):
		return true
	case Value(piece) < attacker && cheapest(defenders) < attacker:
		return true
	default:
		return cheapest(defenders) == Value(chess.Pawn)
	}
}

func cheapest(list []Attack) int {
	value := kingValue
	for _, a := range list {
		value = min(value, Value(a.By))
	}
	return value
}

// UnsafePieces lists a side's knights, bishops, rooks and queens that are not
// safe and are worth more than taken, the piece that the last move captured.
func UnsafePieces(b *Board, side chess.Color, taken chess.PieceType) []Piece {
	var unsafe []Piece
	for sq := range b.officers(side).squares() {
		if p := b.At(sq); Value(p.Type) > Value(taken) && !IsPieceSafe(b, sq, taken) {
			unsafe = append(unsafe, p)
		}
	}
	return unsafe
}

// HasDangerLevels reports whether every capture of the piece on sq leaves the
// capturer facing something at least as bad: an unsafe piece of no less value
// or, unless the piece is a queen, mate in one. It holds for a piece that
// nothing attacks, and never for one next to a king that may not take it.
func HasDangerLevels(b *Board, sq chess.Square) bool {
	piece := b.At(sq)
	enemy := b.HandedTo(piece.Side.Other())
	for _, attack := range DirectAttackers(b, sq) {
		if attack.Nominal {
			return false
		}
		after := enemy.Play(attack.Move)
		if len(exposures(after, enemy.turn, piece, chess.NoPieceType)) == 0 && !allowsMate(after, piece) {
			return false
		}
	}
	return true
}

// IsPieceTrapped reports whether the piece on sq is unsafe and has no way out:
// no move to a safe square that does not expose something as valuable. What an
// escape would capture earns it no credit.
func IsPieceTrapped(b *Board, sq chess.Square) bool {
	piece := b.At(sq)
	if IsPieceSafe(b, sq, chess.NoPieceType) {
		return false
	}
	own := b.HandedTo(piece.Side)
	standing := exposures(own, piece.Side, piece, chess.NoPieceType)
	isNew := func(a Attack) bool { return !slices.Contains(standing, a) }
	for escape := range own.moves(bit(sq), ^bitboard(0)) {
		taken := own.Captured(escape).Type
		if taken == chess.King {
			return false
		}
		after := own.Play(escape)
		if IsPieceSafe(after, own.Landing(escape), taken) &&
			!slices.ContainsFunc(exposures(after, piece.Side, piece, taken), isNew) && !allowsMate(after, piece) {
			return false
		}
	}
	return true
}

// exposures lists the attacks on a side's unsafe pieces that are worth at least
// the threatened piece and do not stand on its square.
func exposures(b *Board, side chess.Color, threatened Piece, taken chess.PieceType) []Attack {
	var list []Attack
	for _, p := range UnsafePieces(b, side, taken) {
		if p.Square != threatened.Square && Value(p.Type) >= Value(threatened.Type) {
			list = append(list, DirectAttackers(b, p.Square)...)
		}
	}
	return list
}

func allowsMate(after *Board, threatened Piece) bool {
	return Value(threatened.Type) < Value(chess.Queen) && after.HasMateInOne()
}
