package lang

import (
	"reflect"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
)

// A getter works out a value without expr's machine.
type getter = func(*Frame) (any, error)

// direct returns a getter for a checked tree of names, numbers, logic, sums and calls, and nil for any
// other. Most conditions are of that kind, and starting the machine costs more than they do.
func (b *binder) direct(node ast.Node) getter {
	if r, ok := b.readers[node]; ok {
		return r.get
	}
	constant := func(value any) getter { return func(*Frame) (any, error) { return value, nil } }
	if x := b.formula(node); x != nil && x.get == nil {
		return constant(x.constant)
	} else if x != nil {
		return func(f *Frame) (any, error) { return boxed(x.get(f)) }
	}
	switch n := node.(type) {
	case *ast.ConstantNode:
		return constant(n.Value)
	case *ast.IntegerNode:
		return constant(n.Value)
	case *ast.FloatNode:
		return constant(n.Value)
	case *ast.StringNode:
		return constant(n.Value)
	case *ast.BoolNode:
		return constant(n.Value)
	case *ast.UnaryNode:
		switch n.Operator {
		case "not", "!":
			return b.choice(n.Node, constant(false), constant(true))
		case "-":
			return b.arithmetic("*", n.Node, typed(&ast.IntegerNode{Value: -1}, Integer.Go))
		}
	case *ast.ConditionalNode:
		return b.choice(n.Cond, b.direct(n.Exp1), b.direct(n.Exp2))
	case *ast.BinaryNode:
		switch isLogic := isType[bool](n.Right.Type()); {
		case n.Operator == "??" && n.Left.Type() == n.Right.Type():
			return orElse(b.direct(n.Left), b.direct(n.Right))
		case isType[string](n.Left.Type()) && isType[string](n.Right.Type()) && (n.Operator == "==" || n.Operator == "!="):
			return both(b.direct(n.Left), b.direct(n.Right), func(x, y any) any { return (x == y) == (n.Operator == "==") })
		case isLogic && (n.Operator == "and" || n.Operator == "&&"):
			return b.choice(n.Left, b.direct(n.Right), constant(false))
		case isLogic && (n.Operator == "or" || n.Operator == "||"):
			return b.choice(n.Left, constant(true), b.direct(n.Right))
		}
		return b.arithmetic(n.Operator, n.Left, n.Right)
	case *ast.CallNode:
		return b.directCall(n)
	}
	return nil
}

func boxed(x float64, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return x, nil
}

func typed(node ast.Node, t reflect.Type) ast.Node {
	node.SetType(t)
	return node
}

func orElse(first, fallback getter) getter {
	if first == nil || fallback == nil {
		return nil
	}
	return func(f *Frame) (any, error) {
		if value, err := orNil(first(f)); value != nil || err != nil {
			return value, err
		}
		return fallback(f)
	}
}

func (b *binder) choice(condition ast.Node, then, otherwise getter) getter {
	holds := b.direct(condition)
	if holds == nil || then == nil || otherwise == nil || !isType[bool](condition.Type()) {
		return nil
	}
	return func(f *Frame) (any, error) {
		switch value, err := holds(f); {
		case err != nil:
			return nil, err
		case value == true:
			return then(f)
		default:
			return otherwise(f)
		}
	}
}

func both(first, second getter, combine func(x, y any) any) getter {
	if first == nil || second == nil {
		return nil
	}
	return func(f *Frame) (any, error) {
		x, err := first(f)
		if err != nil {
			return nil, err
		}
		y, err := second(f)
		if err != nil {
			return nil, err
		}
		return combine(x, y), nil
	}
}

func (b *binder) arithmetic(operator string, left, right ast.Node) getter {
	if wholeOperations[operator] == nil || !isNumber(left.Type()) || !isNumber(right.Type()) {
		return nil
	}
	whole, fraction := wholeOperations[operator], operations[operator]
	return both(b.direct(left), b.direct(right), func(x, y any) any {
		if m, isWhole := x.(int); isWhole {
			if n, isWhole := y.(int); isWhole {
				return whole(m, n)
			}
		}
		m, _ := toNumber(x)
		n, _ := toNumber(y)
		return fraction(m, n)
	})
}

var wholeOperations, operations = operationsOn[int](), operationsOn[float64]()

func operationsOn[T int | float64]() map[string]func(x, y T) any {
	return map[string]func(x, y T) any{
		"+": func(x, y T) any { return x + y }, "-": func(x, y T) any { return x - y }, "*": func(x, y T) any { return x * y },
		"<": func(x, y T) any { return x < y }, "<=": func(x, y T) any { return x <= y }, "==": func(x, y T) any { return x == y },
		">": func(x, y T) any { return x > y }, ">=": func(x, y T) any { return x >= y }, "!=": func(x, y T) any { return x != y },
	}
}

// directCall leaves a call with a list to the machine, which meters it.
func (b *binder) directCall(n *ast.CallNode) getter {
	fn := b.callees[calleeName(n)]
	if fn == nil {
		return nil
	}
	var arguments []getter
	for _, argument := range n.Arguments[1:] {
		get, kind := b.direct(argument), argument.Type().Kind()
		if get == nil || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface {
			return nil
		}
		arguments = append(arguments, get)
	}
	return func(f *Frame) (any, error) {
		base := len(f.stack)
		defer func() { f.stack = f.stack[:base] }()
		for _, get := range arguments {
			value, err := get(f)
			if err != nil {
				return nil, err
			}
			f.stack = append(f.stack, value)
		}
		value, err := fn.run(f, f.stack[base:])
		if Failure(err) != nil {
			err = &file.Error{Location: n.Location(), Message: err.Error(), Prev: err}
		}
		return value, err
	}
}
