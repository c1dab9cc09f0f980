package facts

import (
	"reflect"
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
)

// An Arrow leads from one square to another.
type Arrow struct{ From, To chess.Square }

func shapeFunctions() []Declaration {
	return []Declaration{
		pure2("arrow", "An arrow between two squares, for a rule's `arrows`.",
			func(from, to chess.Square) Arrow { return Arrow{from, to} }).named("from", "to"),
	}
}

func arrowRecord() *lang.Record {
	return record("arrow", "An arrow on the board. It prints as b5-c7.",
		func(a Arrow, _ speech.Words) string { return squareName(a.From) + "-" + squareName(a.To) },
		field("from", "where it starts", func(a Arrow) chess.Square { return a.From }),
		field("to", "where it points", func(a Arrow) chess.Square { return a.To }),
	)
}

// A Reader gets values of one Go type from the expressions of a rule.
type Reader[T any] struct {
	// Parameter is what such an expression is compiled for.
	Parameter *lang.Parameter
}

// Read evaluates expressions, and passes over those that are nil or unknown.
func (r Reader[T]) Read(f *lang.Frame, expressions ...*lang.Expression) (all []T, err error) {
	for _, e := range expressions {
		if e == nil {
			continue
		}
		switch value, err := e.As(f, r.Parameter); {
		case err == nil:
			all = append(all, as[[]T](value)...)
		case !lang.IsUnknown(err):
			return nil, err
		}
	}
	return all, nil
}

// The readers. Each also takes a list of what it takes.
var (
	Squares = readerOf("squares, pieces or a tactic", squaresOf, lang.Text.Go,
		reflect.TypeFor[predicates.Piece](), reflect.TypeFor[offer](), reflect.TypeFor[predicates.Exchange](), reflect.TypeFor[tactic]())
	Arrows = readerOf("arrows, moves, a line or a tactic", arrowsOf,
		reflect.TypeFor[Arrow](), reflect.TypeFor[move](), reflect.TypeFor[line](), reflect.TypeFor[tactic]())
	Lines = readerOf("a line", func(value any) ([]predicates.Line, bool) {
		l, ok := value.(line)
		return []predicates.Line{l.Line}, ok
	}, reflect.TypeFor[line]())
	Tactics = readerOf("a tactic's name", func(value any) ([]string, bool) {
		name, ok := value.(string)
		return []string{name}, ok && (name == "" || slices.Contains(tacticNames(), name))
	}, lang.Text.Go)
)

func readerOf[T any](kind string, one func(any) ([]T, bool), types ...reflect.Type) Reader[T] {
	accepts := func(t reflect.Type) bool {
		if t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		return t.Kind() == reflect.Interface || slices.Contains(types, t)
	}
	convert := func(value any) (any, bool) {
		list := reflect.ValueOf(value)
		if list.Kind() != reflect.Slice {
			return one(value)
		}
		var all []T
		for _, item := range list.Seq2() {
			some, ok := one(item.Interface())
			if !ok {
				return nil, false
			}
			all = append(all, some...)
		}
		return all, true
	}
	return Reader[T]{&lang.Parameter{Kind: kind, Accepts: accepts, Convert: convert}}
}

func squaresOf(value any) ([]chess.Square, bool) {
	if t, ok := value.(tactic); ok {
		return t.Squares, true
	}
	name, ok := squareParameter.Convert(value)
	if !ok {
		return nil, name == "" // such as the square of a capture that was none
	}
	sq, _ := predicates.ParseSquare(as[string](name))
	return []chess.Square{sq}, true
}

// arrowsOf draws a line as the moves of the side that starts it, and a tactic as the
// attacks among its men.
func arrowsOf(value any) (arrows []Arrow, ok bool) {
	switch v := value.(type) {
	case Arrow:
		arrows = []Arrow{v}
	case move:
		arrows = []Arrow{{v.step.From, v.step.To}}
	case line:
		for i := 0; i < len(v.Moves); i += 2 {
			arrows = append(arrows, Arrow{v.Moves[i].From, v.Moves[i].To})
		}
	case tactic:
		side, after := v.move.step.side(), v.move.step.after
		for _, target := range v.Pieces {
			for _, attacker := range predicates.Controllers(after, target.Square, side) {
				if target.Side != side && after.At(target.Square) == target && slices.Contains(v.Pieces, attacker) {
					arrows = append(arrows, Arrow{attacker.Square, target.Square})
				}
			}
		}
	default:
		return nil, false
	}
	return arrows, true
}
