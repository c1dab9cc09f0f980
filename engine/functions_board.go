package engine

import (
	"fmt"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

func occupied(b *predicates.Board, sq chess.Square) error {
	if b.At(sq).Type == chess.NoPieceType {
		return inapplicable("there is no piece on " + sq.String())
	}
	return nil
}

// ofPiece declares a question about the piece on a square.
func ofPiece[R any](name, doc string, ask func(*predicates.Board, chess.Square) R) *function {
	return function2(name, doc, aBoard, aSquare, func(_ *frame, b *predicates.Board, sq chess.Square) (answer R, err error) {
		if err := occupied(b, sq); err != nil {
			return answer, err
		}
		return ask(b, sq), nil
	})
}

// ofSide declares a question about one side.
func ofSide[R any](name, doc string, ask func(*predicates.Board, chess.Color) R) *function {
	return function2(name, doc, aBoard, aSide, func(_ *frame, b *predicates.Board, side chess.Color) (R, error) { return ask(b, side), nil })
}

func ofBoard[R any](name, doc string, ask func(*predicates.Board) R) *function {
	return function1(name, doc, aBoard, func(_ *frame, b *predicates.Board) (R, error) { return ask(b), nil })
}

func attackingPieces(list func(*predicates.Board, chess.Square) []predicates.Attack) func(*predicates.Board, chess.Square) []pieceValue {
	return func(b *predicates.Board, sq chess.Square) []pieceValue {
		return each(list(b, sq), func(a predicates.Attack) pieceValue { return pieceOf(b.At(a.From)) })
	}
}

func costing(cost int, functions ...*function) []*function {
	for _, fn := range functions {
		fn.cost = cost
	}
	return functions
}

func boardFunctions() []*function {
	taken := aPieceName.named("taken")
	return costing(predicateCost,
		function3("isPieceSafe", "Whether a piece is adequately protected, by WintrChess's count of attackers and defenders. Given what the last move took, a rook that can be had for a minor piece is safe just after its side has taken one.",
			aBoard, aSquare, taken, func(_ *frame, b *predicates.Board, sq chess.Square, taken chess.PieceType) (bool, error) {
				return predicates.IsPieceSafe(b, sq, taken), occupied(b, sq)
			}).withDefaults(""),
		function3("unsafePieces", "A side's knights, bishops, rooks and queens that are not safe. Given what the last move took, only those worth more than that.",
			aBoard, aSide, taken, func(_ *frame, b *predicates.Board, side chess.Color, taken chess.PieceType) ([]pieceValue, error) {
				return each(predicates.UnsafePieces(b, side, taken), pieceOf), nil
			}).withDefaults(""),
		ofPiece("hasDangerLevels", "Whether every capture of a piece leaves the capturer an unsafe piece of no less value or, unless it is a queen, allows mate in one.", predicates.HasDangerLevels),
		ofPiece("isPieceTrapped", "Whether a piece is unsafe and has no safe square to go to. What an escape would capture earns no credit.", predicates.IsPieceTrapped),
		ofPiece("attackers", "The attackers of a piece, with batteries and without pinned pieces. One is listed for each capturing move, so a promoting pawn appears four times.", attackingPieces(predicates.Attackers)),
		ofPiece("defenders", "The pieces that could recapture, after the capture that leaves the fewest.", attackingPieces(predicates.Defenders)),
		ofPiece("capturers", "The pieces that could legally take a piece, given the move.", func(b *predicates.Board, sq chess.Square) []pieceValue {
			if b.At(sq).Side == b.Turn() {
				b = b.Pass()
			}
			return each(b.CapturesOn(sq), func(m predicates.Move) pieceValue { return pieceOf(b.At(m.From)) })
		}),
		function1("follow", "What a man of the position before the move has become after it: a castling rook has moved, and a pawn may have promoted. It is unknown for one that is captured.",
			aSquare, func(f *frame, sq chess.Square) (pieceValue, error) {
				if f.ply < len(f.Moves) {
					if p, ok := f.before().Follow(f.move(), sq); ok {
						return pieceOf(p), nil
					}
				}
				return pieceValue{}, inapplicable("no man from " + sq.String() + " is on the board after the move")
			}),
		function3("afterCapture", "The board after one piece legally takes another.", aBoard, aSquare.named("by"), aSquare, afterCapture),
		ofPiece("exchange", "The best run of legal captures that the opponent can start on a piece. It sees nothing that happens on other squares.", func(b *predicates.Board, sq chess.Square) exchangeValue {
			return exchangeOf(predicates.ExchangeOn(b, sq))
		}),
		ofSide("hanging", "The exchanges in which a side would lose material, pawns included, the greatest first.", func(b *predicates.Board, side chess.Color) []exchangeValue {
			return each(predicates.Hanging(b, side), exchangeOf)
		}),
		ofSide("pieces", "A side's men.", func(b *predicates.Board, side chess.Color) []pieceValue { return each(b.Pieces(side), pieceOf) }),
		ofSide("material", "What a side's men are worth, in pawns.", predicates.Material),
		ofSide("balance", "How many pawns of material a side is ahead.", predicates.Balance),
		ofSide("mobility", "How many moves a side's knights, bishops, rooks and queens have that lose no material on the spot.", func(b *predicates.Board, side chess.Color) int {
			return len(predicates.SafeMoves(b, side))
		}),
		ofBoard("isStalemate", "Whether the side to move is stalemated.", (*predicates.Board).IsStalemate),
		ofBoard("isBackRankMate", "Whether the side to move is mated along its first rank, behind its own men.", predicates.IsBackRankMate),
	)
}

func afterCapture(_ *frame, b *predicates.Board, by, sq chess.Square) (boardValue, error) {
	if b.At(sq).Side == b.Turn() {
		b = b.Pass()
	}
	captures := b.CapturesOn(sq)
	for i := len(captures) - 1; i >= 0; i-- { // a queen is the last promotion listed
		if captures[i].From == by && b.At(sq).Type != chess.King {
			return boardValue{b.Play(captures[i])}, nil
		}
	}
	return boardValue{}, inapplicable(fmt.Sprintf("nothing on %s can take on %s", by, sq))
}

func lineFunctions() []*function {
	plies := aNumber.named("plies")
	ofMover := func(name, doc string, count func(predicates.Line, chess.Color) int) *function {
		return function1(name, doc, aLine, func(f *frame, l predicates.Line) (int, error) { return count(l, f.side()), nil })
	}
	return costing(predicateCost,
		function2("head", "The first plies of a line.", aLine, plies, func(_ *frame, l predicates.Line, n float64) (lineValue, error) {
			return lineOf(l.First(int(n))), nil
		}),
		function1("endOf", "The board at the end of a line.", aLine, func(_ *frame, l predicates.Line) (boardValue, error) {
			return boardValue{l.End()}, nil
		}),
		function1("firstTaken", "The name of the piece that a line's first move captures, or \"\".", aLine, func(_ *frame, l predicates.Line) (string, error) {
			if len(l.Moves) == 0 {
				return "", nil
			}
			return predicates.Name(l.Start.Captured(l.Moves[0]).Type), nil
		}).of(pieceDomain),
		function2("materialAfter", "The pawns of material that the mover has gained since before the move, after some plies of a line and any captures that directly follow. It is negative for material given up.",
			aLine, plies, func(f *frame, l predicates.Line, n float64) (int, error) {
				return l.Settled(f.side(), int(n)) - predicates.Balance(f.before(), f.side()), nil
			}),
		ofMover("checksInARow", "How many of the mover's moves give check without a break, from the start of a line.", predicates.ChecksInARow),
		ofMover("windmillTurns", "How many discovered checks one standing piece of the mover's gives in a line's first run of checks.", predicates.WindmillTurns),
	)
}
