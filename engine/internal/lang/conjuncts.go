package lang

import (
	"cmp"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/trials"
)

// Behind lists what some expressions read, through lets and functions, each once.
func Behind(expressions ...*Expression) (bodies []*Expression, names []*Symbol) {
	bodies, seen := slices.Clone(expressions), map[*Symbol]bool{}
	for i := 0; i < len(bodies); i++ {
		for _, sym := range bodies[i].Reads {
			if seen[sym] {
				continue
			}
			seen[sym], names = true, append(names, sym)
			if body := cmp.Or(sym.Body, sym.callee); body != nil && !slices.Contains(bodies, body) {
				bodies = append(bodies, body)
			}
		}
	}
	return bodies, names
}

// A Conjunct is one thing that must hold for a condition to.
type Conjunct struct {
	*Expression
	Within string // the let that it is a part of, or ""
}

// Conjuncts takes a condition apart, so that each part can be tried though an earlier one fails:
//
//	a and not (b or c)   becomes   a, not b, not c
//
// A let that is itself several conditions is taken apart too.
func (c *Compiler) Conjuncts(e *Expression) []Conjunct {
	const deepest = 3 // in lets
	return c.conjuncts(e, "", deepest)
}

func (c *Compiler) conjuncts(e *Expression, within string, depth int) (parts []Conjunct) {
	if len(e.Cases) == 1 && e.Cases[0].Value == nil {
		for _, condition := range e.Cases[0].When {
			parts = append(parts, c.conjuncts(condition.Body, within, depth)...)
		}
		return parts
	}
	tree, err := parser.ParseWithConfig(e.text.Value, c.config)
	if err != nil { // it is cases
		return []Conjunct{{e, within}}
	}
	ast.Walk(&tree.Node, widener{e.text.Value})
	for _, leaf := range leavesOf(tree.Node, false) {
		source := e.text
		source.Value, source.Place = leaf.String(), func(int) rulefile.Place { return e.place(startOf(leaf.node)) }
		part := c.Expression(Request{Text: source, Owner: e.owner, Available: ^Needs(0), Want: WantBoolean})
		if part == nil {
			return []Conjunct{{e, within}}
		}
		var inner []Conjunct
		if depth > 0 && len(part.Reads) == 1 && part.Reads[0].Name == source.Value && part.Reads[0].Body != nil {
			inner = c.conjuncts(part.Reads[0].Body, source.Value, depth-1)
		}
		if len(inner) < 2 {
			inner = []Conjunct{{part, within}}
		}
		parts = append(parts, inner...)
	}
	return parts
}

type leaf struct {
	node      ast.Node
	isNegated bool
}

func (l leaf) String() string {
	if l.isNegated {
		return (&ast.UnaryNode{Operator: "not", Node: l.node}).String()
	}
	return l.node.String()
}

func leavesOf(node ast.Node, isNegated bool) []leaf {
	switch n := node.(type) {
	case *ast.UnaryNode:
		return leavesOf(n.Node, !isNegated)
	case *ast.BinaryNode:
		if role := joins(n); role == trials.RoleAnd && !isNegated || role == trials.RoleOr && isNegated {
			return append(leavesOf(n.Left, isNegated), leavesOf(n.Right, isNegated)...)
		}
	}
	return []leaf{{node, isNegated}}
}
