package lang

import (
	"reflect"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker"
	exprcompiler "github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
)

// A Request asks for an expression to be compiled.
type Request struct {
	Text  rulefile.Text
	Owner string // the rule or let that it belongs to, for messages
	// Available are the needs that are met where it stands.
	Available Needs
	Want      Want
	// As, if set, is what the value must be, for [Expression.As].
	As *Parameter

	args []*Symbol // of the function that it belongs to
}

// A Want is what an expression is for.
type Want int

// A value for a sentence has its texts put into the rule file's words.
const (
	WantAnything Want = iota
	WantBoolean
	WantNumber
	WantWords
)

// unmet names what a type should have been, or returns "".
func (w Want) unmet(t reflect.Type) string {
	switch {
	case w == WantBoolean && !isType[bool](t):
		return Boolean.Kind
	case w == WantNumber && !Number.accepts(t):
		return Number.Kind
	default:
		return ""
	}
}

// An Expression is compiled and ready to run against a frame.
type Expression struct {
	Type
	Needs Needs
	Reads []*Symbol
	// Cases are set for a let or function that is not one expression.
	Cases []Case

	text       rulefile.Text
	source     string
	owner      string
	vocabulary *Vocabulary
	size       int // in terms
	located    sync.Once
	at         string
	// It runs by get, if that is set, and otherwise as a program.
	compiled func() *Expression // in place of all that, if it is deferred
	get      func(*Frame) (any, error)
	program  *vm.Program
}

// Source is the expression as written, on one line.
func (e *Expression) Source() string { return e.source }

// At is where it is written, as file:line.
func (e *Expression) At() string {
	e.located.Do(func() { e.at = e.place(0).FileLine() })
	return e.at
}

// IsBuiltin reports whether a built-in file holds it.
func (e *Expression) IsBuiltin() bool { return e.text.Builtin }

func (e *Expression) place(offset int) rulefile.Place { return e.text.Place(offset) }

func (e *Expression) fault(offset int, message string) rulefile.Fault {
	if e.owner != "" {
		message = e.owner + ": " + message
	}
	return e.place(offset).Fault(message)
}

func (e *Expression) report(faults *rulefile.Log, offset int, message string) {
	if !faults.Full() {
		fault := e.fault(offset, message)
		faults.Add(rulefile.Place{File: fault.File, Line: fault.Line, Column: fault.Column}, "%s", fault.Message)
	}
}

// terms is about the most that one run evaluates, loops and calls apart.
func (e *Expression) terms() int {
	n := e.size
	for i := 0; e.Cases != nil && i < len(e.Reads); i++ {
		n += e.Reads[i].Body.size
	}
	return n
}

// Expression compiles an expression. After a fault it returns nil.
func (c *Compiler) Expression(r Request) *Expression {
	if c.Defers {
		return c.deferred(r)
	}
	return c.compile(r)
}

func (c *Compiler) compile(r Request) *Expression {
	if c.faults.Full() {
		return nil
	}
	e := &Expression{text: r.Text, source: text.OneLine(r.Text.Value), owner: r.Owner, vocabulary: c.vocabulary}
	b := &binder{Compiler: c, Request: r, e: e, readers: map[ast.Node]reader{}}
	tree := b.check()
	if tree == nil {
		return nil
	}
	if r.Want == WantWords {
		b.speak(&tree.Node)
	}
	e.size = terms(tree.Node)
	b.survey.instrument(&tree.Node)
	if _, isName := b.readers[tree.Node]; isName {
		e.size = 1
	}
	e.get = b.direct(tree.Node)
	if e.get != nil {
		return e
	}
	for _, rewrite := range []ast.Visitor{answerless{}, meter{}, fallbacks{b}, stackedCalls{c}} {
		ast.Walk(&tree.Node, rewrite)
	}
	var err error
	e.program, err = exprcompiler.Compile(tree, c.config)
	if err != nil {
		b.failAt(0, "%v", err)
	}
	if b.failed {
		return nil
	}
	return e
}

// check returns the expression's tree, bound and typed, or nil after a fault.
func (b *binder) check() *parser.Tree {
	if len(b.Text.Value) > maxExpressionBytes {
		b.failAt(0, "the expression is over the size limit of %d characters", maxExpressionBytes)
		return nil
	}
	tree, err := parser.ParseWithConfig(b.Text.Value, b.config)
	if err != nil {
		b.syntaxFault(err)
		return nil
	}
	ast.Walk(&tree.Node, widener{b.Text.Value})
	b.survey = newSurvey(b, &tree.Node)
	b.bind(&tree.Node)
	if b.failed {
		return nil
	}
	err = b.checkTypes(tree)
	b.lint(tree.Node)
	if b.failed {
		return nil
	}
	if err != nil {
		offset, message := b.vocabulary.describe(err)
		b.failAt(offset, "%s", message)
		return nil
	}
	b.e.Type = Type{b.typeOf(tree.Node), b.domainOf(tree.Node)}
	wanted := b.Want.unmet(b.e.Go)
	if b.As != nil && !b.As.accepts(b.e.Go) {
		wanted = b.As.Kind
	}
	if wanted != "" {
		b.failAt(0, "%q must be %s, but is a %s", text.Clip(b.Text.Value, 60), wanted, b.vocabulary.TypeName(b.e.Go))
		return nil
	}
	return tree
}

// checkTypes allows #index in every loop. expr's machine has it in all, and its checker in map and reduce alone.
func (b *binder) checkTypes(tree *parser.Tree) error {
	for _, node := range b.indices {
		ast.Patch(node, &ast.IntegerNode{})
	}
	_, err := checker.Check(tree, b.config)
	for _, node := range b.indices {
		ast.Patch(node, typed(&ast.PointerNode{Name: "index"}, Integer.Go))
	}
	return err
}

// typeOf is a checked node's type. expr knows what filter and map hold, though
// it calls their results lists of anything.
func (c *Compiler) typeOf(n ast.Node) reflect.Type {
	if nature := n.Nature(); nature.IsArray() {
		if item := nature.Elem(&c.config.NtCache); item.Type != nil && item.Type.Kind() != reflect.Slice {
			return reflect.SliceOf(item.Type)
		}
	}
	return n.Type()
}
