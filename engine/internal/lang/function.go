package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A function is a predicate or helper that an expression can call.
type function struct {
	name, doc string
	params    []parameter
	defaults  []any // for the last parameters, which may be left out
	result    reflect.Type
	cost      int // in units of work
	domain    domain
	call      func(f *frame, args []any) (any, error)
}

// A parameter says what an argument may be.
type parameter struct {
	name    string
	kind    string // for messages
	domain  domain
	accepts func(reflect.Type) bool
}

// An argument is a parameter with the conversion to its Go type.
type argument[T any] struct {
	parameter
	convert func(any) (T, bool)
}

func (a argument[T]) named(name string) argument[T] { a.name = name; return a }

func (a argument[T]) read(value any) (T, error) {
	converted, ok := a.convert(value)
	if !ok && (value == nil || value == "" || isType[exchangeValue](reflect.TypeOf(value))) {
		return converted, inapplicable("there is no " + a.name) // such as the square of an exchange without captures
	} else if !ok {
		return converted, fmt.Errorf("%s must be %s, and is %.40q", a.name, a.kind, show(value))
	}
	return converted, nil
}

func isType[T any](t reflect.Type) bool { return t == reflect.TypeFor[T]() }
func isNumber(t reflect.Type) bool      { return isType[int](t) || isType[float64](t) }

func toNumber(value any) (float64, bool) {
	if n, ok := value.(int); ok {
		return float64(n), true
	}
	x, ok := value.(float64)
	return x, ok
}

// placeIn finds a text among the values of a domain.
func placeIn(d domain, value any) int {
	name, _ := value.(string)
	return slices.Index(fixedDomains[d], name)
}

var (
	aBoard = argument[*predicates.Board]{parameter{"board", "a board", "", isType[boardValue]}, func(v any) (*predicates.Board, bool) {
		b, ok := v.(boardValue)
		return b.board, ok
	}}
	aLine = argument[predicates.Line]{parameter{"line", "a line", "", isType[lineValue]}, func(v any) (predicates.Line, bool) {
		l, ok := v.(lineValue)
		return l.line, ok
	}}
	aNumber = argument[float64]{parameter{"x", "a number", "", isNumber}, toNumber}
	aText   = argument[string]{parameter{"text", "a text", "", isType[string]}, func(v any) (string, bool) {
		s, ok := v.(string)
		return s, ok
	}}
	aSide = argument[chess.Color]{parameter{"side", "white or black", sideDomain, isType[string]}, func(v any) (chess.Color, bool) {
		i := placeIn(sideDomain, v)
		return chess.White + chess.Color(i), i >= 0
	}}
	aPieceName = argument[chess.PieceType]{parameter{"piece", "a piece's name", pieceDomain, isType[string]}, func(v any) (chess.PieceType, bool) {
		i := placeIn(pieceDomain, v)
		return chess.King + chess.PieceType(i), i >= 0 || v == ""
	}}
	aSquare = argument[chess.Square]{
		parameter{"square", "a square or a piece", squareDomain, func(t reflect.Type) bool {
			return isType[string](t) || isType[pieceValue](t) || isType[offerValue](t) || isType[exchangeValue](t)
		}},
		func(v any) (chess.Square, bool) {
			name, _ := v.(string)
			switch p := v.(type) {
			case pieceValue:
				name = p.Square
			case offerValue:
				name = p.Square
			case exchangeValue:
				name = p.Square
			}
			return predicates.ParseSquare(name)
		},
	}
	someNumbers = argument[[]float64]{
		parameter{"list", "a list of numbers", "", func(t reflect.Type) bool {
			return t.Kind() == reflect.Slice && (isNumber(t.Elem()) || isType[any](t.Elem()))
		}},
		func(v any) ([]float64, bool) {
			if numbers, ok := v.([]float64); ok {
				return numbers, true
			}
			items, ok := elements(v)
			return each(items, func(item any) float64 {
				x, isNumber := toNumber(item)
				ok = ok && isNumber
				return x
			}), ok
		},
	}
)

func function1[A, R any](name, doc string, a argument[A], call func(*frame, A) (R, error)) *function {
	return &function{
		name: name, doc: doc, params: []parameter{a.parameter}, result: reflect.TypeFor[R](),
		call: func(f *frame, args []any) (any, error) {
			x, err := a.read(args[0])
			if err != nil {
				return nil, err
			}
			return call(f, x)
		},
	}
}

func function2[A, B, R any](name, doc string, a argument[A], b argument[B], call func(*frame, A, B) (R, error)) *function {
	return &function{
		name: name, doc: doc, params: []parameter{a.parameter, b.parameter}, result: reflect.TypeFor[R](),
		call: func(f *frame, args []any) (any, error) {
			x, errX := a.read(args[0])
			y, errY := b.read(args[1])
			if errX != nil || errY != nil {
				return nil, firstOf(errX, errY)
			}
			return call(f, x, y)
		},
	}
}

func function3[A, B, C, R any](name, doc string, a argument[A], b argument[B], c argument[C], call func(*frame, A, B, C) (R, error)) *function {
	return &function{
		name: name, doc: doc, params: []parameter{a.parameter, b.parameter, c.parameter}, result: reflect.TypeFor[R](),
		call: func(f *frame, args []any) (any, error) {
			x, errX := a.read(args[0])
			y, errY := b.read(args[1])
			z, errZ := c.read(args[2])
			if errX != nil || errY != nil || errZ != nil {
				return nil, firstOf(errX, errY, errZ)
			}
			return call(f, x, y, z)
		},
	}
}

func firstOf(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func (fn *function) of(d domain) *function { fn.domain = d; return fn }

func (fn *function) withDefaults(values ...any) *function { fn.defaults = values; return fn }

func (fn *function) signature() string {
	names := each(fn.params, func(p parameter) string { return p.name })
	for i := len(names) - len(fn.defaults); i < len(names); i++ {
		names[i] += "?"
	}
	return fn.name + "(" + strings.Join(names, ", ") + ")"
}

// validate checks a call's types. Like run, it is given the frame first.
func (fn *function) validate(types []reflect.Type) (reflect.Type, error) {
	types = types[1:]
	if missing := len(fn.params) - len(types); missing < 0 || missing > len(fn.defaults) {
		return nil, fmt.Errorf("wrong number of arguments: the call is %s", fn.signature())
	}
	for i, t := range types {
		if p := fn.params[i]; t == nil || !isType[any](t) && !p.accepts(t) {
			return nil, fmt.Errorf("argument %d of %s must be %s, not a %s", i+1, fn.signature(), p.kind, typeName(t))
		}
	}
	return fn.result, nil
}

func (fn *function) run(args ...any) (any, error) {
	f := frameOf(args[0])
	if args = args[1:]; len(args) < len(fn.params) {
		args = slices.Concat(args, fn.defaults[len(fn.defaults)-(len(fn.params)-len(args)):])
	}
	if err := f.spend(fn.cost); err != nil {
		return nil, err
	}
	value, err := fn.call(f, args)
	if err != nil && !isUnknown(err) {
		return nil, fmt.Errorf("%s: %w", fn.name, err)
	}
	return value, err
}

// frameOf returns the frame that the compiler makes every call's first argument.
func frameOf(env any) *frame { return env.(*frame) } //nolint:forcetypeassert // see above
