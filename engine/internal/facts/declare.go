package facts

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/kibitz/kibitz/engine/internal/lang"
)

// A Declaration is a fact or a function, with its doc. The checker, the help and the
// reference page all come from it.
type Declaration struct {
	fact     *lang.Fact
	function *lang.Function
	note     string // further sentences for the reference
	unlisted bool
}

func momentOf(f *lang.Frame) *Moment { return f.Subject.(*Moment) } //nolint:forcetypeassert // frames have no other subject

// Fact declares a fact about the move that may be unknown. Its doc is a phrase that can
// stand in a sentence.
func Fact[T any](name, doc string, compute func(*Moment) (T, error)) Declaration {
	t, out := resultOf[T]()
	return Declaration{fact: &lang.Fact{Name: name, Doc: doc, Type: t, Needs: NeedMove, Compute: func(f *lang.Frame) (any, error) {
		return out(compute(momentOf(f)))
	}}}
}

// certain declares a fact about the move that always has a value.
func certain[T any](name, doc string, compute func(*Moment) T) Declaration {
	return Fact(name, doc, func(m *Moment) (T, error) { return compute(m), nil })
}

func (d Declaration) of(domain lang.Domain) Declaration    { d.fact.Domain = domain; return d }
func (d Declaration) needing(needs lang.Needs) Declaration { d.fact.Needs = needs; return d }
func (d Declaration) noting(note string) Declaration       { d.note = note; return d }

// ofPosition marks a fact that needs no move.
func (d Declaration) ofPosition() Declaration { return d.needing(0) }

// predicateCost is the work of asking something of a board or a line.
const predicateCost = 200

func function(name, doc string, result lang.Type, call func(*Moment, []any) (any, error), params ...lang.Parameter) Declaration {
	fn := &lang.Function{Name: name, Doc: doc, Params: params, Result: result, Cost: 1}
	fn.Call = func(f *lang.Frame, args []any) (any, error) { return call(momentOf(f), args) }
	if slices.ContainsFunc(params, func(p lang.Parameter) bool {
		return p.Go == reflect.TypeFor[board]() || p.Go == reflect.TypeFor[line]()
	}) {
		fn.Cost = predicateCost
	}
	return Declaration{function: fn}
}

// Function1 declares a function of one argument. Its doc is a whole sentence.
func Function1[A, R any](name, doc string, call func(*Moment, A) (R, error)) Declaration {
	t, out := resultOf[R]()
	a := argumentOf[A]()
	return function(name, doc, t, func(m *Moment, args []any) (any, error) { return out(call(m, a.read(args[0]))) }, a.Parameter)
}

// Function2 declares a function of two arguments.
func Function2[A, B, R any](name, doc string, call func(*Moment, A, B) (R, error)) Declaration {
	t, out := resultOf[R]()
	a, b := argumentOf[A](), argumentOf[B]()
	return function(name, doc, t, func(m *Moment, args []any) (any, error) {
		return out(call(m, a.read(args[0]), b.read(args[1])))
	}, a.Parameter, b.Parameter)
}

// Function3 declares a function of three arguments.
func Function3[A, B, C, R any](name, doc string, call func(*Moment, A, B, C) (R, error)) Declaration {
	t, out := resultOf[R]()
	a, b, c := argumentOf[A](), argumentOf[B](), argumentOf[C]()
	return function(name, doc, t, func(m *Moment, args []any) (any, error) {
		return out(call(m, a.read(args[0]), b.read(args[1]), c.read(args[2])))
	}, a.Parameter, b.Parameter, c.Parameter)
}

// pure1, pure2 and pure3 declare functions that need only their arguments, and always
// have an answer.

func pure1[A, R any](name, doc string, call func(A) R) Declaration {
	return Function1(name, doc, func(_ *Moment, a A) (R, error) { return call(a), nil })
}

func pure2[A, B, R any](name, doc string, call func(A, B) R) Declaration {
	return Function2(name, doc, func(_ *Moment, a A, b B) (R, error) { return call(a, b), nil })
}

func pure3[A, B, C, R any](name, doc string, call func(A, B, C) R) Declaration {
	return Function3(name, doc, func(_ *Moment, a A, b B, c C) (R, error) { return call(a, b, c), nil })
}

// named gives a function's parameters other names than those of their types. One that is
// "" keeps its own.
func (d Declaration) named(names ...string) Declaration {
	for i, name := range names {
		d.function.Params[i].Name = cmp.Or(name, d.function.Params[i].Name)
	}
	return d
}

func (d Declaration) withDefaults(values ...any) Declaration { d.function.Defaults = values; return d }
func (d Declaration) restyling() Declaration                 { d.function.Restyles = true; return d }

// field declares a field of the values of type V.
func field[V, T any](name, doc string, get func(V) T) lang.Field {
	return uncertainField(name, doc, func(_ *Moment, owner V) (T, error) { return get(owner), nil })
}

func uncertainField[V, T any](name, doc string, get func(*Moment, V) (T, error)) lang.Field {
	t, out := resultOf[T]()
	return lang.Field{Name: name, Doc: doc, Type: t, Get: func(f *lang.Frame, owner any) (any, error) {
		return out(get(momentOf(f), as[V](owner)))
	}}
}

// as unboxes a value whose type the rule language has checked.
func as[T any](value any) T { return value.(T) } //nolint:forcetypeassert // see above
