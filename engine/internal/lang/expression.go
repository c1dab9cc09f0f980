package engine

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/checker"
	exprcompiler "github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/kibitz/kibitz/internal/text"
)

// An excerpt is the part of a scalar that holds one expression.
type excerpt struct {
	text   string
	scalar scalar
	offset int    // where text starts in the scalar, in characters
	owner  string // the rule or let that it belongs to, for messages
}

func whole(s scalar, owner string) excerpt { return excerpt{s.text, s, 0, owner} }

func (x excerpt) fault(offset int, message string) Fault {
	if x.owner != "" {
		message = x.owner + ": " + message
	}
	return x.scalar.place(x.offset + offset).fault(message)
}

// An expression is compiled and ready to run against a frame.
type expression struct {
	excerpt
	program *vm.Program
	typ     reflect.Type
	domain  domain
	needs   needs
	reads   []*symbol
}

// A want is the type that an expression must have.
type want struct {
	name    string
	accepts func(reflect.Type) bool
}

var (
	wantBoolean  = want{"true or false", isType[bool]}
	wantNumber   = want{"a number", func(t reflect.Type) bool { return isNumber(t) || isType[any](t) }}
	wantAnything = want{"", func(reflect.Type) bool { return true }}
)

func newConfig(functions map[string]*function) *conf.Config {
	config := conf.New(struct{}{})
	config.MaxNodes = maxExpressionNodes
	for name := range config.Builtins {
		if !slices.Contains(builtins, name) {
			config.Disabled[name] = true
			delete(config.Builtins, name)
		}
	}
	for name, fn := range functions {
		config.Functions[name] = &builtin.Function{Name: name, Func: fn.run, Validate: fn.validate}
	}
	for name, fn := range guards {
		config.Functions[name] = &builtin.Function{Name: name, Func: fn}
	}
	return config
}

// expression compiles an excerpt. After a fault it returns nil.
func (c *compiler) expression(x excerpt, available needs, want want) *expression {
	if c.faults.full() {
		return nil
	}
	c.note(x.owner, strings.Fields(x.text))
	e := &expression{excerpt: x}
	b := &binder{compiler: c, e: e, available: available, symbols: map[ast.Node]*symbol{}}
	if len(x.text) > maxExpressionBytes {
		b.failAt(0, "the expression is over the size limit of %d characters", maxExpressionBytes)
		return nil
	}
	tree, err := parser.ParseWithConfig(x.text, c.config)
	if err != nil {
		b.syntaxFault(err)
		return nil
	}
	if b.bind(&tree.Node); b.failed {
		return nil
	}
	_, err = checker.Check(tree, c.config)
	if b.lint(tree.Node); b.failed {
		return nil
	}
	if err != nil {
		offset, message := describe(err)
		b.failAt(offset, "%s", message)
		return nil
	}
	if e.typ, e.domain = c.typeOf(tree.Node), b.domainOf(tree.Node); !want.accepts(e.typ) {
		b.failAt(0, "%q must be %s, but is a %s", text.Clip(x.text, 60), want.name, typeName(e.typ))
		return nil
	}
	ast.Walk(&tree.Node, answerless{})
	ast.Walk(&tree.Node, meter{})
	if e.program, err = exprcompiler.Compile(tree, c.config); err != nil {
		b.failAt(0, "%v", err)
		return nil
	}
	return e
}

// typeOf is a checked node's type. expr knows what filter and map hold, though
// it calls their results lists of anything.
func (c *compiler) typeOf(n ast.Node) reflect.Type {
	if nature := n.Nature(); nature.IsArray() {
		if item := nature.Elem(&c.config.NtCache); item.Type != nil && item.Type.Kind() != reflect.Slice {
			return reflect.SliceOf(item.Type)
		}
	}
	return n.Type()
}

var commaInNumber = regexp.MustCompile(`\d+,\d+`)

func (b *binder) syntaxFault(err error) {
	offset, message := describe(err)
	source := []rune(b.e.text)
	switch comma := commaInNumber.FindString(string(source[max(0, min(offset-8, len(source))):])); {
	case strings.Contains(message, "exceeds maximum allowed nodes"):
		offset, message = 0, fmt.Sprintf("the expression is over the size limit of %d terms", maxExpressionNodes)
	case b.e.scalar.cut:
		offset, message = len(source), "YAML takes the # for a comment, and cuts the expression short: "+quoteHint
	case comma != "" && offset < len(source) && source[offset] == ',':
		message = commaMessage(comma)
	case message == `unexpected "="`:
		message = "write == to compare"
	case strings.Contains(message, "token EOF"):
		message = "the expression ends too soon"
	}
	b.failAt(offset, "%s", message)
}

