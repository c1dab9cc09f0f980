package lang

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
)

// A binder rewrites the names in one expression into calls:
//
//	move.isTop    becomes   <reads that fact>($env)
//	criticalGap   becomes   0.1
//	value(x)      becomes   $value($env, x)
//	x.name        becomes   $.name($env, x)
//
// It reports every name that it cannot bind.
type binder struct {
	*Compiler
	Request
	e       *Expression
	readers map[ast.Node]reader // by the node that stands for each
	survey  *survey
	locals  []string
	indices []*ast.Node // where #index stands
	failed  bool
}

// A reader gives a symbol's value, or a field of that, without expr's machine.
type reader struct {
	Type
	get func(*Frame) (any, error)
}

func environment() ast.Node { return &ast.IdentifierNode{Value: "$env"} }

// call returns a call of one of config's functions.
func call(name string, args ...ast.Node) *ast.CallNode {
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: append([]ast.Node{environment()}, args...)}
}

func calleeName(call *ast.CallNode) string {
	if callee, ok := call.Callee.(*ast.IdentifierNode); ok {
		return callee.Value
	}
	return ""
}

func (b *binder) failAt(offset int, format string, args ...any) {
	b.failed = true
	b.e.report(b.faults, offset, fmt.Sprintf(format, args...))
}

func (b *binder) fail(n ast.Node, format string, args ...any) {
	b.failAt(n.Location().From, format, args...)
}

func (b *binder) bind(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		if !slices.Contains(b.locals, n.Value) {
			b.bindName(node, n.Value, n)
		}
		return
	case *ast.MemberNode:
		b.bindMember(node, n)
		return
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
		if b.config.Builtins[n.Name] == nil {
			b.unknownFunction(n, n.Name)
		}
	case *ast.PointerNode:
		if n.Name == "index" {
			b.indices = append(b.indices, node)
		}
	case *ast.BinaryNode:
		if n.Operator == "matches" {
			b.fail(n, "a rule file cannot use matches: use contains, startsWith or endsWith")
		}
	}
	for _, child := range Children(*node) {
		b.bind(child)
	}
}

func (b *binder) argument(name string) *Symbol {
	if at := slices.IndexFunc(b.args, func(arg *Symbol) bool { return arg.Name == name }); at >= 0 {
		return b.args[at]
	}
	return nil
}

// isNamespace reports whether a name is the first part of facts, and not shadowed here.
func (b *binder) isNamespace(name string) bool {
	return b.namespaces[name] && !slices.Contains(b.locals, name) && b.argument(name) == nil &&
		b.definition(rulefile.KindLet, name, true) == nil
}

func (b *binder) definition(kind rulefile.Kind, name string, inVocabulary bool) *rulefile.Definition {
	return b.scope.Resolve(kind, name, b.Text.Viewpoint, inVocabulary)
}

// hint says why a name that is unknown here may seem known.
func (b *binder) hint(kind rulefile.Kind, name string, valid []string) string {
	if def := b.scope.Helper(kind, name); def != nil {
		return ": it is a helper of " + def.At.File + ", and only that pack reads it"
	}
	return text.Suggest(name, valid)
}

// placeOf is where a definition is needed. That is slow to find, and only a cycle asks.
func (b *binder) placeOf(n ast.Node, def *rulefile.Definition) rulefile.Place {
	if !slices.Contains(b.pending, def) {
		return rulefile.Place{}
	}
	return b.e.place(n.Location().From)
}

func (b *binder) bindName(node *ast.Node, name string, at ast.Node) {
	sym, fact := b.argument(name), b.vocabulary.Facts[name]
	def := b.definition(rulefile.KindLet, name, fact != nil)
	switch {
	case sym != nil:
	case def != nil:
		sym = b.symbol(def, b.placeOf(at, def))
	case fact != nil:
		sym = b.fact(fact)
	case b.vocabulary.Functions[name] != nil:
		b.fail(at, "%s is a function: call it as %s", name, b.vocabulary.Functions[name].Signature())
	case b.definition(rulefile.KindFunction, name, false) != nil:
		b.fail(at, "%s is a function: call it with brackets", name)
	case !b.faults.Full():
		valid := slices.AppendSeq(b.scope.Names(rulefile.KindParam, rulefile.KindLet), maps.Keys(b.vocabulary.Facts))
		b.fail(at, "unknown name %q%s", text.Clip(name, 40), b.hint(rulefile.KindLet, name, valid))
	}
	if sym == nil || !b.note(sym, name, at) {
		b.failed = true
		return
	}
	if sym.Constant == nil {
		*node = b.reading(reader{sym.Type, func(f *Frame) (any, error) { return f.read(sym) }})
	} else {
		*node = &ast.ConstantNode{Value: sym.Constant}
		b.survey.noteParam(*node, def)
	}
	(*node).SetLocation(at.Location())
}

