package predicates

import "github.com/notnil/chess"

// Material is what a side's men are worth, in pawns, without the king.
func Material(b *Board, side chess.Color) int {
	total := 0
	for t := chess.Queen; t <= chess.Pawn; t++ {
		total += Value(t) * b.of(side, t).count()
	}
	return total
}

// Balance is how far ahead in material a side is, in pawns.
func Balance(b *Board, side chess.Color) int { return Material(b, side) - Material(b, side.Other()) }

// MaterialWon is what m captures plus what it gains by promoting, in pawns.
func (b *Board) MaterialWon(m Move) int {
	won := Value(b.Captured(m).Type)
	if m.Promotion != chess.NoPieceType {
		won += Value(m.Promotion) - Value(chess.Pawn)
	}
	return won
}

// IsDead reports whether too little material is left for any mate: bare kings,
// one minor piece, or only bishops on squares of one colour. It does not see
// positions that are dead because they are locked.
func (b *Board) IsDead() bool {
	rest := b.occupied() &^ b.types[chess.King]
	if rest == b.types[chess.Bishop] {
		return rest&darkSquares == 0 || rest&^darkSquares == 0
	}
	return rest == b.types[chess.Knight] && rest.count() == 1
}

// A Phase is a stage of the game.
type Phase string

// The phases, in the order a game goes through them.
const (
	Opening    Phase = "opening"
	Middlegame Phase = "middlegame"
	Endgame    Phase = "endgame"
)

// PhaseLimits divide a game by the knights, bishops, rooks and queens on the board.
type PhaseLimits struct {
	EndgamePieces int // with this many or fewer it is an endgame
	OpeningPieces int // an opening needs more than this many
	OpeningMoves  int // and lasts through this move at most
}

// UsualPhaseLimits returns the limits of [PhaseOf].
func UsualPhaseLimits() PhaseLimits {
	return PhaseLimits{EndgamePieces: 6, OpeningPieces: 10, OpeningMoves: 12}
}

// PhaseOf tells the stage of the game from the knights, bishops, rooks and
// queens on the board. With six or fewer it is an endgame. It is an opening
// through move 12, as long as more than ten remain.
func PhaseOf(b *Board) Phase { return UsualPhaseLimits().Of(b) }

// Of tells the stage of the game by these limits.
func (l PhaseLimits) Of(b *Board) Phase {
	switch officers := (b.officers(chess.White) | b.officers(chess.Black)).count(); {
	case officers <= l.EndgamePieces:
		return Endgame
	case officers > l.OpeningPieces && b.moveNumber <= l.OpeningMoves:
		return Opening
	default:
		return Middlegame
	}
}

// An Ending is a type of endgame, by the pieces of both sides.
type Ending string

// Endings lists the types, the simplest first.
var Endings = []Ending{"pawn", "knight", "bishop", "minor", "rook", "rookAndMinor", "queen", "queenAndPiece"}

// EndingOf names the type of endgame that a board's pieces make, however many they are.
func EndingOf(b *Board) Ending {
	knights, bishops, rooks := b.types[chess.Knight] != 0, b.types[chess.Bishop] != 0, b.types[chess.Rook] != 0
	switch queens, minors := b.types[chess.Queen] != 0, knights || bishops; {
	case queens && (rooks || minors):
		return "queenAndPiece"
	case queens:
		return "queen"
	case rooks && minors:
		return "rookAndMinor"
	case rooks:
		return "rook"
	case knights && bishops:
		return "minor"
	case bishops:
		return "bishop"
	case knights:
		return "knight"
	default:
		return "pawn"
	}
}
