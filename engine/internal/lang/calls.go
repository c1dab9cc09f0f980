package lang

import "github.com/expr-lang/expr/ast"

// stackedCalls passes a call's arguments on the frame's own stack, one at a time. expr
// would allocate a list for them, but calls a func(any, any) any without:
//
//	f($env, a, b)   becomes   <stacks b, and runs f>(<stacks a>($env, a), b)
type stackedCalls struct{ *Compiler }

func (c stackedCalls) Visit(node *ast.Node) {
	n, ok := (*node).(*ast.CallNode)
	if !ok || len(n.Arguments) < 2 || c.config.Functions[calleeName(n)] == nil {
		return
	}
	run, count := c.config.Functions[calleeName(n)].Func, len(n.Arguments)
	chain := n.Arguments[0]
	for i := 1; i < count; i++ {
		callee := &ast.ConstantNode{Value: func(env, arg any) any {
			f := frameOf(env)
			if i == 1 {
				f.stack = append(f.stack, env)
			}
			f.stack = append(f.stack, arg)
			if i < count-1 {
				return env
			}
			base := len(f.stack) - count
			value, err := run(f.stack[base:]...)
			f.stack = f.stack[:base]
			if err != nil {
				panic(err)
			}
			return value
		}}
		callee.SetNature(c.config.NtCache.NatureOf(callee.Value))
		chain = &ast.CallNode{Callee: callee, Arguments: []ast.Node{chain, n.Arguments[i]}}
	}
	chain.SetNature(*n.Nature())
	ast.Patch(node, chain)
}
