package lang

import (
	"github.com/expr-lang/expr/ast"
)

// A formula works out a fraction without boxing each step on the way. One with no get is a constant, worked out once.
type formula struct {
	get      func(*Frame) (float64, error)
	constant float64
}

func (x *formula) in(f *Frame) (float64, error) {
	if x.get == nil {
		return x.constant, nil
	}
	return x.get(f)
}

var fractionOperations = map[string]func(x, y, _ float64) float64{
	"+": func(x, y, _ float64) float64 { return x + y }, "-": func(x, y, _ float64) float64 { return x - y },
	"*":   func(x, y, _ float64) float64 { return x * y },
	"max": func(x, y, _ float64) float64 { return max(x, y) }, "min": func(x, y, _ float64) float64 { return min(x, y) },
	"float": func(x, _, _ float64) float64 { return x }, "negated": func(x, _, _ float64) float64 { return -x },
}

// formula returns nil unless a checked node is a step of arithmetic whose result is a fraction.
func (b *binder) formula(node ast.Node) *formula {
	if !isType[float64](node.Type()) {
		return nil
	}
	switch n := node.(type) {
	case *ast.BinaryNode:
		return b.applied(fractionOperations[n.Operator], n.Left, n.Right)
	case *ast.UnaryNode:
		if n.Operator == "-" {
			return b.applied(fractionOperations["negated"], n.Node)
		}
	case *ast.BuiltinNode:
		if n.Name == "float" || len(n.Arguments) == 2 && n.Arguments[0].Type() == n.Arguments[1].Type() {
			return b.applied(fractionOperations[n.Name], n.Arguments...)
		}
	case *ast.CallNode:
		if fn := b.callees[calleeName(n)]; fn != nil {
			return b.applied(fn.OnNumbers, n.Arguments[1:]...)
		}
	}
	return nil
}

func (b *binder) applied(operation func(x, y, z float64) float64, nodes ...ast.Node) *formula {
	if operation == nil {
		return nil
	}
	var operands [3]formula
	isConstant := true
	for i, node := range nodes {
		operand := b.operand(node)
		if operand == nil {
			return nil
		}
		operands[i], isConstant = *operand, isConstant && operand.get == nil
	}
	if isConstant {
		return &formula{constant: operation(operands[0].constant, operands[1].constant, operands[2].constant)}
	}
	return &formula{get: func(f *Frame) (_ float64, err error) {
		var values [3]float64
		for i := 0; err == nil && i < len(nodes); i++ {
			values[i], err = operands[i].in(f)
		}
		return operation(values[0], values[1], values[2]), err
	}}
}

func (b *binder) operand(node ast.Node) *formula {
	if x := b.formula(node); x != nil || !isNumber(node.Type()) {
		return x
	}
	get := b.direct(node)
	switch node.(type) {
	case *ast.ConstantNode, *ast.IntegerNode, *ast.FloatNode:
		value, _ := get(nil)
		x, _ := toNumber(value)
		return &formula{constant: x}
	}
	if get == nil {
		return nil
	}
	return &formula{get: func(f *Frame) (float64, error) {
		value, err := get(f)
		x, _ := toNumber(value)
		return x, err
	}}
}
