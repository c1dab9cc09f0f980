package facts

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
)

const movesIntro = "A move is a value, with the same fields wherever it comes from: `move`, `previous`, `lastOwn`, `next`, an item of " +
	"`game.moves` or of a line's `steps`. So `move.piece` has its like in `previous.piece` and `line.top.steps[0].piece`."

var (
	errNoPrevious = lang.Inapplicable("there is no previous move")
	errNoNext     = lang.Inapplicable("no next move is known")
	errNoOffer    = lang.Inapplicable("the move offers nothing")
	errNotPlayed  = lang.Inapplicable("only the played move is searched for that")
	errNoPly      = lang.Inapplicable("the line is no part of the game")
)

// A moveField is a field of every move, and so a fact of each that has a name.
type moveField struct {
	lang.Field
	note string
}

func (f moveField) noting(note string) moveField { f.note = note; return f }

func ofStep[T any](name, doc string, get func(*step) T) moveField {
	return moveField{Field: field(name, doc, func(m move) T { return get(m.step) })}
}

func ofStepIn[T any](name, doc string, get func(*Moment, *step) (T, error)) moveField {
	return moveField{Field: uncertainField(name, doc, func(m *Moment, owner move) (T, error) { return get(m, owner.step) })}
}

// ofPlayed declares a field that needs the searches of the move that is being judged.
func ofPlayed[T any](name, doc string, get func(*Moment) (T, error)) moveField {
	return ofStepIn(name, doc, func(m *Moment, s *step) (value T, err error) {
		if !m.isPlayed(s) {
			return value, errNotPlayed
		}
		return get(m)
	})
}

func ofMove[T any](name, doc string, get func(*predicates.Board, predicates.Move) T) moveField {
	return ofStep(name, doc, func(s *step) T { return get(s.before, s.Move) })
}

func moveFields() []moveField {
	const ifNone = "It is empty if there is none."
	captured := func(s *step) predicates.Piece { return s.before.Captured(s.Move) }
	return []moveField{
		ofStep("san", "the move", func(s *step) san { return san(s.before.SAN(s.Move)) }),
		ofStep("uci", "the move in UCI notation", func(s *step) string { return s.String() }),
		ofStepIn("numbered", "the move with its number", func(m *Moment, s *step) (string, error) {
			return m.OwnWords.Moves(predicates.Numbered(s.before, s.Move)), nil
		}).noting("It reads 17...Be6, in the rule file's letters."),
		ofStep("side", "the mover", (*step).side),
		ofStep("opponent", "the opponent", func(s *step) chess.Color { return s.side().Other() }),
		ofStep("number", "the move number", func(s *step) int { return s.before.MoveNumber() }),
		ofStepIn("ply", "the ply", plyOf).noting("It counts from 1 at the game's first move."),
		ofStep("board", "the position before the move", func(s *step) *predicates.Board { return s.before }),
		ofStep("after", "the position after the move", func(s *step) *predicates.Board { return s.after }),
		ofStepIn("previous", "the move before it", func(_ *Moment, s *step) (move, error) { return earlier(s, 1) }),
		ofStep("from", "the square moved from", func(s *step) chess.Square { return s.From }),
		ofStep("to", "the square moved to", (*step).landing).
			noting("For castling it is where the king lands, also in Chess960."),
		ofStep("piece", "the piece moved", func(s *step) chess.PieceType { return s.before.At(s.From).Type }),
		ofStep("captured", "the piece captured", func(s *step) chess.PieceType { return captured(s).Type }).noting(ifNone),
		ofStep("promotion", "the piece promoted to", func(s *step) chess.PieceType { return s.Promotion }).noting(ifNone),
		ofStep("capturedOn", "the square of the piece captured", func(s *step) chess.Square { return captured(s).Square }).
			noting("It differs from `move.to` only for en passant."),
		ofMove("won", "the material that the move captures, or gains by promoting", (*predicates.Board).MaterialWon),
		ofStep("isCapture", "the move captures", func(s *step) bool { return captured(s).Type != chess.NoPieceType }),
		ofStep("isPromotion", "the move promotes", func(s *step) bool { return s.Promotion != chess.NoPieceType }),
		ofMove("isCastling", "the move castles", (*predicates.Board).IsCastling),
		ofStep("isCheck", "the move gives check", func(s *step) bool { return s.after.InCheck() }),
		ofStep("isCheckmate", "the move gives checkmate", func(s *step) bool { return s.after.IsCheckmate() }),
		ofStep("isStalemate", "the move gives stalemate", func(s *step) bool { return s.after.IsStalemate() }),
		ofStep("inCheck", "the mover was in check", func(s *step) bool { return s.before.InCheck() }),
		ofStep("choices", "the number of legal moves", func(s *step) int { return len(s.before.LegalMoves()) }),
		ofStep("isRecapture", "the move is a recapture", func(s *step) bool {
			return s.previous != nil && predicates.IsRecapture(s.previous.before, s.previous.Move, s.Move)
		}).noting("It is false if the previous move is not known."),
		ofStep("isBook", "the move reaches a position of opening theory", (*step).isBook),
		ofStepIn("nag", "the move's own mark in the game", (*Moment).nag).
			noting("It is a NAG: 1 for !, 2 for ?, 3 for !!, 4 for ??, 5 for !?, 6 for ?!, and 0 for none. Of several it is the lowest."),
		ofMove("hasTwin", "a second piece of the same kind could go to the same square", predicates.HasTwin),
		ofStep("repetitions", "the number of times the position after the move has occurred", (*step).repetitions),

		ofStepIn("offers", "what the move leaves to be taken", func(m *Moment, s *step) ([]offer, error) { return m.offersOf(s), nil }).
			noting("Any square counts, and so do pawns. It goes by static exchange, net of what the move captured, so an even trade " +
				"offers nothing. New offers come first, then the greatest."),
		ofStepIn("offer", "the main offer", (*Moment).mainOffer).noting("It is the first of `move.offers`, and unknown if there is none."),
		ofStep("unavoidableLoss", "the material that every legal move would leave to be taken",
			func(s *step) int { return predicates.UnavoidableLoss(s.before) }).
			noting("It is above 0 for a player who is forked or skewered, or has a piece trapped."),
		ofStep("denies", "the number of safe piece moves that the move takes from the opponent",
			func(s *step) int { return len(predicates.Denied(s.before, s.Move)) }),
		ofStep("aims", "what the move plainly does", (*step).aims).
			noting("The most telling comes first. It goes by the board alone, and does not say that the move is good."),
		ofMove("forks", "the pieces that the move forks", predicates.Forked).
			noting("It holds two or more, or none. Pawns are no targets, and the forking piece must be safe."),
		ofMove("pins", "the pins that the move sets up", predicates.Pins),
		ofMove("skewers", "the skewers that the move sets up", predicates.Skewers),
		ofMove("discoveries", "the attacks that the move uncovers", predicates.Discoveries).
			noting("`front` is the moved piece on its old square, and `behind` the target."),

		ofStepIn("isTop", "the move is the chess engine's first choice", (*Moment).isTop).
			noting("It is known for a move from the position before `move`, `previous` or `next`."),
		ofPlayed("rank", "the move's rank", func(m *Moment) (int, error) { return m.rank(ProbeTop, ProbeSecond) }).
			noting("It is 1, 2, or 3 for anything lower, and known for the played move only."),
		ofPlayed("hasSecond", "there is a second line", (*Moment).hasSecond).noting("It is known for the played move only."),
	}
}

