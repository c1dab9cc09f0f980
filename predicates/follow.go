package predicates

import "github.com/notnil/chess"

// Follow returns what has become of the man on sq once a legal move is played. A
// castling rook has moved with its king, and a pawn may have promoted. It reports
// false for an empty square, and for a man that m captures, en passant included.
func (b *Board) Follow(m Move, sq chess.Square) (Piece, bool) {
	p := b.At(sq)
	switch {
	case p.Type == chess.NoPieceType, p == b.Captured(m):
		return Piece{}, false
	case sq == m.From:
		p.Square = b.Landing(m)
		if m.Promotion != chess.NoPieceType {
			p.Type = m.Promotion
		}
	case b.IsCastling(m):
		if c := b.castleOf(m); sq == c.rook {
			p.Square = c.rookTo
		}
	}
	return p, true
}

// origin is where the man that stands on sq after m stood before it.
func (b *Board) origin(m Move, sq chess.Square) chess.Square {
	switch {
	case sq == b.Landing(m):
		return m.From
	case b.IsCastling(m) && sq == b.castleOf(m).rookTo:
		return b.castleOf(m).rook
	default:
		return sq
	}
}