// note adds to what the expression reads, and reports whether it may.
func (b *binder) note(sym *Symbol, name string, at ast.Node) bool {
	if missing := sym.needs &^ b.Available; missing != 0 {
		b.fail(at, "%s can be read only %s", name, b.vocabulary.Where(missing))
		return false
	}
	b.e.Needs |= sym.needs
	if !slices.Contains(b.e.Reads, sym) {
		b.e.Reads = append(b.e.Reads, sym)
	}
	return true
}

// reading builds a call whose type the checker takes on trust. expr calls a
// func(any) any with neither reflection nor allocation, and turns a panic back into an
// error.
func (b *binder) reading(r reader) ast.Node {
	callee := &ast.ConstantNode{Value: func(env any) any {
		value, err := r.get(frameOf(env))
		if err != nil {
			panic(err)
		}
		return value
	}}
	callee.SetNature(b.config.NtCache.NatureOf(callee.Value))
	node := &ast.CallNode{Callee: callee, Arguments: []ast.Node{environment()}}
	node.SetNature(b.config.NtCache.FromType(r.Go))
	b.readers[node] = r
	return node
}

func (b *binder) bindCall(node *ast.Node, n *ast.CallNode) {
	name, written := calleeName(n), n.String()
	if name == Known {
		b.bindKnown(node, n)
		return
	}
	for i := range n.Arguments {
		b.bind(&n.Arguments[i])
	}
	fn := b.vocabulary.Functions[name]
	switch def := b.definition(rulefile.KindFunction, name, fn != nil); {
	case name == "":
		b.fail(n, "values have no methods: read a field without brackets, or call a function")
	case def != nil:
		own := b.function(def, b.placeOf(n, def))
		if own == nil {
			b.failed = true
			return
		}
		site := b.slotted(&Symbol{Name: written, Doc: def.Doc, Type: own.Result, needs: own.body.Needs, callee: own.body})
		b.note(site, name, n)
		ast.Patch(node, call(b.register(fmt.Sprint("$", site.slot), own.at(site)), n.Arguments...))
	case fn != nil:
		ast.Patch(node, call(b.register("$call."+name, fn), n.Arguments...))
	default:
		b.unknownFunction(n, name)
	}
}

// register makes a function known to expr, under a name that no rule file can write.
func (c *Compiler) register(name string, fn *Function) string {
	c.callees[name] = fn
	c.config.Functions[name] = &builtin.Function{
		Name:     name,
		Func:     func(args ...any) (any, error) { return fn.run(frameOf(args[0]), args[1:]) },
		Validate: func(types []reflect.Type) (reflect.Type, error) { return fn.validate(c.vocabulary, types[1:]) },
	}
	return name
}

// bindKnown rewrites known(x) as (x ?? nil) != nil.
func (b *binder) bindKnown(node *ast.Node, n *ast.CallNode) {
	if len(n.Arguments) == 1 {
		switch n.Arguments[0].(type) {
		case *ast.IdentifierNode, *ast.MemberNode, *ast.CallNode, *ast.BuiltinNode:
			b.bind(&n.Arguments[0])
			orNil := &ast.BinaryNode{Operator: "??", Left: n.Arguments[0], Right: &ast.NilNode{}}
			ast.Patch(node, &ast.BinaryNode{Operator: "!=", Left: orNil, Right: &ast.NilNode{}})
			return
		}
	}
	b.fail(n, "known takes one fact, let, field or call, as in known(score.second)")
}

func (b *binder) unknownFunction(at ast.Node, name string) {
	valid := slices.AppendSeq(slices.Concat([]string{Known, reduce}, Builtins, b.scope.Names(rulefile.KindFunction)),
		maps.Keys(b.vocabulary.Functions))
	b.fail(at, "unknown function %q%s", text.Clip(name, 40), b.hint(rulefile.KindFunction, name, valid))
}

// Children returns a node's operands. ast.Walk will not do for binding, which
// must see move.isTop before it sees move.
func Children(node ast.Node) []*ast.Node {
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
