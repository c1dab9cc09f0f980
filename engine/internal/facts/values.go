package facts

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
)

// The records that package predicates has no type for, or none that is a struct.
type (
	board struct{ board *predicates.Board }
	score struct{ score Score }
	move  struct{ step *step }
	line  struct {
		predicates.Line
		lead  *step  // the move that led to its start, if that is known
		ply   int    // of its first move, or 0 if it is no part of the game
		score *Score // if it comes from a search
	}
	offer struct {
		predicates.Offer
		isMoved, isNew bool
	}
)

func record[V any](name, doc string, show func(V, speech.Words) string, fields ...lang.Field) *lang.Record {
	return &lang.Record{
		Name: name, Doc: doc, Go: reflect.TypeFor[V](), Fields: fields,
		Show: func(value any, words speech.Words) string { return show(as[V](value), words) },
	}
}

func records() []*lang.Record {
	return []*lang.Record{
		boardRecord(), scoreRecord(), pieceRecord(), moveRecord(), lineRecord(), exchangeRecord(), offerRecord(), lineupRecord(),
		tacticRecord(), spoilsRecord(), aimRecord(), choiceRecord(), arrowRecord(),
	}
}

func boardRecord() *lang.Record {
	r := record("board", "A position. It prints as its FEN.", func(b board, _ speech.Words) string { return b.board.FEN() },
		field("turn", "the side to move", func(b board) chess.Color { return b.board.Turn() }),
		field("inCheck", "the side to move is in check", func(b board) bool { return b.board.InCheck() }),
		field("quietPlies", "the plies since the last capture or pawn move", func(b board) int { return b.board.QuietPlies() }),
	)
	r.Trace = func(any) string { return "" }
	r.JSON = func(value any) any { return as[board](value).board.FEN() }
	return r
}

func scoreRecord() *lang.Record {
	isMate := func(s score) bool { _, ok := s.score.Mate(); return ok }
	r := record("score", "How good a position is for the mover. It prints as +1.25 or mate in 3.",
		func(s score, words speech.Words) string { return s.score.In(words) },
		field("cp", "centipawns; a mate is 100000 less its distance, so scores compare by this field",
			func(s score) int { return int(s.score) }),
		field("mate", "moves to mate, negative when being mated; 0 without a mate, and for checkmate itself",
			func(s score) int { moves, _ := s.score.Mate(); return moves }),
		field("isMate", "either side has a forced mate", isMate),
		field("mating", "the mover has a forced mate", func(s score) bool { return isMate(s) && s.score > 0 }),
		field("mated", "the opponent has a forced mate", func(s score) bool { return isMate(s) && s.score < 0 }),
	)
	r.JSON = func(value any) any { return as[score](value).score }
	return r
}

func showPiece(p predicates.Piece, words speech.Words) string {
	return words.Say("pieceOn", "{square}", squareName(p.Square), "{piece}", words.Say(predicates.Name(p.Type)))
}

func pieceRecord() *lang.Record {
	type piece = predicates.Piece
	return record("piece", "A man on a square. It prints as queen on b6.", showPiece,
		field("name", "pawn, knight, bishop, rook, queen or king", func(p piece) chess.PieceType { return p.Type }),
		field("side", "white or black", func(p piece) chess.Color { return p.Side }),
		field("square", "where it stands", func(p piece) chess.Square { return p.Square }),
		field("value", "its worth in pawns; 1000 for a king", func(p piece) int { return predicates.Value(p.Type) }),
	)
}

