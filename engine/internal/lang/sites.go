package lang

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/internal/base/text"
)

// Sites gathers the sites of the expressions that a compiler goes on to compile, and makes
// them obey their frame's trial. One compilation thus serves for any number of edits:
//
//	clause   becomes   $forced($env, i) ? $clause($env, i, nil) : $clause($env, i, clause)
//	number   becomes   $number($env, i, number)
type Sites struct {
	All []trials.Site
	// In holds, for each site but a param, the first expression that was found to have it.
	In      []*Expression
	indices map[trials.Site]int
}

// index is the same for a sentence's site wherever the sentence is used.
func (s *Sites) index(site trials.Site, in *Expression) int {
	key := site
	key.Owner = ""
	if _, known := s.indices[key]; !known {
		if s.indices == nil {
			s.indices = map[trials.Site]int{}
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
	numbers map[ast.Node]trials.Site
}

type clause struct {
	trials.Site
	node *ast.Node
}

// newSurvey returns nil unless sites are being gathered.
func newSurvey(b *binder, root *ast.Node) *survey {
	if b.Sites == nil {
		return nil
	}
	s := &survey{binder: b, numbers: map[ast.Node]trials.Site{}}
	role := trials.RoleResult
	if b.Want == WantBoolean {
		role = trials.RoleAnd
	}
	s.find(root, role, *root)
	return s
}

func (s *survey) siteAt(node, shown ast.Node, role trials.Role) trials.Site {
	return trials.Site{Role: role, At: s.e.place(startOf(node)), Owner: s.Owner, Text: text.OneLine(shown.String())}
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
func joins(node ast.Node) trials.Role {
	if n, ok := node.(*ast.BinaryNode); ok {
		return map[string]trials.Role{"and": trials.RoleAnd, "&&": trials.RoleAnd, "or": trials.RoleOr, "||": trials.RoleOr}[n.Operator]
	}
	return ""
}

// find looks at a node that plays a role, or none. within is the clause around it.
func (s *survey) find(node *ast.Node, role trials.Role, within ast.Node) {
	operands, roles := Children(*node), []trials.Role{joins(*node)} // the last role is for all further operands
	switch n := (*node).(type) {
	case *ast.UnaryNode:
		if joins(n.Node) != "" {
			roles[0] = trials.RoleResult
		}
	case *ast.ConditionalNode:
		roles = []trials.Role{trials.RoleChoice, trials.RoleResult}
	case *ast.PredicateNode:
		roles[0] = trials.RoleAnd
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
		site.Group, within = roles[0] != "", *node
		if !site.Group || role != trials.RoleResult && role != joins(*node) {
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
		site := s.siteAt(node, within, trials.RoleNumber)
		site.Value, site.Whole = value, whole
		s.numbers[node] = site
	}
}

func (s *survey) noteParam(node ast.Node, def *rulefile.Definition) {
	if value, isNumber := def.Param.Value.(float64); isNumber && s != nil {
		s.numbers[node] = trials.Site{Role: trials.RoleParam, At: def.At, Text: def.Name, Value: value}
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
		wrapped := &ast.ConditionalNode{
			Cond: call("$forced", index), Exp1: call("$clause", index, &ast.NilNode{}), Exp2: call("$clause", index, inner),
		}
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
	if site.Role == trials.RoleParam {
		in = nil
	}
	wrapped := call("$number", &ast.IntegerNode{Value: s.Sites.index(site, in)}, *node)
	wrapped.SetNature(*(*node).Nature())
	ast.Patch(node, wrapped)
}

func meet(args []any, outcome trials.Outcomes) trials.Edit {
	site, _ := args[1].(int)
	return frameOf(args[0]).Trial.Meet(site, outcome)
}

func forced(args ...any) (any, error) {
	edit := meet(args, trials.SeenReached)
	return edit == trials.EditTrue || edit == trials.EditFalse, nil
}

func editedClause(args ...any) (any, error) {
	holds, outcome := args[2] == true, trials.SeenFalse
	if holds {
		outcome = trials.SeenTrue
	}
	switch edit := meet(args, outcome); edit {
	case trials.EditFlip:
		return !holds, nil
	case trials.EditTrue, trials.EditFalse:
		return edit == trials.EditTrue, nil
	default:
		return args[2], nil
	}
}

func editedNumber(args ...any) (any, error) {
	site, _ := args[1].(int)
	trial := frameOf(args[0]).Trial
	value, isSet := trial.Values[site]
	if meet(args, trials.SeenReached) == trials.EditSet {
		value = trial.Value
	} else if !isSet {
		return args[2], nil
	}
	if _, isWhole := args[2].(int); isWhole {
		return int(value), nil
	}
	return value, nil
}
