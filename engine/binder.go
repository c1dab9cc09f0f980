package engine

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker/nature"

	"github.com/kibitz/kibitz/internal/text"
)

// A binder rewrites the names in one expression into calls, which is what makes
// facts lazy:
//
//	move.isTop   becomes   $read($env, <the symbol>)
//	known(gap)   becomes   $known($env, <the symbol>)
//	value(x)     becomes   value($env, x)
//
// It reports every name that it cannot bind.
type binder struct {
	*compiler
	e         *expression
	available needs
	locals    []string
	failed    bool
}

const knownName = "known"

// intrinsics are the functions that the compiler itself inserts.
var intrinsics = map[string]func(args ...any) (any, error){
	"$read": func(args ...any) (any, error) { return frameOf(args).read(symbolOf(args)) },
	"$known": func(args ...any) (any, error) {
		_, err := frameOf(args).read(symbolOf(args))
		if isUnknown(err) {
			return false, nil
		}
		return true, err
	},
	"$weigh":   weigh,
	"$divisor": divisor,
}

func symbolOf(args []any) *symbol { return args[1].(*symbol) } //nolint:forcetypeassert // the binder put it there

// intrinsic builds a call whose type the checker takes on trust.
func intrinsic(name string, result nature.Nature, args ...ast.Node) *ast.CallNode {
	call := &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: append([]ast.Node{environment()}, args...)}
	call.SetNature(result)
	return call
}

func environment() ast.Node { return &ast.IdentifierNode{Value: "$env"} }

// symbolRead returns the symbol that a bound node reads, if it reads one.
func symbolRead(n ast.Node) *symbol {
	if call, ok := n.(*ast.CallNode); ok && calleeName(call) == "$read" {
		if constant, ok := call.Arguments[1].(*ast.ConstantNode); ok {
			sym, _ := constant.Value.(*symbol)
			return sym
		}
	}
	return nil
}

func calleeName(call *ast.CallNode) string {
	if callee, ok := call.Callee.(*ast.IdentifierNode); ok {
		return callee.Value
	}
	return ""
}

func (b *binder) failAt(offset int, format string, args ...any) {
	if b.failed = true; !b.faults.full() {
		*b.faults = append(*b.faults, b.e.fault(offset, fmt.Sprintf(format, args...)))
	}
}

func (b *binder) fail(n ast.Node, format string, args ...any) {
	b.failAt(n.Location().From, format, args...)
}

// nameOf returns the name that a node spells, such as "move.isTop", and the
// node where that starts.
func nameOf(n ast.Node) (name string, start ast.Node) {
	switch n := n.(type) {
	case *ast.IdentifierNode:
		return n.Value, n
	case *ast.MemberNode:
		owner, isName := n.Node.(*ast.IdentifierNode)
		property, isText := n.Property.(*ast.StringNode)
		if isName && isText {
			if _, ok := namespaces()[owner.Value]; ok {
				return owner.Value + "." + property.Value, owner
			}
		}
	}
	return "", nil
}

func (b *binder) bind(node *ast.Node) {
	if name, start := nameOf(*node); name != "" {
		if !slices.Contains(b.locals, name) {
			if sym := b.resolve(name, start); sym != nil {
				*node = b.reading("$read", sym.typ, sym, start)
			}
		}
		return
	}
	switch n := (*node).(type) {
	case *ast.CallNode:
		b.bindCall(node, n)
		return
	case *ast.VariableDeclaratorNode:
		b.bind(&n.Value)
		b.locals = append(b.locals, n.Name)
		b.bind(&n.Expr)
		b.locals = b.locals[:len(b.locals)-1]
		return
	case *ast.BuiltinNode:
		if !slices.Contains(builtins, n.Name) {
			b.unknownFunction(n, n.Name)
		}
	case *ast.BinaryNode:
		if n.Operator == "matches" {
			b.fail(n, "a rule file cannot use matches: use contains, startsWith or endsWith")
		}
	}
	for _, child := range children(*node) {
		b.bind(child)
	}
}

