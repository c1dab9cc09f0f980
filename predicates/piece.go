package predicates

import "github.com/notnil/chess"

// A Piece is a man on a square. Its Type is [chess.NoPieceType] if the square
// is empty.
type Piece struct {
	Type   chess.PieceType
	Side   chess.Color
	Square chess.Square
}

// kingValue stands for "more than anything else".
const kingValue = 1000

var (
	pieceValues = [...]int{chess.King: kingValue, chess.Queen: 9, chess.Rook: 5, chess.Bishop: 3, chess.Knight: 3, chess.Pawn: 1}
	pieceNames  = [...]string{
		chess.King: "king", chess.Queen: "queen", chess.Rook: "rook", chess.Bishop: "bishop", chess.Knight: "knight", chess.Pawn: "pawn",
	}
)

// pieceLetters is indexed by [chess.PieceType].
const pieceLetters = " KQRBNP"

// Value is a piece's worth in pawns: 1, 3, 3, 5 or 9, 1000 for the king and 0
// for no piece.
func Value(t chess.PieceType) int { return pieceValues[t] }

// Name is a piece's English name in lower case, or "" for no piece.
func Name(t chess.PieceType) string { return pieceNames[t] }

func isMinor(t chess.PieceType) bool { return t == chess.Knight || t == chess.Bishop }

// RelativeRank counts ranks from a side's own end of the board, from 1 to 8.
func RelativeRank(side chess.Color, sq chess.Square) int {
	if side == chess.White {
		return int(sq.Rank()) + 1
	}
	return 8 - int(sq.Rank())
}

// ParseSquare reads a square's name, such as "e4".
func ParseSquare(name string) (chess.Square, bool) {
	if len(name) != 2 || !isFile(name[0]) || !isRank(name[1]) {
		return chess.NoSquare, false
	}
	return chess.NewSquare(chess.File(name[0]-'a'), chess.Rank(name[1]-'1')), true
}

func isFile(c byte) bool { return c >= 'a' && c <= 'h' }
func isRank(c byte) bool { return c >= '1' && c <= '8' }

func appendSquare(dst []byte, sq chess.Square) []byte {
	return append(dst, 'a'+byte(sq.File()), '1'+byte(sq.Rank()))
}
