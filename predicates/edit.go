package predicates

import "github.com/notnil/chess"

// With returns the board with a man in place of whatever stands on its square. A man of no type
// empties the square. It refuses what [ParseFEN] would, and drops the rights that the change rules out.
func (b *Board) With(man Piece) (*Board, error) {
	edited := b.without(man.Square)
	if man.Type != chess.NoPieceType {
		edited.put(man)
	}
	if old := b.At(man.Square); old.Type == chess.King {
		edited.castling &^= homeRank(old.Side)
	}
	edited.castling &^= bit(man.Square)
	edited.enPassant = chess.NoSquare
	if _, err := edited.validated(); err != nil {
		return nil, err
	}
	if sq := b.enPassant; sq != chess.NoSquare && man.Square != sq && man.Square != sq^8 && man.Square != sq^24 {
		edited.allowEnPassant(sq)
	}
	return edited, nil
}
