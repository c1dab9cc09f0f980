package engine

import (
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/kibitz/kibitz/internal/text"
)

// lint reports what expr would accept and get silently wrong, or refuse with a
// message that misses the cause. The tree has been through the type checker.
func (b *binder) lint(node ast.Node) {
	switch n := node.(type) {
	case *ast.BinaryNode:
		b.lintOperator(n)
	case *ast.MemberNode:
		if property, ok := n.Property.(*ast.StringNode); ok && n.Node.Type().Kind() == reflect.Struct {
			names := each(fieldsOf(n.Node.Type()), func(field reflect.StructField) string { return field.Tag.Get("expr") })
			if !slices.Contains(names, property.Value) {
				b.fail(property, "a %s has no field %q%s", typeName(n.Node.Type()), property.Value, text.Suggest(property.Value, names))
			}
		}
	case *ast.CallNode:
		if fn := b.functions[calleeName(n)]; fn != nil {
			for i, arg := range n.Arguments[1:min(len(n.Arguments), len(fn.params)+1)] {
				b.lintLiterals(fn.params[i].domain, arg)
			}
		}
	}
	for _, child := range children(node) {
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
		if isType[scoreValue](n.Left.Type()) && isNumber(n.Right.Type()) || isNumber(n.Left.Type()) && isType[scoreValue](n.Right.Type()) {
			b.fail(n, "a score is not a number: compare its cp field, as in score.after.cp")
		}
		if n.Operator == "==" || n.Operator == "!=" || n.Operator == "in" {
			b.lintLiterals(b.domainOf(n.Left), n.Right)
			b.lintLiterals(b.domainOf(n.Right), n.Left)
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
func (b *binder) domainOf(node ast.Node) domain {
	if sym := b.symbols[node]; sym != nil {
		return sym.domain
	}
	switch n := node.(type) {
	case *ast.ChainNode:
		return b.domainOf(n.Node)
	case *ast.MemberNode:
		property, isField := n.Property.(*ast.StringNode)
		if !isField {
			return b.domainOf(n.Node)
		}
		for _, field := range fieldsOf(n.Node.Type()) {
			if field.Tag.Get("expr") == property.Value {
				return domain(field.Tag.Get("domain"))
			}
		}
	case *ast.CallNode:
		if fn := b.functions[calleeName(n)]; fn != nil {
			return fn.domain
		}
	}
	return ""
}

// lintLiterals checks that a literal text, or each one in a list, is in a domain.
func (b *binder) lintLiterals(d domain, node ast.Node) {
	if d == "" {
		return
	}
	switch n := node.(type) {
	case *ast.ArrayNode:
		for _, item := range n.Nodes {
			b.lintLiterals(d, item)
		}
	case *ast.StringNode:
		if !b.admits(d, n.Value) {
			b.fail(n, "%s", b.outside(d, n.Value))
		}
	}
}

// admits reports whether a text is in a domain. The empty text always is.
func (c *compiler) admits(d domain, value string) bool {
	return value == "" || slices.Contains(fixedDomains[d], value) || slices.Contains(c.spec.everGiven[d], value)
}

func (c *compiler) outside(d domain, value string) string {
	valid := slices.Concat(fixedDomains[d], c.spec.everGiven[d])
	return "there is no " + string(d) + " \"" + text.Clip(value, 40) + "\"" + text.Suggest(value, valid)
}
