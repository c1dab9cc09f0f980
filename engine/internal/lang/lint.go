package lang

import (
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"
)

// lint reports what expr would accept and get silently wrong, or refuse with a
// message that misses the cause. The tree has been through the type checker.
func (b *binder) lint(node ast.Node) {
	switch n := node.(type) {
	case *ast.BinaryNode:
		b.lintOperator(n)
	case *ast.CallNode:
		if fn := b.callees[calleeName(n)]; fn != nil {
			for i, arg := range n.Arguments[1:min(len(n.Arguments), len(fn.Params)+1)] {
				b.lintLiterals(fn.Params[i].Domain, arg)
			}
		}
	}
	for _, child := range Children(node) {
		b.lint(*child)
	}
}

func (b *binder) lintOperator(n *ast.BinaryNode) {
	switch n.Operator {
	case "/", "%":
		if isZero(n.Right) {
			b.fail(n, "division by zero")
		}
	case "==", "!=", "<", ">", "<=", ">=", "in", "contains", "startsWith", "endsWith":
		if not, ok := n.Left.(*ast.UnaryNode); ok && (not.Operator == "not" || not.Operator == "!") && !isType[bool](not.Node.Type()) {
			b.fail(not, "%s binds more tightly than %s: write not (x %[2]s y), with brackets", not.Operator, n.Operator)
		}
		b.lintRecordAsNumber(n, n.Left.Type(), n.Right.Type())
		b.lintRecordAsNumber(n, n.Right.Type(), n.Left.Type())
		if n.Operator == "==" || n.Operator == "!=" || n.Operator == "in" {
			b.lintLiterals(b.domainOf(n.Left), n.Right)
			b.lintLiterals(b.domainOf(n.Right), n.Left)
		}
	}
}

func (b *binder) lintRecordAsNumber(at ast.Node, t, other reflect.Type) {
	if record := b.vocabulary.record(t); record != nil && isNumber(other) {
		if i := slices.IndexFunc(record.Fields, func(field Field) bool { return isNumber(field.Go) }); i >= 0 {
			b.fail(at, "a %s is not a number: compare one of its fields, such as .%s", record.Name, record.Fields[i].Name)
		}
	}
}

func isZero(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.IntegerNode:
		return n.Value == 0
	case *ast.FloatNode:
		return n.Value == 0
	default:
		return false
	}
}

// domainOf tells which texts a node, or each item of it, can be.
func (b *binder) domainOf(node ast.Node) Domain {
	if r, ok := b.readers[node]; ok {
		return r.Domain
	}
	switch n := node.(type) {
	case *ast.ChainNode:
		return b.domainOf(n.Node)
	case *ast.MemberNode:
		return b.domainOf(n.Node)
	case *ast.CallNode:
		if fn := b.callees[calleeName(n)]; fn != nil {
			return fn.Result.Domain
		}
		if name := fieldName(n); name != "" {
			if field, err := b.vocabulary.field(n.Arguments[1].Type(), name); err == nil {
				return field.Domain
			}
		}
	}
	return ""
}

// lintLiterals checks that a literal text, or each one in a list, is in a domain.
func (b *binder) lintLiterals(d Domain, node ast.Node) {
	if d == "" {
		return
	}
	switch n := node.(type) {
	case *ast.ArrayNode:
		for _, item := range n.Nodes {
			b.lintLiterals(d, item)
		}
	case *ast.StringNode:
		if !b.Admits(d, n.Value) {
			b.fail(n, "%s", b.Outside(d, n.Value))
		}
	}
}
