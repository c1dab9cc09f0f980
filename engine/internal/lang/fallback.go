package lang

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	exprcompiler "github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/parser"
)

// fallbacks makes x ?? y give y where x is unknown, as expr does where it is nil. An
// unknown stops expr's machine, so x gets a machine of its own:
//
//	f(#) ?? y   becomes   <runs f(<captured 0>), or gives nil>($env, #) ?? y
type fallbacks struct{ *binder }

func (b fallbacks) Visit(node *ast.Node) {
	n, ok := (*node).(*ast.BinaryNode)
	if !ok || n.Operator != "??" {
		return
	}
	if left, isReader := b.readers[n.Left]; isReader {
		ast.Patch(&n.Left, b.reading(reader{Type{Go: reflect.TypeFor[any]()}, func(f *Frame) (any, error) { return orNil(left.get(f)) }}))
		return
	}
	var captured []ast.Node
	b.capture(&n.Left, false, nil, &captured)
	program, err := exprcompiler.Compile(&parser.Tree{Node: n.Left}, b.config)
	if err != nil {
		b.fail(n, "%v", err)
		return
	}
	name, e := fmt.Sprint("$try", len(b.config.Functions)), b.e
	b.config.Functions[name] = &builtin.Function{Name: name, Func: func(args ...any) (any, error) {
		f := frameOf(args[0])
		outer := f.captured
		f.captured = args[1:]
		value, err := e.execute(f, program)
		f.captured = outer
		return orNil(value, err)
	}}
	ast.Patch(&n.Left, call(name, captured...))
}

func orNil(value any, err error) (any, error) {
	if err != nil {
		return nil, Failure(err)
	}
	return value, nil
}

// capture takes out of a tree the loop items and variables that it gets from outside.
func (b fallbacks) capture(node *ast.Node, inLoop bool, declared []string, captured *[]ast.Node) {
	isFree := false
	switch n := (*node).(type) {
	case *ast.PointerNode:
		isFree = !inLoop
	case *ast.IdentifierNode:
		isFree = n.Value != "$env" && !slices.Contains(declared, n.Value)
	case *ast.PredicateNode:
		inLoop = true
	case *ast.VariableDeclaratorNode:
		declared = append(slices.Clip(declared), n.Name)
	}
	if index := len(*captured); isFree {
		*captured = append(*captured, *node)
		ast.Patch(node, b.reading(reader{Type{Go: (*node).Type()}, func(f *Frame) (any, error) { return f.captured[index], nil }}))
		return
	}
	for _, child := range Children(*node) {
		b.capture(child, inLoop, declared, captured)
	}
}
