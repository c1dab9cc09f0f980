package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
)

// A Vocabulary is all that rules can read and call. The zero value is the standard one.
// A program adds its own with [Vocabulary.With], and gives the result to a [Loader].
type Vocabulary struct{ own *facts.Vocabulary }

func (v Vocabulary) get() *facts.Vocabulary {
	if v.own == nil {
		return facts.Standard()
	}
	return v.own
}

// With returns the vocabulary with further facts and predicates. Each takes the place of
// any of its name, so a name that kibitz gains later breaks no program.
func (v Vocabulary) With(declarations ...Declaration) (Vocabulary, error) {
	wider, err := v.get().With(lists.Map(declarations, func(d Declaration) facts.Declaration { return d.declaration })...)
	return Vocabulary{wider}, err
}

// Reference documents every fact, function and kind of value.
func (v Vocabulary) Reference() []Topic { return v.get().Reference() }

// Reference documents the standard vocabulary.
func Reference() []Topic { return Vocabulary{}.Reference() }

// A Declaration is a fact or a predicate with its name and doc.
//
// Its Go function must depend on nothing but its arguments, and be safe for concurrent
// use. It returns an error that wraps [ErrUnknown] if it has no value. Any other error is
// a fault of the rule that asked, and costs that game its review.
type Declaration struct{ declaration facts.Declaration }

// Operand is a type that a predicate can take. A rule file writes a square, a side and a
// kind of piece as text, and may give a piece in place of its square.
type Operand interface {
	bool | int | float64 | string | Score |
		*predicates.Board | predicates.Line | predicates.Piece | chess.Square | chess.Color | chess.PieceType
}

// Answer is a type that a fact or a predicate can give.
type Answer interface {
	Operand | []int | []float64 | []string | []predicates.Piece
}

// Fact declares something that rules can read of each move, such as "club.isRated". It is
// worked out when a rule first reads it. Its doc is a phrase: "the game is rated".
func Fact[T Answer](name, doc string, compute func(Subject) (T, error)) Declaration {
	return Declaration{facts.Fact(name, doc, func(m *facts.Moment) (T, error) { return outcome(compute(Subject{m})) })}
}

// Predicate1 declares a function of one argument. Its doc is a sentence.
func Predicate1[A Operand, R Answer](name, doc string, call func(A) (R, error)) Declaration {
	return Declaration{facts.Function1(name, doc, func(_ *facts.Moment, a A) (R, error) { return outcome(call(a)) })}
}

// Predicate2 declares a function of two arguments.
func Predicate2[A, B Operand, R Answer](name, doc string, call func(A, B) (R, error)) Declaration {
	return Declaration{facts.Function2(name, doc, func(_ *facts.Moment, a A, b B) (R, error) { return outcome(call(a, b)) })}
}

// Predicate3 declares a function of three arguments.
func Predicate3[A, B, C Operand, R Answer](name, doc string, call func(A, B, C) (R, error)) Declaration {
	return Declaration{facts.Function3(name, doc, func(_ *facts.Moment, a A, b B, c C) (R, error) { return outcome(call(a, b, c)) })}
}

func outcome[T any](value T, err error) (T, error) {
	if u, ok := errors.AsType[*lang.Unknown](err); ok { // from a search
		return value, u
	} else if errors.Is(err, ErrUnknown) {
		return value, lang.Lacking(err)
	}
	return value, err
}

// A Subject is the move that a fact is asked about. It is valid during that call only.
type Subject struct{ moment *facts.Moment }

// Context is that of the review.
func (s Subject) Context() context.Context { return s.moment.Context }

// Game is the game up to and including the move. Its maps must not be changed.
func (s Subject) Game() Game {
	game := s.moment.Game
	game.Moves = slices.Clip(game.Moves[:s.moment.Ply+1])
	return game
}

// Board is the position before the move.
func (s Subject) Board() *predicates.Board { return s.moment.Board() }

// Move is the move.
func (s Subject) Move() predicates.Move { return s.moment.Moves[s.moment.Ply] }

// Search runs one of the move's searches, and gives the mover's score with the line. Its
// error wraps [ErrUnknown] if there is no answer, and can be returned as it is.
func (s Subject) Search(probe Probe) (Score, predicates.Line, error) {
	found, err := s.moment.Search(probe)
	if lang.IsUnknown(err) {
		err = errors.Join(err, ErrUnknown)
	}
	return found.Score, found.Line, err
}
