package lang

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Function is a predicate or helper that an expression can call.
type Function struct {
	Name, Doc string
	Params    []Parameter
	Defaults  []any // for the last parameters, which may be left out
	Result    Type
	Cost      int // in units of work
	// Restyles is set if the result is its argument in another form, such as with a capital.
	Restyles bool
	// OnNumbers, if set, does what Call does for a function of up to three numbers alone.
	OnNumbers func(x, y, z float64) float64
	// Call is given each argument as its parameter has converted it.
	Call func(f *Frame, args []any) (any, error)
}

// A Parameter says what an argument may be.
type Parameter struct {
	Name string
	Kind string // for messages: "a number"
	Type        // of what Convert returns
	// Accepts tells which types can be converted. If it is nil, only Type can.
	Accepts func(reflect.Type) bool
	// Convert is nil where any value of Type will do as it is.
	Convert func(any) (any, bool)
}

// The parameters that take expr's own values.
var (
	Number = Parameter{"x", "a number", Type{Go: reflect.TypeFor[float64]()}, isNumber, func(v any) (any, bool) {
		if n, ok := v.(int); ok {
			return float64(n), true
		}
		_, ok := v.(float64)
		return v, ok
	}}
	Integer = Parameter{"n", "a whole number", Type{Go: reflect.TypeFor[int]()}, isNumber, func(v any) (any, bool) {
		x, ok := toNumber(v)
		return int(x), ok && x == float64(int(x))
	}}
	Text    = Parameter{Name: "text", Kind: "a text", Type: Type{Go: reflect.TypeFor[string]()}}
	Boolean = Parameter{Name: "flag", Kind: "true or false", Type: Type{Go: reflect.TypeFor[bool]()}}
)

// ListOf returns the parameter that takes a list of what another takes.
func ListOf(item Parameter, plural string) Parameter {
	list := Parameter{Name: "list", Kind: "a list of " + plural, Type: Type{reflect.SliceOf(item.Go), item.Domain}}
	list.Accepts = func(t reflect.Type) bool { return t.Kind() == reflect.Slice && item.accepts(t.Elem()) }
	list.Convert = func(v any) (any, bool) {
		if reflect.TypeOf(v) == list.Go {
			return v, true
		}
		items, ok := elements(v)
		converted := reflect.MakeSlice(list.Go, len(items), len(items))
		for i := 0; ok && i < len(items); i++ {
			var one any
			one, ok = item.convert(items[i])
			if ok {
				converted.Index(i).Set(reflect.ValueOf(one))
			}
		}
		return converted.Interface(), ok
	}
	return list
}

func (p Parameter) accepts(t reflect.Type) bool {
	return t != nil && (isType[any](t) || p.Accepts == nil && t == p.Go || p.Accepts != nil && p.Accepts(t))
}

func (p Parameter) convert(value any) (any, bool) {
	if p.Convert == nil {
		return value, reflect.TypeOf(value) == p.Go
	}
	return p.Convert(value)
}

// Signature writes how the function is called.
func (fn *Function) Signature() string {
	names := lists.Map(fn.Params, func(p Parameter) string { return p.Name })
	for i := len(names) - len(fn.Defaults); i < len(names); i++ {
		names[i] += "?"
	}
	return fn.Name + "(" + strings.Join(names, ", ") + ")"
}

// validate checks the types of a call's arguments.
func (fn *Function) validate(v *Vocabulary, types []reflect.Type) (reflect.Type, error) {
	if missing := len(fn.Params) - len(types); missing < 0 || missing > len(fn.Defaults) {
		return nil, fmt.Errorf("wrong number of arguments: the call is %s", fn.Signature())
	}
	for i, t := range types {
		if p := fn.Params[i]; !p.accepts(t) {
			return nil, fmt.Errorf("argument %d of %s must be %s, not a %s", i+1, fn.Signature(), p.Kind, v.TypeName(t))
		}
	}
	return fn.Result.Go, nil
}

// run converts the arguments in place, and calls the function.
func (fn *Function) run(f *Frame, args []any) (any, error) {
	if len(args) < len(fn.Params) {
		args = slices.Concat(args, fn.Defaults[len(fn.Defaults)-(len(fn.Params)-len(args)):])
	}
	for i, given := range args {
		p := &fn.Params[i]
		switch converted, ok := p.convert(given); {
		case ok:
			args[i] = converted
		case given == nil || given == "" || converted == "":
			return nil, Inapplicable("there is no " + p.Name)
		default:
			return nil, fmt.Errorf("%s: %s must be %s, and is %.40q", fn.Name, p.Name, p.Kind, f.Show(given))
		}
	}
	if err := f.spend(fn.Cost); err != nil {
		return nil, err
	}
	value, err := fn.Call(f, args)
	if Failure(err) != nil {
		return nil, fmt.Errorf("%s: %w", fn.Name, err)
	}
	return value, err
}

// frameOf returns the frame that the binder makes every call's first argument.
func frameOf(env any) *Frame { return env.(*Frame) } //nolint:forcetypeassert // see above
