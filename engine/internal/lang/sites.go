package lang

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/kibitz/kibitz/internal/core"
)

// Sites gathers the sites of the expressions that a compiler goes on to compile, and makes
// them obey their frame's trial. One compilation thus serves for any number of edits:
//
//	clause   becomes   $forced($env, i) ? $clause($env, i, nil) : $clause($env, i, clause)
//	number   becomes   $number($env, i, number)
type Sites struct {
	All []core.Site
	// In holds, for each site but a param, the first expression that was found to have it.
	In      []*Expression
	indices map[core.Site]int
}

// index is the same for a sentence's site wherever the sentence is used.
func (s *Sites) index(site core.Site, in *Expression) int {
	key := site
	key.Owner = ""
	if _, known := s.indices[key]; !known {
		if s.indices == nil {
			s.indices = map[core.Site]int{}
		}
		s.indices[key], s.All, s.In = len(s.All), append(s.All, site), append(s.In, in)
	}
	return s.indices[key]
}

// A survey holds the sites of one expression. They are found as written, and wrapped once
// the expression is bound and checked.
type survey struct {
	*binder
	clauses []clause
	numbers map[ast.Node]core.Site
}

type clause struct {
	core.Site
	node *ast.Node
}

// newSurvey returns nil unless sites are being gathered.
func newSurvey(b *binder, root *ast.Node) *survey {
	if b.Sites == nil {
		return nil
	}
	s := &survey{binder: b, numbers: map[ast.Node]core.Site{}}
	role := core.RoleResult
	if b.Want == WantBoolean {
		role = core.RoleAnd
	}
	s.find(root, role, *root)
	return s
}

func (s *survey) siteAt(node, shown ast.Node, role core.Role) core.Site {
	return core.Site{Role: role, At: s.e.place(startOf(node)), Owner: s.Owner, Text: core.OneLine(shown.String())}
}

func startOf(node ast.Node) int {
	start := node.Location().From
	for _, child := range Children(node) {
		if _, isItem := (*child).(*ast.PointerNode); !isItem {
			start = min(start, startOf(*child))
		}
	}
	return start
}

// joins is the role of a node's operands if it is an and or an or, and otherwise "".
func joins(node ast.Node) core.Role {
	if n, ok := node.(*ast.BinaryNode); ok {
		return map[string]core.Role{"and": core.RoleAnd, "&&": core.RoleAnd, "or": core.RoleOr, "||": core.RoleOr}[n.Operator]
	}
	return ""
}

// find looks at a node that plays a role, or none. within is the clause around it.
func (s *survey) find(node *ast.Node, role core.Role, within ast.Node) {
	operands, roles := Children(*node), []core.Role{joins(*node)} // the last role is for all further operands
	switch n := (*node).(type) {
	case *ast.UnaryNode:
		if joins(n.Node) != "" {
			roles[0] = core.RoleResult
		}
	case *ast.ConditionalNode:
		roles = []core.Role{core.RoleChoice, core.RoleResult}
	case *ast.PredicateNode:
		roles[0] = core.RoleAnd
	case *ast.MemberNode:
		operands = operands[:1] // an index is no threshold
	case *ast.IntegerNode:
		s.noteNumber(n, within, float64(n.Value), true)
	case *ast.FloatNode:
		s.noteNumber(n, within, n.Value, false)
	}
	if role != "" {
		site := s.siteAt(*node, *node, role)
		// A group that is all of its kind, or goes on a chain, adds nothing to its operands.
		if site.Group, within = roles[0] != "", *node; !site.Group || role != core.RoleResult && role != joins(*node) {
			s.clauses = append(s.clauses, clause{site, node})
		}
	}
	for i, operand := range operands {
		s.find(operand, roles[min(i, len(roles)-1)], within)
	}
}

// noteNumber passes over those in a sentence, which only say how much of a line to show.
func (s *survey) noteNumber(node, within ast.Node, value float64, whole bool) {
	if s.Want != WantWords {
		site := s.siteAt(node, within, core.RoleNumber)
		site.Value, site.Whole = value, whole
		s.numbers[node] = site
	}
}

func (s *survey) noteParam(node ast.Node, def *core.Definition) {
	if value, isNumber := def.Param.Value.(float64); isNumber && s != nil {
		s.numbers[node] = core.Site{Role: core.RoleParam, At: def.At, Text: def.Name, Value: value}
	}
}

func isConstant(node ast.Node) bool {
	switch node.(type) {
	case *ast.CallNode, *ast.PointerNode, *ast.IdentifierNode:
		return false
	default:
		return !slices.ContainsFunc(Children(node), func(child *ast.Node) bool { return !isConstant(*child) })
	}
}

// instrument rewrites the checked tree.
func (s *survey) instrument(root *ast.Node) {
	if s == nil {
		return
	}
	for _, c := range s.clauses { // the outer ones first, so that none has been wrapped inside
		inner := *c.node
		if _, isLiteral := inner.(*ast.BoolNode); isLiteral || !isType[bool](inner.Type()) {
			continue
		}
		c.Switch = isConstant(inner)
		index := &ast.IntegerNode{Value: s.Sites.index(c.Site, s.e)}
		wrapped := &ast.ConditionalNode{Cond: call("$forced", index), Exp1: call("$clause", index, &ast.NilNode{}), Exp2: call("$clause", index, inner)}
		wrapped.SetNature(*inner.Nature())
		ast.Patch(c.node, wrapped)
	}
	ast.Walk(root, s)
}

func (s *survey) Visit(node *ast.Node) {
	site, ok := s.numbers[*node]
	if !ok {
		return
	}
	in := s.e
	if site.Role == core.RoleParam {
		in = nil
	}
	wrapped := call("$number", &ast.IntegerNode{Value: s.Sites.index(site, in)}, *node)
	wrapped.SetNature(*(*node).Nature())
	ast.Patch(node, wrapped)
}

func meet(args []any, outcome core.Outcomes) core.Edit {
	site, _ := args[1].(int)
	return frameOf(args[0]).Trial.Meet(site, outcome)
}

func forced(args ...any) (any, error) {
	edit := meet(args, core.SeenReached)
	return edit == core.EditTrue || edit == core.EditFalse, nil
}

func editedClause(args ...any) (any, error) {
	holds, outcome := args[2] == true, core.SeenFalse
	if holds {
		outcome = core.SeenTrue
	}
	switch edit := meet(args, outcome); edit {
	case core.EditFlip:
		return !holds, nil
	case core.EditTrue, core.EditFalse:
		return edit == core.EditTrue, nil
	default:
		return args[2], nil
	}
}

func editedNumber(args ...any) (any, error) {
	if meet(args, core.SeenReached) != core.EditSet {
		return args[2], nil
	}
	value := frameOf(args[0]).Trial.Value
	if _, isWhole := args[2].(int); isWhole {
		return int(value), nil
	}
	return value, nil
}
