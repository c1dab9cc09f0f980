package lang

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
//	xs[i]           becomes   $item($env, xs, i, false)
//	first(xs) > 1   becomes   $some($env, first(xs)) > 1
type answerless struct{}

func (answerless) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.MemberNode:
		item := call("$item", n.Node, n.Property, &ast.BoolNode{Value: n.Optional})
		item.SetNature(*n.Nature())
		ast.Patch(node, item)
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

var errNothingFound = Inapplicable("there is no such item")

func some(args ...any) (any, error) {
	if args[1] == nil {
		return nil, errNothingFound
	}
	return args[1], nil
}

func item(args ...any) (any, error) {
	list, optional := reflect.ValueOf(args[1]), args[3] == true
	at, isNumber := toNumber(args[2])
	switch key, isText := args[2].(string); {
	case args[1] == nil && optional:
		return nil, nil //nolint:nilnil // which is what ?. gives
	case args[1] == nil || args[2] == nil:
		return nil, errNothingFound
	case isText:
		return frameOf(args[0]).field(args[1], key)
	case isNumber && list.Kind() == reflect.Slice && (int(at) >= list.Len() || int(at) < -list.Len()):
		return nil, Inapplicable("the list has no item " + strconv.Itoa(int(at)))
	default:
		return runtime.Fetch(args[1], args[2]), nil
	}
}