func lineRecord() *lang.Record {
	r := record("line", "A run of moves. It prints as SAN.", func(l line, words speech.Words) string { return words.Moves(l.String()) },
		field("first", `the first move in SAN, or ""`, func(l line) san { return san(l.First(1).String()) }),
		field("moves", "the moves in SAN", func(l line) []san { return lists.Map(l.SAN(), func(s string) san { return san(s) }) }),
		uncertainField("numbered", "the moves as a book writes them, in the rule file's letters: 17...Be6 18.Bxb6",
			func(m *Moment, l line) (string, error) {
				return m.OwnWords.Moves(l.Numbered()), nil
			}),
		field("steps", "the moves as values, to loop over", line.steps),
		uncertainField("score", "the score of the search that it comes from, for the mover", func(_ *Moment, l line) (Score, error) {
			if l.score == nil {
				return 0, lang.Inapplicable("the line comes from no search")
			}
			return *l.score, nil
		}),
		field("plies", "how many moves there are", func(l line) int { return len(l.Moves) }),
		field("start", "the position that it starts from", func(l line) *predicates.Board { return l.First(0).End() }),
	)
	r.JSON = func(value any) any { return as[line](value).SAN() }
	r.Trace = func(value any) string {
		if l := as[line](value); l.score != nil {
			return strings.TrimSpace(l.String() + " (" + l.score.In(nil) + ")")
		}
		return r.Show(value, nil)
	}
	return r
}

// victimOf is no piece on no square for an exchange without captures.
func victimOf(e predicates.Exchange) predicates.Piece {
	if len(e.Moves) == 0 {
		return predicates.Piece{Square: chess.NoSquare}
	}
	return e.Victim()
}

func showGain(l predicates.Line, gain int, words speech.Words) string {
	return strings.TrimSpace(fmt.Sprintf("%s (%+d)", words.Moves(l.String()), gain))
}

func exchangeRecord() *lang.Record {
	type exchange = predicates.Exchange
	show := func(e exchange, words speech.Words) string { return showGain(e.Line, e.Gain, words) }
	return record("exchange", "The best run of captures on one square.", show,
		field("name", "the piece that is taken first", func(e exchange) chess.PieceType { return victimOf(e).Type }),
		field("square", "where it stands", func(e exchange) chess.Square { return victimOf(e).Square }),
		field("gain", "the pawns that the side capturing first comes out ahead; 0 if no capture is legal",
			func(e exchange) int { return e.Gain }),
		field("line", "the captures", func(e exchange) predicates.Line { return e.Line }),
	)
}

func offerRecord() *lang.Record {
	r := record("offer", "Material that a move leaves to be taken.",
		func(o offer, words speech.Words) string { return showPiece(o.Victim(), words) },
		field("name", "the piece on offer", func(o offer) chess.PieceType { return o.Victim().Type }),
		field("square", "where it stands after the move", func(o offer) chess.Square { return o.Victim().Square }),
		field("value", "its worth in pawns", func(o offer) int { return predicates.Value(o.Victim().Type) }),
		field("net", "the pawns lost in the exchange on its square, less what the move captured", func(o offer) int { return o.Net }),
		field("isMoved", "it is the piece that moved", func(o offer) bool { return o.isMoved }),
		field("isNew", "the opponent could not already have won it there on their last turn", func(o offer) bool { return o.isNew }),
		field("wasHanging", "it was under threat before the move", func(o offer) bool { return o.WasHanging }),
		field("wasTrapped", "no move would have saved it, or got its value", func(o offer) bool { return o.WasTrapped }),
		field("line", "the captures that collect it", func(o offer) predicates.Line { return o.Line }),
	)
	r.Trace = func(value any) string { return r.Show(value, nil) + ", net " + strconv.Itoa(as[offer](value).Net) }
	return r
}

func lineupRecord() *lang.Record {
	type lineup = predicates.Lineup
	show := func(row lineup, words speech.Words) string {
		return text.List([]string{showPiece(row.Attacker, words), showPiece(row.Front, words), showPiece(row.Behind, words)},
			words.Say("and"))
	}
	return record("lineup", "Three men in a row.", show,
		field("attacker", "the bishop, rook or queen at one end", func(row lineup) predicates.Piece { return row.Attacker }),
		field("front", "the piece in the middle", func(row lineup) predicates.Piece { return row.Front }),
		field("behind", "the piece at the far end", func(row lineup) predicates.Piece { return row.Behind }),
	)
}
