package engine

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

func positionFacts() []symbol {
	return []symbol{
		certain("board", "the position before the move", func(f *frame) boardValue { return boardValue{f.before()} }).needing(0),
		certain("after", "the position after the move", func(f *frame) boardValue { return boardValue{f.after()} }),
		certain("phase", "the phase of the game", func(f *frame) string { return string(predicates.PhaseOf(f.before())) }).
			of(phaseDomain).needing(0).
			noting("It is an `endgame` with six or fewer knights, bishops, rooks and queens; an `opening` through move 12 with more than ten; otherwise a `middlegame`."),
		certain("opening.name", "the name of the opening position reached", func(f *frame) string {
			opening, _ := predicates.OpeningOf(f.after())
			return opening.Name
		}).noting("It is empty if the position has no name. Positions are matched by where the pieces stand."),
		certain("opening.isBook", "the move reaches a position of opening theory", func(f *frame) bool {
			_, inBook := predicates.OpeningOf(f.after())
			return inBook
		}).noting("That is a named position, or one on the way to it."),
		fact("rating.mover", "the mover's rating", func(f *frame) (int, error) { return f.knownRating(f.side()) }),
		fact("rating.opponent", "the opponent's rating", func(f *frame) (int, error) { return f.knownRating(f.side().Other()) }),
		fact("clock.left", "the mover's seconds left after the move", func(f *frame) (float64, error) { return f.clock(f.ply) }),
		fact("clock.before", "the mover's seconds left before the move", func(f *frame) (float64, error) { return f.clock(f.ply - 2) }),
	}
}

var (
	errNoRating = lacking("the game has no rating tag")
	errNoClock  = lacking("the game has no [%clk] comment there")
)

func (f *frame) knownRating(side chess.Color) (int, error) {
	if rating := f.rating(side); rating > 0 {
		return rating, nil
	}
	return 0, errNoRating
}

func (f *frame) clock(ply int) (float64, error) {
	if left, ok := f.Clocks[ply]; ok {
		return left.Seconds(), nil
	}
	return 0, errNoClock
}

func (f *frame) moved() chess.PieceType    { return f.before().At(f.move().From).Type }
func (f *frame) captured() chess.PieceType { return f.before().Captured(f.move()).Type }

func moveFacts() []symbol {
	return []symbol{
		certain("move.san", "the move", func(f *frame) string { return f.before().SAN(f.move()) }),
		certain("move.side", "the mover", func(f *frame) string { return sideName(f.side()) }).of(sideDomain),
		certain("move.opponent", "the opponent", func(f *frame) string { return sideName(f.side().Other()) }).of(sideDomain),
		certain("move.number", "the move number", func(f *frame) int { return f.before().MoveNumber() }),
		certain("move.ply", "the ply", func(f *frame) int { return f.ply + 1 }).noting("It counts from 1 at the game's first move."),
		certain("move.from", "the square moved from", func(f *frame) string { return f.move().From.String() }).of(squareDomain),
		certain("move.to", "the square moved to", func(f *frame) string { return f.move().To.String() }).of(squareDomain),
		certain("move.piece", "the piece moved", func(f *frame) string { return predicates.Name(f.moved()) }).of(pieceDomain),
		certain("move.captured", "the piece captured", func(f *frame) string { return predicates.Name(f.captured()) }).
			of(pieceDomain).noting("It is empty if there is none."),
		certain("move.promotion", "the piece promoted to", func(f *frame) string { return predicates.Name(f.move().Promotion) }).
			of(pieceDomain).noting("It is empty if there is none."),
		certain("move.capturedOn", "the square of the piece captured", func(f *frame) string { return f.before().Captured(f.move()).Square.String() }).
			of(squareDomain).noting("It differs from `move.to` only for en passant."),
		certain("move.isCapture", "the move captures", func(f *frame) bool { return f.captured() != chess.NoPieceType }),
		certain("move.isPromotion", "the move promotes", func(f *frame) bool { return f.move().Promotion != chess.NoPieceType }),
		certain("move.isCastling", "the move castles", func(f *frame) bool { return f.before().IsCastling(f.move()) }),
		certain("move.isCheck", "the move gives check", func(f *frame) bool { return f.after().InCheck() }),
		certain("move.isCheckmate", "the move gives checkmate", func(f *frame) bool { return f.after().IsCheckmate() }),
		certain("move.isStalemate", "the move gives stalemate", func(f *frame) bool { return f.after().IsStalemate() }),
		certain("move.inCheck", "the mover was in check", func(f *frame) bool { return f.before().InCheck() }),
		certain("move.choices", "the number of legal moves", func(f *frame) int { return len(f.before().LegalMoves()) }),
		certain("move.isRecapture", "the move is a recapture", func(f *frame) bool {
			return f.ply > 0 && predicates.IsRecapture(f.boards[f.ply-1], f.Moves[f.ply-1], f.move())
		}).noting("It is false if the previous move is not known."),
		certain("move.hasTwin", "a second piece of the same kind could go to the same square", func(f *frame) bool {
			return predicates.HasTwin(f.before(), f.move())
		}),
		certain("move.repetitions", "the number of times the position after the move has occurred", func(f *frame) int {
			return occurrences(f.after(), f.history(f.ply+1))
		}),
		fact("previous.san", "the opponent's last move", func(f *frame) (string, error) {
			if f.ply == 0 {
				return "", errNoPrevious
			}
			return f.boards[f.ply-1].SAN(f.Moves[f.ply-1]), nil
		}),
		fact("previous.won", "the material that the opponent's last move won", func(f *frame) (int, error) {
			if f.ply == 0 {
				return 0, errNoPrevious
			}
			return f.boards[f.ply-1].MaterialWon(f.Moves[f.ply-1]), nil
		}),
	}
}
