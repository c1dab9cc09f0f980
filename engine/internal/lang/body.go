package lang

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// body compiles what defines a let or function. After a fault it returns nil.
func (c *Compiler) body(def *rulefile.Definition, args []*Symbol) *Expression {
	if def.Body == nil {
		return nil
	}
	r := Request{Owner: fmt.Sprintf("%s %q", def.Kind, def.Name), Available: ^Needs(0), args: args}
	if def.Body.Value != nil {
		r.Text = *def.Body.Value
		return c.compile(r)
	}
	e := &Expression{owner: r.Owner, vocabulary: c.vocabulary}
	e.text = rulefile.Text{Builtin: def.Builtin, Place: func(int) rulefile.Place { return def.At }}
	sound := true
	// Each part is a symbol of its own, so that a trace shows how it came out.
	part := func(source rulefile.Text, want Want) *Symbol {
		r.Text, r.Want = source, want
		body := c.compile(r)
		if body == nil {
			sound = false
			return nil
		}
		sym := c.slotted(&Symbol{Name: body.Source(), Type: body.Type, Body: body, compute: body.keep, fleeting: true})
		e.Reads, e.Needs = append(e.Reads, sym), e.Needs|body.Needs
		return sym
	}
	conditions := func(sources []rulefile.Text) []*Symbol {
		return lists.Map(sources, func(source rulefile.Text) *Symbol { return part(source, WantBoolean) })
	}
	if def.Body.Cases == nil {
		when := conditions(def.Body.When)
		e.Cases, e.Type = []Case{{When: when}}, Boolean.Type
		e.get = func(f *Frame) (any, error) { f.forget(e.Reads); return f.allHold(when) }
	} else {
		e.Cases = lists.Map(def.Body.Cases, func(source rulefile.Case) Case {
			return Case{conditions(source.When), part(source.Value, WantAnything)}
		})
		sound = sound && c.unifyCases(e)
		e.get = e.firstCase
	}
	if !sound {
		return nil
	}
	return e
}

// Lacks lists the values for which a let or function with by has no case.
func (c *Compiler) Lacks(def *rulefile.Definition) []string {
	if def.Body == nil || def.Body.By == nil {
		return nil
	}
	r := Request{Text: *def.Body.By, Available: ^Needs(0)}
	if fn := c.functions[def]; fn != nil {
		r.args = fn.args
	}
	by := c.compile(r)
	if by == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.domains[by.Domain]), func(value string) bool { return slices.Contains(def.Body.Keys, value) })
}

// A Case is a part of a let or function. One without a Value is a list of conditions.
type Case struct {
	When  []*Symbol
	Value *Symbol
}

// unifyCases finds the type that all cases have. Whole numbers mix with others.
func (c *Compiler) unifyCases(e *Expression) bool {
	e.Type = e.Cases[0].Value.Type
	for _, other := range e.Cases[1:] {
		switch t := other.Value.Go; {
		case t == e.Go:
		case isNumber(t) && isNumber(e.Go):
			e.Go = Number.Go
		case isType[any](t) || isType[any](e.Go):
			e.Go = reflect.TypeFor[any]()
		case t.Kind() == reflect.Slice && e.Go.Kind() == reflect.Slice && (isType[[]any](t) || isType[[]any](e.Go)): // such as []
			if isType[[]any](e.Go) {
				e.Go = t
			}
		default:
			other.Value.Body.report(c.faults, 0,
				fmt.Sprintf("this case gives a %s, and an earlier one a %s", c.vocabulary.TypeName(t), c.vocabulary.TypeName(e.Go)))
			return false
		}
		if other.Value.Domain != e.Domain {
			e.Domain = ""
		}
	}
	return true
}

func (f *Frame) forget(symbols []*Symbol) {
	for _, sym := range symbols {
		f.slots[sym.slot] = slot{}
	}
}

// part reads a condition or a case, which is paid for like a term.
func (f *Frame) part(sym *Symbol) (any, error) {
	if err := f.spend(1); err != nil {
		return nil, err
	}
	return f.read(sym)
}

func (f *Frame) allHold(conditions []*Symbol) (any, error) {
	for _, condition := range conditions {
		if holds, err := f.part(condition); holds != true {
			return holds, err
		}
	}
	return true, nil
}

var errNoCase = Inapplicable("none of its cases holds")

// firstCase stops at a condition that is unknown, as a ladder of grades does.
func (e *Expression) firstCase(f *Frame) (any, error) {
	f.forget(e.Reads)
	for _, c := range e.Cases {
		holds, err := f.allHold(c.When)
		if err != nil {
			return nil, err
		}
		if holds == true {
			value, err := f.part(c.Value)
			if n, isWhole := value.(int); isWhole && e.Go == Number.Go {
				return float64(n), err
			}
			return value, err
		}
	}
	return nil, errNoCase
}

// An ownFunction is one that the rule file defines.
type ownFunction struct {
	Function
	body *Expression
	args []*Symbol
}

// function returns nil for one with a fault, which has been reported.
func (c *Compiler) function(def *rulefile.Definition, calledAt rulefile.Place) *ownFunction {
	if fn, done := c.functions[def]; done || !c.enter(def, calledAt) {
		return fn
	}
	defer c.leave()
	fn, sound := &ownFunction{Function: Function{Name: def.Name, Doc: def.Doc}}, true
	if slices.Contains(Builtins, def.Name) || def.Name == Known {
		c.faults.Add(def.At, "the name %q is taken by a function of the expression language", def.Name)
	}
	for i, arg := range def.Arguments {
		p, ok := c.parameter(arg.Type)
		p.Name, sound = arg.Name, sound && ok
		fn.Params = append(fn.Params, p)
		fn.args = append(fn.args,
			c.slotted(&Symbol{
				Name: arg.Name, Type: p.Type, fleeting: true, compute: func(f *Frame) (any, error) { return f.args[i], nil },
			}))
	}
	if sound {
		fn.body = c.body(def, fn.args)
	}
	if fn.body == nil {
		fn = nil
	} else {
		fn.Result, fn.Cost = fn.body.Type, fn.body.terms()
	}
	c.functions[def] = fn
	return fn
}

// parameter reads the name of a type.
func (c *Compiler) parameter(name rulefile.Text) (Parameter, bool) {
	types := map[string]Parameter{"number": Number, "integer": Integer, "text": Text, "boolean": Boolean}
	maps.Copy(types, c.vocabulary.Parameters)
	for _, record := range c.vocabulary.Records {
		types[record.Name] = Parameter{Kind: "a " + record.Name, Type: Type{Go: record.Go}}
	}
	if plural, isList := strings.CutPrefix(name.Value, "list of "); isList {
		if item, ok := types[strings.TrimSuffix(plural, "s")]; ok {
			return ListOf(item, plural), true
		}
	}
	p, ok := types[name.Value]
	if !ok {
		c.faults.Add(name.Place(0), "unknown type %q%s", text.Clip(name.Value, 40),
			text.Suggest(name.Value, append(slices.Collect(maps.Keys(types)), "list of numbers")))
	}
	return p, ok
}

// at returns the function as it is called from one place, which a trace shows as site.
func (fn *ownFunction) at(site *Symbol) *Function {
	called := fn.Function
	called.Call = func(f *Frame, args []any) (any, error) {
		outer := f.args
		f.args = args
		if f.Tracing {
			f.forget(fn.args)
		}
		value, err := fn.body.keep(f)
		if f.Tracing {
			f.noteCall(site, fn.body, slot{value, err})
		}
		f.args = outer
		return value, err
	}
	return &called
}
