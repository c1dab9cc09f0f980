package predicates

import "github.com/notnil/chess"

// KingShelter lists a side's pawns that stand one or two ranks in front of its king, on
// its file or a neighbouring one.
func KingShelter(b *Board, side chess.Color) []Piece {
	king := b.King(side).Square
	return b.pawnsWhere(side, func(sq chess.Square, _, _ bitboard) bool {
		return ranksAhead(side, king).has(sq) && FileDistance(sq, king) <= 1 && RankDistance(sq, king) <= 2
	})
}

// KingAttackers lists the enemy knights, bishops, rooks and queens that bear on a side's
// king, or on a square next to it.
func KingAttackers(b *Board, side chess.Color) []Piece {
	king := b.King(side).Square
	var attackers bitboard
	for sq := range (kingAttacks(king) | bit(king)).squares() {
		attackers |= b.bearingOn(sq, side.Other(), b.occupied())
	}
	return b.piecesOn(attackers & b.officers(side.Other()))
}

// Undeveloped lists a side's knights and bishops that stand on its first rank. It does
// not see whether one has been out and come back.
func Undeveloped(b *Board, side chess.Color) []Piece {
	return b.piecesOn((b.of(side, chess.Knight) | b.of(side, chess.Bishop)) & homeRank(side))
}