func plyOf(_ *Moment, s *step) (int, error) {
	if s.ply == 0 {
		return 0, errNoPly
	}
	return s.ply, nil
}

func (m *Moment) nag(s *step) (int, error) {
	if s.ply < 1 || s.ply > len(m.steps) || s != &m.steps[s.ply-1] {
		return 0, errNoPly
	}
	return m.NAGs[s.ply-1], nil
}

func (m *Moment) next() (move, error) {
	if !m.IsFinished || m.Ply+1 == len(m.steps) || m.IsPass(m.Ply+1) {
		return move{}, errNoNext
	}
	return move{&m.steps[m.Ply+1]}, nil
}

// earlier is the move so many plies before a step, which may be nil.
func earlier(s *step, plies int) (move, error) {
	for ; s != nil && plies > 0; plies-- {
		s = s.previous
	}
	if s == nil {
		return move{}, errNoPrevious
	}
	return move{s}, nil
}

func (m *Moment) mainOffer(s *step) (offer, error) {
	if offers := m.offersOf(s); len(offers) > 0 {
		return offers[0], nil
	}
	return offer{}, errNoOffer
}

func moveRecord() *lang.Record {
	show := func(m move, words speech.Words) string { return words.Moves(m.step.before.SAN(m.step.Move)) }
	r := record("move", "A move. Its fields are those of `move`, above. It prints as SAN.", show,
		lists.Map(moveFields(), func(f moveField) lang.Field { return f.Field })...)
	r.JSON = func(value any) any { return r.Show(value, nil) }
	return r
}

func moveFacts() []Declaration {
	played := certain("move", "the move", func(m *Moment) move { return move{m.step()} })
	previous := Fact("previous", "the opponent's last move", func(m *Moment) (move, error) { return earlier(m.lead(m.Ply), 0) }).
		ofPosition()
	lastOwn := Fact("lastOwn", "the mover's own last move", func(m *Moment) (move, error) { return earlier(m.lead(m.Ply), 1) }).ofPosition()
	next := Fact("next", "the opponent's reply in the game", (*Moment).next).
		noting("It is unknown for the last move, for one that is judged alone, and under `--live`.")
	declarations := []Declaration{played, previous, lastOwn, next}
	// As facts of their own, these fields are worked out once, and traced by name.
	listed := map[string]string{"previous.san": previous.fact.Doc, "previous.won": "the material that the opponent's last move won"}
	for _, owner := range []*lang.Fact{played.fact, previous.fact, lastOwn.fact, next.fact} {
		for _, field := range moveFields() {
			d := Declaration{
				note: field.note,
				fact: &lang.Fact{Name: owner.Name + "." + field.Name, Doc: field.Doc, Type: field.Type, Needs: owner.Needs},
			}
			d.fact.Compute = func(f *lang.Frame) (any, error) {
				value, err := owner.Compute(f)
				if err != nil {
					return nil, err
				}
				return field.Get(f, value)
			}
			if owner != played.fact {
				d.fact.Doc = listed[d.fact.Name]
				d.unlisted = d.fact.Doc == ""
			}
			declarations = append(declarations, d)
		}
	}
	return declarations
}
