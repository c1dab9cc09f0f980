package engine

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/vm/runtime"
)

// answerless rewrites a checked tree so that a question with no answer is unknown,
// where expr would fail:
//
//	xs[i]            becomes   $item($env, xs, i)
//	first(xs).name   becomes   $some($env, first(xs)).name
type answerless struct{}

func (answerless) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.MemberNode:
		if n.Optional {
			return
		}
		requireSome(&n.Node)
		if _, isField := n.Property.(*ast.StringNode); !isField && !inChain(n.Node) {
			call := &ast.CallNode{Callee: &ast.IdentifierNode{Value: "$item"}, Arguments: []ast.Node{environment(), n.Node, n.Property}}
			call.SetNature(*n.Nature())
			ast.Patch(node, call)
		}
	case *ast.BinaryNode:
		if slices.Contains([]string{"<", "<=", ">", ">=", "+", "-", "*", "/", "%", "**", "^", ".."}, n.Operator) {
			requireSome(&n.Left)
			requireSome(&n.Right)
		}
	case *ast.UnaryNode:
		requireSome(&n.Node)
	case *ast.BuiltinNode:
		for i := range n.Arguments {
			if n.Name != "string" {
				requireSome(&n.Arguments[i])
			}
		}
	}
}

// inChain reports whether a node follows a ?., which skips the rest of its chain.
func inChain(node ast.Node) bool {
	member, ok := node.(*ast.MemberNode)
	return ok && (member.Optional || inChain(member.Node))
}

// requireSome guards an operand that may be nil.
func requireSome(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.BuiltinNode:
		if slices.Contains([]string{"find", "findIndex", "first", "last", "max", "min"}, n.Name) {
			wrap(node, "$some")
		}
	case *ast.IdentifierNode, *ast.ChainNode, *ast.ConditionalNode:
		wrap(node, "$some")
	}
}

var errNothingFound = inapplicable("there is no such item")

func some(args ...any) (any, error) {
	if args[1] == nil {
		return nil, errNothingFound
	}
	return args[1], nil
}

func item(args ...any) (any, error) {
	list := reflect.ValueOf(args[1])
	at, isNumber := toNumber(args[2])
	switch {
	case args[2] == nil:
		return nil, errNothingFound
	case isNumber && list.Kind() == reflect.Slice && (int(at) >= list.Len() || int(at) < -list.Len()):
		return nil, inapplicable("the list has no item " + strconv.Itoa(int(at)))
	default:
		return runtime.Fetch(args[1], args[2]), nil
	}
}
