package facts

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// Declarations are written with the types of Go and of package predicates. This file
// turns those into the values of the rule language, and back.

// A san is a move in standard notation, which a sentence writes with the file's letters.
type san string

// resultOf says how a result of type T enters the rule language.
func resultOf[T any]() (lang.Type, func(T, error) (any, error)) {
	var zero T
	switch any(zero).(type) {
	case *predicates.Board:
		return converting[T]("", func(b *predicates.Board) board { return board{b} })
	case Score:
		return converting[T]("", func(s Score) score { return score{s} })
	case []Score:
		return converting[T]("", each(func(s Score) score { return score{s} }))
	case predicates.Line:
		return converting[T]("", func(l predicates.Line) line { return line{Line: l} })
	case chess.Square:
		return converting[T](squareDomain, squareName)
	case []chess.Square:
		return converting[T](squareDomain, each(squareName))
	case chess.Color:
		return converting[T](sideDomain, sideName)
	case chess.PieceType:
		return converting[T](pieceDomain, predicates.Name)
	case chess.File:
		return converting[T](fileDomain, chess.File.String)
	case []chess.File:
		return converting[T](fileDomain, each(chess.File.String))
	case predicates.Phase:
		return converting[T](phaseDomain, func(p predicates.Phase) string { return string(p) })
	case tactics.Name:
		return converting[T](tacticDomain, func(name tactics.Name) string { return string(name) })
	case san:
		return converting[T](sanDomain, func(s san) string { return string(s) })
	case []san:
		return converting[T](sanDomain, each(func(s san) string { return string(s) }))
	default:
		return converting[T]("", func(value T) T { return value })
	}
}

// converting serves where T is From.
func converting[T, From, To any](domain lang.Domain, convert func(From) To) (lang.Type, func(T, error) (any, error)) {
	return lang.Type{Go: reflect.TypeFor[To](), Domain: domain}, as[func(T, error) (any, error)](func(value From, err error) (any, error) {
		if err != nil {
			return nil, err
		}
		return convert(value), nil
	})
}

func each[From, To any](convert func(From) To) func([]From) []To {
	return func(items []From) []To { return lists.Map(items, convert) }
}

func squareName(sq chess.Square) string {
	if sq < chess.A1 || sq > chess.H8 {
		return ""
	}
	return squareNames[sq]
}

func sideName(side chess.Color) string {
	if side == chess.White {
		return "white"
	}
	return "black"
}

// An argument is a parameter with the conversion of its values to a Go type.
type argument[T any] struct {
	lang.Parameter
	read func(any) T
}

func among(name, kind string, domain lang.Domain, valid []string) lang.Parameter {
	p := lang.Parameter{Name: name, Kind: kind, Type: lang.Type{Go: lang.Text.Go, Domain: domain}}
	p.Convert = func(value any) (any, bool) {
		text, ok := value.(string)
		return value, ok && slices.Contains(valid, text)
	}
	return p
}

var (
	sideParameter  = among("side", "white or black", sideDomain, sideNames)
	pieceParameter = among("piece", "a piece's name", pieceDomain, append([]string{""}, pieceNames...))
	// A piece, an offer and an exchange each stand for their square.
	squareParameter = lang.Parameter{
		Name: "square", Kind: "a square or a piece", Type: lang.Type{Go: lang.Text.Go, Domain: squareDomain},
		Accepts: func(t reflect.Type) bool {
			return slices.Contains([]reflect.Type{
				lang.Text.Go, reflect.TypeFor[predicates.Piece](), reflect.TypeFor[offer](), reflect.TypeFor[predicates.Exchange](),
			}, t)
		},
		Convert: func(value any) (any, bool) {
			switch v := value.(type) {
			case predicates.Piece:
				return squareName(v.Square), true
			case offer:
				return squareName(v.Victim().Square), true
			case predicates.Exchange:
				return squareName(victimOf(v).Square), len(v.Moves) > 0
			case string:
				_, ok := predicates.ParseSquare(v)
				return value, ok
			default:
				return nil, false
			}
		},
	}
)

func recordParameter[V any](name string) lang.Parameter {
	return lang.Parameter{Name: name, Kind: "a " + name, Type: lang.Type{Go: reflect.TypeFor[V]()}}
}

// argumentOf says how an argument of type T comes from the rule language.
func argumentOf[T any]() argument[T] {
	var zero T
	switch any(zero).(type) {
	case *predicates.Board:
		return reading[T](recordParameter[board]("board"), func(b board) *predicates.Board { return b.board })
	case predicates.Line:
		return reading[T](recordParameter[line]("line"), func(l line) predicates.Line { return l.Line })
	case Score:
		return reading[T](recordParameter[score]("score"), func(s score) Score { return s.score })
	case chess.Square:
		return reading[T](squareParameter, func(name string) chess.Square { sq, _ := predicates.ParseSquare(name); return sq })
	case chess.Color:
		return reading[T](sideParameter, func(name string) chess.Color { return chess.White + chess.Color(slices.Index(sideNames, name)) })
	case chess.PieceType:
		return reading[T](pieceParameter,
			func(name string) chess.PieceType { return chess.King + chess.PieceType(slices.Index(pieceNames, name)) })
	}
	p, ok := map[reflect.Type]lang.Parameter{
		lang.Number.Go: lang.Number, lang.Integer.Go: lang.Integer, lang.Text.Go: lang.Text, lang.Boolean.Go: lang.Boolean,
		reflect.TypeFor[[]float64]():        lang.ListOf(lang.Number, "numbers"),
		reflect.TypeFor[predicates.Piece](): recordParameter[predicates.Piece]("piece"),
		reflect.TypeFor[line]():             recordParameter[line]("line"), reflect.TypeFor[move](): recordParameter[move]("move"),
	}[reflect.TypeFor[T]()]
	if !ok {
		panic(fmt.Sprintf("facts: a function cannot take a %T", zero))
	}
	return argument[T]{p, as[T]}
}

// reading serves where T is To.
func reading[T, From, To any](p lang.Parameter, convert func(From) To) argument[T] {
	return argument[T]{p, as[func(any) T](func(value any) To { return convert(as[From](value)) })}
}