func (b *binder) reading(how string, result reflect.Type, sym *symbol, at ast.Node) ast.Node {
	call := intrinsic(how, b.config.NtCache.FromType(result), &ast.ConstantNode{Value: sym})
	call.SetLocation(at.Location())
	return call
}

func (b *binder) resolve(name string, at ast.Node) *symbol {
	var readAt place
	if slices.Contains(b.pending, name) {
		readAt = b.e.scalar.place(b.e.offset + at.Location().From)
	}
	sym, exists := b.symbol(name, readAt)
	switch {
	case !exists && b.functions[name] != nil:
		b.fail(at, "%s is a function: call it as %s", name, b.functions[name].signature())
	case !exists && !b.faults.full():
		b.fail(at, "unknown name %q%s", text.Clip(name, 40), text.Suggest(name, b.names()))
	case sym == nil:
		b.failed = true
	case sym.needs&^b.available != 0:
		b.fail(at, "%s can be read only %s", name, (sym.needs &^ b.available).where())
	default:
		if b.e.needs |= sym.needs; !slices.Contains(b.e.reads, sym) {
			b.e.reads = append(b.e.reads, sym)
		}
		return sym
	}
	return nil
}

func (b *binder) bindCall(node *ast.Node, call *ast.CallNode) {
	name := calleeName(call)
	if name == knownName {
		var subject string
		var start ast.Node
		if len(call.Arguments) == 1 {
			subject, start = nameOf(call.Arguments[0])
		}
		if subject == "" {
			b.fail(call, "known takes the name of one fact or let, as in known(score.second)")
		} else if sym := b.resolve(subject, start); sym != nil {
			*node = b.reading("$known", reflect.TypeFor[bool](), sym, call)
		}
		return
	}
	switch {
	case name == "":
		b.fail(call, "values have no methods: read a field without brackets, or call a function")
	case b.functions[name] == nil:
		b.unknownFunction(call, name)
	}
	for i := range call.Arguments {
		b.bind(&call.Arguments[i])
	}
	call.Arguments = slices.Insert(call.Arguments, 0, environment())
}

func (b *binder) unknownFunction(at ast.Node, name string) {
	valid := slices.AppendSeq(append([]string{knownName}, builtins...), maps.Keys(b.functions))
	b.fail(at, "unknown function %q%s", text.Clip(name, 40), text.Suggest(name, valid))
}

// children returns a node's operands. ast.Walk will not do for binding, which
// must see move.isTop before it sees move.
func children(node ast.Node) []*ast.Node {
	var operands []*ast.Node
	each := func(nodes []ast.Node) {
		for i := range nodes {
			operands = append(operands, &nodes[i])
		}
	}
	switch n := node.(type) {
	case *ast.UnaryNode:
		operands = []*ast.Node{&n.Node}
	case *ast.ChainNode:
		operands = []*ast.Node{&n.Node}
	case *ast.PredicateNode:
		operands = []*ast.Node{&n.Node}
	case *ast.BinaryNode:
		operands = []*ast.Node{&n.Left, &n.Right}
	case *ast.MemberNode:
		operands = []*ast.Node{&n.Node, &n.Property}
	case *ast.PairNode:
		operands = []*ast.Node{&n.Key, &n.Value}
	case *ast.VariableDeclaratorNode:
		operands = []*ast.Node{&n.Value, &n.Expr}
	case *ast.SliceNode:
		operands = []*ast.Node{&n.Node, &n.From, &n.To}
	case *ast.ConditionalNode:
		operands = []*ast.Node{&n.Cond, &n.Exp1, &n.Exp2}
	case *ast.CallNode:
		each(n.Arguments)
	case *ast.BuiltinNode:
		each(n.Arguments)
	case *ast.SequenceNode:
		each(n.Nodes)
	case *ast.ArrayNode:
		each(n.Nodes)
	case *ast.MapNode:
		each(n.Pairs)
	}
	return slices.DeleteFunc(operands, func(n *ast.Node) bool { return *n == nil })
}
