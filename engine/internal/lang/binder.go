package engine

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/kibitz/kibitz/internal/text"
)

// A binder rewrites the names in one expression into calls, which is what makes
// facts lazy:
//
//	move.isTop    becomes   <reads that fact>($env)
//	criticalGap   becomes   0.1
//	value(x)      becomes   value($env, x)
//
// It reports every name that it cannot bind.
type binder struct {
	*compiler
	e         *expression
	available needs
	symbols   map[ast.Node]*symbol // by the node that reads them
	locals    []string
	failed    bool
}

const knownName = "known"

func environment() ast.Node { return &ast.IdentifierNode{Value: "$env"} }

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
				*node = b.reading(sym)
				(*node).SetLocation(start.Location())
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

// reading returns the node that gives a symbol's value.
func (b *binder) reading(sym *symbol) ast.Node {
	var node ast.Node = &ast.ConstantNode{Value: sym.constant}
	if sym.constant == nil {
		node = b.lazily(sym.typ, func(f *frame) (any, error) { return f.read(sym) })
	}
	b.symbols[node] = sym
	return node
}

// knowing returns the node that tells whether a symbol has a value.
func (b *binder) knowing(sym *symbol) ast.Node {
	return b.lazily(reflect.TypeFor[bool](), func(f *frame) (any, error) {
		_, err := f.read(sym)
		if isUnknown(err) {
			return false, nil
		}
		return true, err
	})
}

// lazily builds a call whose type the checker takes on trust. expr calls a
// func(any) any with neither reflection nor allocation, and turns a panic back
// into an error.
func (b *binder) lazily(result reflect.Type, get func(*frame) (any, error)) ast.Node {
	callee := &ast.ConstantNode{Value: func(env any) any {
		value, err := get(frameOf(env))
		if err != nil {
			panic(err)
		}
		return value
	}}
	callee.SetNature(b.config.NtCache.NatureOf(callee.Value))
	call := &ast.CallNode{Callee: callee, Arguments: []ast.Node{environment()}}
	call.SetNature(b.config.NtCache.FromType(result))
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
			ast.Patch(node, b.knowing(sym))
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
