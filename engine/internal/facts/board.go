package facts

import (
	"fmt"
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

func occupied(b *predicates.Board, sq chess.Square) error {
	if b.At(sq).Type == chess.NoPieceType {
		return lang.Inapplicable("there is no piece on " + sq.String())
	}
	return nil
}

// ofPiece declares a question about the piece on a square.
func ofPiece[R any](name, doc string, ask func(*predicates.Board, chess.Square) R) Declaration {
	return Function2(name, doc, func(_ *Moment, b *predicates.Board, sq chess.Square) (answer R, err error) {
		if err := occupied(b, sq); err != nil {
			return answer, err
		}
		return ask(b, sq), nil
	})
}

func attackingPieces(
	list func(*predicates.Board, chess.Square) []predicates.Attack,
) func(*predicates.Board, chess.Square) []predicates.Piece {
	return func(b *predicates.Board, sq chess.Square) []predicates.Piece {
		return lists.Map(list(b, sq), func(a predicates.Attack) predicates.Piece { return b.At(a.From) })
	}
}

func boardFunctions() []Declaration {
	return []Declaration{
		Function3("isPieceSafe", "Whether a piece is adequately protected, by WintrChess's count of attackers and defenders. Given "+
			"what the last move took, a rook that can be had for a minor piece is safe just after its side has taken one.",
			func(_ *Moment, b *predicates.Board, sq chess.Square, taken chess.PieceType) (bool, error) {
				return predicates.IsPieceSafe(b, sq, taken), occupied(b, sq)
			}).named("", "", "taken").withDefaults(""),
		pure3("unsafePieces", "A side's knights, bishops, rooks and queens that are not safe. Given what the last move took, only "+
			"those worth more than that.",
			predicates.UnsafePieces).named("", "", "taken").withDefaults(""),
		ofPiece("hasDangerLevels", "Whether every capture of a piece leaves the capturer an unsafe piece of no less value or, unless "+
			"it is a queen, allows mate in one.", predicates.HasDangerLevels),
		ofPiece("isPieceTrapped",
			"Whether a piece is unsafe and has no safe square to go to. What an escape would capture earns no credit.",
			predicates.IsPieceTrapped),
		ofPiece("attackers", "The attackers of a piece, with batteries and without pinned pieces. One is listed for each capturing "+
			"move, so a promoting pawn appears four times.", attackingPieces(predicates.Attackers)),
		ofPiece("defenders", "The pieces that could recapture, after the capture that leaves the fewest.",
			attackingPieces(predicates.Defenders)),
		ofPiece("capturers", "The pieces that could legally take a piece, given the move.",
			func(b *predicates.Board, sq chess.Square) []predicates.Piece {
				b = againstPiece(b, sq)
				return lists.Map(b.CapturesOn(sq), func(m predicates.Move) predicates.Piece { return b.At(m.From) })
			}),
		Function2("follow", "What a man has become after a move, by default the played one: a castling rook has moved, and a pawn may "+
			"have promoted. It is unknown for one that is captured.",
			follow).withDefaults(move{}),
		Function3("afterCapture", "The board after one piece legally takes another.", afterCapture).named("", "by"),
		ofPiece("exchange",
			"The best run of legal captures that the opponent can start on a piece. It sees nothing that happens on other squares.",
			predicates.ExchangeOn),
		pure2("hanging", "The exchanges in which a side would lose material, pawns included, the greatest first.", predicates.Hanging),
		Function1("legalMoves", "The moves of the side to move.",
			func(m *Moment, b *predicates.Board) ([]move, error) { return m.legalMoves(b), nil }),
		pure2("pieces", "A side's men.", (*predicates.Board).Pieces),
		pure2("material", "What a side's men are worth, in pawns.", predicates.Material),
		pure2("balance", "How many pawns of material a side is ahead.", predicates.Balance),
		pure2("mobility", "How many moves a side's knights, bishops, rooks and queens have that lose no material on the spot.",
			func(b *predicates.Board, side chess.Color) int {
				return len(predicates.SafeMoves(b, side))
			}),
		ofPiece("isPinned", "Whether a piece is pinned to its king.", tactics.IsPinned),
		ofPiece("freedom", "How many such moves one piece has.", func(b *predicates.Board, sq chess.Square) int {
			return len(slices.DeleteFunc(predicates.SafeMoves(b, b.At(sq).Side), func(m predicates.Move) bool { return m.From != sq }))
		}),
		pure1("isStalemate", "Whether the side to move is stalemated.", (*predicates.Board).IsStalemate),
		pure1("isBackRankMate", "Whether the side to move is mated along its first rank, behind its own men.", predicates.IsBackRankMate),
	}
}

// againstPiece gives the move to the opponent of the piece on a square.
func againstPiece(b *predicates.Board, sq chess.Square) *predicates.Board {
	if b.At(sq).Side == b.Turn() {
		return b.Pass()
	}
	return b
}

func follow(m *Moment, sq chess.Square, across move) (predicates.Piece, error) {
	if across.step == nil && m.hasMove() {
		across.step = m.step()
	}
	if across.step != nil {
		if p, ok := across.step.before.Follow(across.step.Move, sq); ok {
			return p, nil
		}
	}
	return predicates.Piece{}, lang.Inapplicable("no man from " + sq.String() + " is on the board after the move")
}

func afterCapture(_ *Moment, b *predicates.Board, by, sq chess.Square) (*predicates.Board, error) {
	b = againstPiece(b, sq)
	for _, capture := range slices.Backward(b.CapturesOn(sq)) { // a queen is the last promotion listed
		if capture.From == by && b.At(sq).Type != chess.King {
			return b.Play(capture), nil
		}
	}
	return nil, lang.Inapplicable(fmt.Sprintf("nothing on %s can take on %s", by, sq))
}
