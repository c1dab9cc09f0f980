// Package lang binds, checks, meters and runs the expressions of a rule file, on top of
// expr. It knows no chess: what an expression can read and call is a [Vocabulary].
//
// Names are rewritten into calls, which is what makes facts lazy. A value that cannot be
// had is [Unknown], and stops the expression that needs it.
package lang

import (
	"reflect"
	"slices"

	"github.com/kibitz/kibitz/internal/record/speech"
)

// A Vocabulary is all that expressions can read and call, besides what their rule file
// defines.
type Vocabulary struct {
	Facts     map[string]*Fact
	Functions map[string]*Function
	Records   []*Record
	// Domains holds the texts of each domain that has a fixed set of them.
	Domains map[Domain][]string
	// Spoken lists the domains whose texts a sentence puts into the rule file's words.
	Spoken []Domain
	// Parameters are further types for the parameters of a rule file's functions.
	Parameters map[string]Parameter
	// Fleeting are the needs of facts that can change while a subject is being judged.
	Fleeting Needs
	// Where says in which part of a rule file some needs are met.
	Where func(Needs) string
}

// Needs is a set of things that must exist before a name can be read.
type Needs uint16

// A Domain names the values that a text can take, so that a misspelt literal is caught
// when the file is checked.
type Domain string

// A Type is what is known of a value before it is worked out.
type Type struct {
	Go     reflect.Type
	Domain Domain // of a text, or of each text of a list
}

// A Fact is a name with a value for each subject.
type Fact struct {
	Name string
	Doc  string // a phrase that can stand in a sentence
	Type
	Needs   Needs
	Compute func(*Frame) (any, error)
}

// A Record is a kind of value that has fields. Nothing else of its Go type, which must
// be a struct, can be reached from an expression.
type Record struct {
	Name, Doc string
	Go        reflect.Type
	Fields    []Field
	// Show writes a value as it reads in a sentence.
	Show func(value any, words speech.Words) string
	// Trace, if set, writes it for a trace. A value that gives "" is left out of traces.
	Trace func(value any) string
	// JSON, if set, gives what stands for it in JSON in place of its fields.
	JSON func(value any) any
}

// A Field is worked out when it is read.
type Field struct {
	Name, Doc string
	Type
	Get func(f *Frame, owner any) (any, error)
}

func (r *Record) field(name string) *Field {
	if at := slices.IndexFunc(r.Fields, func(field Field) bool { return field.Name == name }); at >= 0 {
		return &r.Fields[at]
	}
	return nil
}

func (v *Vocabulary) record(t reflect.Type) *Record {
	for _, record := range v.Records {
		if record.Go == t {
			return record
		}
	}
	return nil
}

// TypeName is what the rule language calls a Go type.
func (v *Vocabulary) TypeName(t reflect.Type) string {
	switch record := v.record(t); {
	case record != nil:
		return record.Name
	case t == nil || t.Kind() == reflect.Interface:
		return "value"
	case t.Kind() == reflect.Bool:
		return "boolean"
	case t.Kind() == reflect.String:
		return "text"
	case t.Kind() == reflect.Slice:
		return "list of " + v.TypeName(t.Elem()) + "s"
	case t.Kind() == reflect.Map:
		return "map"
	default:
		return "number"
	}
}

// Builtins are the functions of expr's own that a rule file may call. None of them reads
// a clock or a file, or does more than sort its input.
var Builtins = []string{
	"abs", "all", "any", "ceil", "concat", "count", "filter", "find", "findIndex", "first", "float", "floor",
	"hasPrefix", "hasSuffix", "int", "join", "last", "len", "lower", "map", "max", "mean", "median", "min",
	"none", "one", "reverse", "round", "sort", "sortBy", "string", "sum", "take", "upper",
}

// reduce is one more. It is not reserved, since a stored file may declare a function of that name.
const reduce = "reduce"

// Known is the function that asks whether something has a value.
const Known = "known"

func isType[T any](t reflect.Type) bool { return t == reflect.TypeFor[T]() }
func isNumber(t reflect.Type) bool      { return isType[int](t) || isType[float64](t) }

func toNumber(value any) (float64, bool) {
	if n, ok := value.(int); ok {
		return float64(n), true
	}
	x, ok := value.(float64)
	return x, ok
}

// elements returns the items of any kind of list.
func elements(value any) ([]any, bool) {
	if items, ok := value.([]any); ok {
		return items, true
	}
	list := reflect.ValueOf(value)
	if list.Kind() != reflect.Slice {
		return nil, false
	}
	items := make([]any, list.Len())
	for i := range items {
		items[i] = list.Index(i).Interface()
	}
	return items, true
}
