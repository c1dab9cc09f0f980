package lang

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// A Compiler compiles the expressions of one rule set. It notes each fault and goes on.
type Compiler struct {
	// Sites, while it is set, gathers those of each expression.
	Sites *Sites
	// Defers leaves each expression until it first runs. It is for a rule set that is known to have no fault.
	Defers bool

	mu         sync.Mutex // for deferred expressions
	vocabulary *Vocabulary
	scope      *rulefile.Scope
	domains    map[Domain][]string
	faults     *rulefile.Log
	config     *conf.Config
	program    *Program
	namespaces map[string]bool

	facts     map[string]*Symbol
	symbols   map[*rulefile.Definition]*Symbol      // nil for one that has a fault
	functions map[*rulefile.Definition]*ownFunction // likewise
	callees   map[string]*Function                  // by their names in config
	pending   []*rulefile.Definition                // those being compiled, to find cycles
}

// NewCompiler returns a compiler for the names of a scope. domains holds the texts of the
// domains that differ from one rule set to another.
func NewCompiler(vocabulary *Vocabulary, scope *rulefile.Scope, domains map[Domain][]string, faults *rulefile.Log) *Compiler {
	c := &Compiler{
		vocabulary: vocabulary, scope: scope, domains: maps.Clone(vocabulary.Domains), faults: faults,
		config: conf.New(struct{}{}), program: &Program{vocabulary: vocabulary}, namespaces: map[string]bool{},
		facts: map[string]*Symbol{}, symbols: map[*rulefile.Definition]*Symbol{}, functions: map[*rulefile.Definition]*ownFunction{},
		callees: map[string]*Function{},
	}
	if c.domains == nil {
		c.domains = map[Domain][]string{}
	}
	maps.Copy(c.domains, domains)
	for name := range vocabulary.Facts {
		if namespace, _, dotted := strings.Cut(name, "."); dotted {
			c.namespaces[namespace] = true
		}
	}
	c.config.MaxNodes = maxExpressionNodes
	for name := range c.config.Builtins {
		if !slices.Contains(Builtins, name) && name != reduce {
			c.config.Disabled[name] = true
			delete(c.config.Builtins, name)
		}
	}
	for name, fn := range guards {
		c.config.Functions[name] = &builtin.Function{Name: name, Func: fn}
	}
	return c
}

// Program returns what runs the expressions.
func (c *Compiler) Program() *Program { return c.program }

// Define compiles a param, let or function, if no expression has needed it yet. It
// returns the body of a let or function, or nil.
func (c *Compiler) Define(def *rulefile.Definition) *Expression {
	if def.Kind == rulefile.KindFunction {
		if fn := c.function(def, def.At); fn != nil {
			return fn.body
		}
	} else if sym := c.symbol(def, def.At); sym != nil {
		return sym.Body
	}
	return nil
}

// Uses reports whether an expression compiled so far reads or calls a definition.
func (c *Compiler) Uses(def *rulefile.Definition) bool {
	_, read := c.symbols[def]
	_, called := c.functions[def]
	return read || called
}

// Admits reports whether a text is in a domain. The empty text always is, and any text
// is in a domain that lists none.
func (c *Compiler) Admits(d Domain, value string) bool {
	valid, listed := c.domains[d]
	return value == "" || !listed || slices.Contains(valid, value)
}

// Outside is the complaint about a text that a domain does not admit.
func (c *Compiler) Outside(d Domain, value string) string {
	return "there is no " + string(d) + ` "` + text.Clip(value, 40) + `"` + text.Suggest(value, c.domains[d])
}

// slotted gives a symbol its place in every frame.
func (c *Compiler) slotted(sym *Symbol) *Symbol {
	sym.slot, sym.fleeting = int(c.program.slots.Add(1))-1, sym.fleeting || sym.needs&c.vocabulary.Fleeting != 0
	return sym
}

var errAbsent = Inapplicable("there is no move to ask that of")

func (c *Compiler) fact(fact *Fact) *Symbol {
	if c.facts[fact.Name] == nil {
		compute := func(f *Frame) (any, error) {
			if fact.Needs&f.Absent != 0 {
				return nil, errAbsent
			}
			return fact.Compute(f)
		}
		c.facts[fact.Name] = c.slotted(&Symbol{Name: fact.Name, Doc: fact.Doc, Type: fact.Type, needs: fact.Needs, compute: compute})
	}
	return c.facts[fact.Name]
}

// symbol returns a param or let. It is nil for one with a fault, which has been reported.
func (c *Compiler) symbol(def *rulefile.Definition, readAt rulefile.Place) *Symbol {
	sym, done := c.symbols[def]
	switch {
	case done:
	case def.Kind == rulefile.KindParam && def.Param.Value != nil:
		sym = &Symbol{Name: def.Name, Doc: def.Param.Doc, Type: Type{Go: reflect.TypeOf(def.Param.Value)}, Constant: def.Param.Value}
	case def.Kind == rulefile.KindParam:
	case !c.enter(def, readAt):
		return nil
	default:
		if body := c.body(def, nil); body != nil {
			sym = c.slotted(&Symbol{Name: def.Name, Doc: def.Doc, Type: body.Type, Body: body, needs: body.Needs, compute: body.keep})
		}
		c.leave()
	}
	c.symbols[def] = sym
	return sym
}

// enter reports whether a let or function can be compiled from within those pending.
func (c *Compiler) enter(def *rulefile.Definition, readAt rulefile.Place) bool {
	const deepest = 100
	if at := slices.Index(c.pending, def); at >= 0 {
		cycle := lists.Map(append(slices.Clone(c.pending[at:]), def), func(d *rulefile.Definition) string { return d.Name })
		c.faults.Add(readAt, "the %ss form a cycle: %s", def.Kind, strings.Join(cycle, " -> "))
		return false
	}
	if len(c.pending) >= deepest {
		c.faults.Add(def.At, "%ss read one another over the limit of %d deep", def.Kind, deepest)
		return false
	}
	c.pending = append(c.pending, def)
	return true
}

func (c *Compiler) leave() { c.pending = c.pending[:len(c.pending)-1] }
