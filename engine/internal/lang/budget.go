package lang

import (
	"errors"
	"reflect"

	"github.com/expr-lang/expr/ast"
)

// The budget of a rule file. expr bounds what an expression allocates, but not
// how long it runs, so loops are metered here.
const (
	maxExpressionBytes = 10_000
	maxExpressionNodes = 1000
	// maxMemory is the size of what one expression may build, in list items or
	// characters.
	maxMemory = 20_000
	// maxWork is what all the rules may spend on one move. A unit is about one
	// term evaluated for one list item.
	maxWork = 1_000_000
	// The formula for a whole game gets this much more of each, for each move.
	memoryPerMove, workPerMove = 50, 2000
)

var (
	errWork     = errors.New("the rules are over the work limit of 1,000,000 steps a move")
	errMemory   = errors.New("the expression is over the memory limit of 20,000 items")
	errDivision = errors.New("division by zero")
)

func (f *Frame) spend(work int) error {
	f.work -= work
	if f.work < 0 {
		return errWork
	}
	return nil
}

// Widen gives a frame the budget for the formula about a whole game.
func (f *Frame) Widen(moves int) {
	f.work, f.memory = maxWork+workPerMove*moves, maxMemory+memoryPerMove*moves
}

// A meter makes a checked tree pay for its work before doing it:
//
//	all(xs, body)   becomes   all($weigh($env, xs, <terms in body>), body)
//	x in xs         becomes   x in $weigh($env, xs, 1)
//	x / y           becomes   x / $divisor($env, y)
type meter struct{}

func (meter) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.BinaryNode:
		switch n.Operator {
		case "/", "%":
			wrap(&n.Right, "$divisor")
		case "==", "!=", "in":
			weighList(&n.Left, 1)
			weighList(&n.Right, 1)
		}
	case *ast.BuiltinNode:
		rate := 1
		for _, arg := range n.Arguments {
			if body, ok := arg.(*ast.PredicateNode); ok {
				rate += terms(body)
				if n.Name == reduce { // its result can double with each item
					wrap(&body.Node, "$weigh", &ast.IntegerNode{Value: 1})
				}
			}
		}
		for i := range n.Arguments {
			weighList(&n.Arguments[i], rate)
		}
	case *ast.CallNode:
		for i := 1; i < len(n.Arguments) && guards[calleeName(n)] == nil && fieldName(n) == ""; i++ {
			weighList(&n.Arguments[i], 1)
		}
	}
}

func weighList(node *ast.Node, rate int) {
	switch (*node).Type().Kind() {
	case reflect.Slice, reflect.Map, reflect.Interface:
		if _, isBody := (*node).(*ast.PredicateNode); !isBody {
			wrap(node, "$weigh", &ast.IntegerNode{Value: rate})
		}
	default:
	}
}

// guards are the functions that rewrites insert.
var guards = map[string]func(args ...any) (any, error){
	"$weigh": weigh, "$divisor": divisor, "$some": some, "$item": item, "$word": word,
	"$forced": forced, "$clause": editedClause, "$number": editedNumber,
}

func wrap(node *ast.Node, guard string, more ...ast.Node) {
	guarded := call(guard, append([]ast.Node{*node}, more...)...)
	guarded.SetNature(*(*node).Nature())
	ast.Patch(node, guarded)
}

func terms(node ast.Node) int {
	n := 1
	for _, child := range Children(node) {
		n += terms(*child)
	}
	return n
}

func weigh(args ...any) (any, error) {
	f := frameOf(args[0])
	rate, _ := args[2].(int)
	return args[1], f.spend(rate * sizeOf(args[1], f.work))
}

func divisor(args ...any) (any, error) {
	if x, isNumber := toNumber(args[1]); isNumber && x == 0 {
		return nil, errDivision
	}
	return args[1], nil
}

// sizeOf counts the items and characters in a value, nested ones included. It
// stops once the count is over limit, since lists can share their items.
func sizeOf(value any, limit int) int {
	size := 1
	switch v := value.(type) {
	case nil, bool, int, float64:
	case string:
		size += len(v)
	case []any:
		for i := 0; i < len(v) && size <= limit; i++ {
			size += sizeOf(v[i], limit-size)
		}
	case map[string]any:
		for _, item := range v {
			size += sizeOf(item, limit-size)
			if size > limit {
				break
			}
		}
	default:
		if list := reflect.ValueOf(value); list.Kind() == reflect.Slice {
			size += list.Len()
		}
	}
	return size
}