var (
	tokenName = regexp.MustCompile(`token \w+\((".*")\)`)
	goType    = regexp.MustCompile(`(\[\])?(engine\.\w+Value|\bfloat64\b|\bint\b|\bstring\b|\bbool\b|interface \{\})`)
)

// describe puts an error of expr's in the rule author's terms.
func describe(err error) (offset int, message string) {
	message = err.Error()
	if located, ok := errors.AsType[*file.Error](err); ok {
		offset, message = located.From, located.Message
	}
	message = goType.ReplaceAllStringFunc(message, func(name string) string {
		name, isList := strings.CutPrefix(name, "[]")
		name = strings.TrimSuffix(strings.TrimPrefix(name, "engine."), "Value")
		if ours, ok := map[string]string{"float64": "number", "int": "number", "string": "text", "bool": "boolean", "interface {}": "value"}[name]; ok {
			name = ours
		}
		if isList {
			return "list of " + name + "s"
		}
		return name
	})
	return offset, strings.TrimPrefix(tokenName.ReplaceAllString(message, "$1"), "reflect: ")
}

var machines = sync.Pool{New: func() any { return new(vm.VM) }}

// run evaluates the expression. The error is an unknown, or a halt.
func (e *expression) run(f *frame) (any, error) {
	machine := machines.Get().(*vm.VM) //nolint:forcetypeassert // the pool holds nothing else
	machine.MemoryBudget = f.memoryBudget()
	value, err := machine.Run(e.program, f)
	machines.Put(machine)
	if err == nil {
		return value, nil
	}
	if u, ok := errors.AsType[*unknown](err); ok {
		return nil, u
	}
	if h, ok := errors.AsType[*halt](err); ok {
		return nil, h
	}
	offset, message := describe(err)
	if strings.Contains(message, "memory budget") {
		message = errMemory.Error()
	}
	return nil, e.failure(f, offset, message)
}

// failure reports an expression that failed as it ran.
func (e *expression) failure(f *frame, offset int, message string) error {
	if f.player == nil && f.ply < len(f.Moves) {
		message += fmt.Sprintf(", while judging %s in the position %s", f.before().SAN(f.move()), f.before().FEN())
	}
	return &halt{Faults{e.fault(offset, message)}}
}

// runAsLet evaluates the expression and gives the result the type it was
// checked to have.
func (e *expression) runAsLet(f *frame) (any, error) {
	value, err := e.run(f)
	if err != nil {
		return nil, err
	}
	if value == nil { // a slot takes nil for "not worked out yet"
		return nil, inapplicable("it is nil")
	}
	if budget := int(f.memoryBudget()); sizeOf(value, budget) > budget {
		return nil, e.failure(f, 0, errMemory.Error())
	}
	items, untyped := value.([]any)
	if !untyped || e.typ.Kind() != reflect.Slice || isType[[]any](e.typ) {
		return value, nil
	}
	list := reflect.MakeSlice(e.typ, len(items), len(items))
	for i, item := range items {
		if reflect.TypeOf(item) != e.typ.Elem() {
			return value, nil
		}
		list.Index(i).Set(reflect.ValueOf(item))
	}
	return list.Interface(), nil
}

func (e *expression) holds(f *frame) (bool, error) {
	value, err := e.run(f)
	return value == true, err
}

// number evaluates a formula. The result is nil if it is unknown.
func (e *expression) number(f *frame) (*float64, error) {
	if e == nil {
		return nil, nil //nolint:nilnil // no formula, so no figure
	}
	value, err := e.run(f)
	if isUnknown(err) {
		return nil, nil //nolint:nilnil // an unknown figure is left out
	}
	if err != nil {
		return nil, err
	}
	x, ok := toNumber(value)
	if !ok || x-x != 0 {
		return nil, e.failure(f, 0, fmt.Sprintf("the result is %.40q, not a finite number", show(value)))
	}
	return &x, nil
}
