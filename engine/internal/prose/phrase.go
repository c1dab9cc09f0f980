package prose

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/operator"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
)

// Phrase puts an expression in plain words, with the current params filled in. What has
// no plain wording stays as code. Brackets stand wherever the words could be read two ways.
func Phrase(e *lang.Expression) string { return wording{Expression: e}.whole(false) }

// PlainPhrase is [Phrase] for a player, without the names of lets and params.
func PlainPhrase(e *lang.Expression) string {
	return strings.TrimSuffix(wording{e, true}.whole(false), ",")
}

// Denial is [PlainPhrase] for what is so where a condition is false.
func Denial(e *lang.Expression) string {
	w := wording{e, true}
	tree, err := parser.Parse(e.Source())
	if err != nil {
		return code("not (" + e.Source() + ")")
	}
	opposites := map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
	denied := ast.Node(&ast.UnaryNode{Operator: "not", Node: tree.Node})
	switch n := tree.Node.(type) {
	case *ast.UnaryNode:
		denied = n.Node
	case *ast.BinaryNode:
		if opposite, ok := opposites[n.Operator]; ok {
			denied = &ast.BinaryNode{Operator: opposite, Left: n.Left, Right: n.Right}
		}
	}
	return strings.TrimSuffix(w.phrase(denied), ",")
}

type wording struct {
	*lang.Expression
	isPlain bool
}

// whole words the expression, which may be one of several that are joined by "and".
func (w wording) whole(joined bool) string {
	tree, err := parser.Parse(w.Source())
	if err != nil { // it has a comment, which one line cannot hold
		return code(w.Source())
	}
	if joined {
		return w.operand(tree.Node, "and", false)
	}
	return w.phrase(tree.Node)
}

var operatorWords = map[string]string{
	"==": "is", "!=": "is not", "<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least", "in": "is among",
	"and": "and", "&&": "and", "or": "or", "||": "or", "+": "plus", "-": "minus", "??": "or, if that is unknown,",
}

var fieldWords = map[string]string{
	"cp": "%s, in centipawns,", "mating": "%s is a forced mate for the mover", "mated": "%s is a forced mate for the opponent",
	"isMate": "%s is a forced mate", "mate": "the mate distance of %s",
}

// symbol returns what a node reads by name, or nil.
func (w wording) symbol(node ast.Node) *lang.Symbol {
	name := node.String()
	if at := slices.IndexFunc(w.Reads, func(sym *lang.Symbol) bool { return sym.Name == name }); at >= 0 {
		return w.Reads[at]
	}
	return nil
}

func (w wording) phrase(node ast.Node) string {
	if sym := w.symbol(node); sym != nil {
		return w.named(sym)
	}
	switch n := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		return n.String()
	case *ast.StringNode:
		return cmp.Or(n.Value, "none")
	case *ast.ArrayNode:
		return strings.Join(lists.Map(n.Nodes, w.item), ", ")
	case *ast.UnaryNode:
		return w.unary(n)
	case *ast.BinaryNode:
		if word, ok := operatorWords[n.Operator]; ok {
			return w.operand(n.Left, n.Operator, false) + " " + word + " " + w.operand(n.Right, n.Operator, true)
		}
	case *ast.MemberNode:
		if property, ok := n.Property.(*ast.StringNode); ok && fieldWords[property.Value] != "" {
			return fmt.Sprintf(fieldWords[property.Value], w.item(n.Node))
		}
	case *ast.BuiltinNode:
		if n.Name == "len" {
			return "the count of " + w.item(n.Arguments[0])
		}
	case *ast.CallNode:
		if n.Callee.String() == lang.Known {
			return "the evidence gives " + code(n.Arguments[0].String())
		}
	}
	return code(node.String())
}

func (w wording) unary(n *ast.UnaryNode) string {
	if n.Operator == "-" || n.Operator == "+" {
		return n.Operator + w.item(n.Node)
	}
	if inner, ok := n.Node.(*ast.BinaryNode); ok && inner.Operator == "in" {
		return w.operand(inner.Left, "in", false) + " is not among " + w.operand(inner.Right, "in", true)
	}
	return "it is not so that " + w.item(n.Node)
}

// item words a node that must read as one thing.
func (w wording) item(node ast.Node) string { return w.operand(node, "", false) }

// operand words one side of an operator, in brackets unless it plainly binds more tightly.
func (w wording) operand(node ast.Node, of string, isRight bool) string {
	phrase, bracketed := w.phrase(node), false
	isLogic := func(op string) bool { return operatorWords[op] == "and" || operatorWords[op] == "or" }
	switch n := node.(type) {
	case *ast.UnaryNode:
		bracketed = n.Operator == "not" || n.Operator == "!"
	case *ast.BinaryNode:
		inner, outer := operator.Binary[n.Operator].Precedence, operator.Binary[of].Precedence
		switch {
		case of == "" || n.Operator == "??" || of == "??":
			bracketed = true
		case isLogic(n.Operator):
			bracketed = inner != outer
		default:
			bracketed = inner < outer || inner == outer && (isRight || of != "+" && of != "-")
		}
		bracketed = bracketed && operatorWords[n.Operator] != "" // code stands apart as it is
	case *ast.ArrayNode:
		bracketed = of != "in" && len(n.Nodes) > 1
	}
	if sym := w.symbol(node); sym != nil && (strings.Contains(sym.Doc, " and ") || strings.Contains(sym.Doc, " or ")) {
		bracketed = sym.Constant == nil && (isLogic(of) || of == "") && sym.Go.Kind() == reflect.Bool
	}
	if bracketed {
		return "(" + strings.TrimSuffix(phrase, ",") + ")"
	}
	return phrase
}

func (w wording) named(sym *lang.Symbol) string {
	value := rulefile.Param{Value: sym.Constant}.String()
	switch _, isSwitch := sym.Constant.(bool); {
	case isSwitch:
		return code(sym.Name) + " is on (now " + value + ")"
	case sym.Constant != nil && w.isPlain:
		return value
	case sym.Constant != nil:
		return value + " (" + code(sym.Name) + ")"
	case sym.Doc == "":
		return code(sym.Name)
	case !w.isPlain && (sym.Body != nil || strings.HasSuffix(sym.Name, ")")): // the file's own
		return sym.Doc + " (" + code(sym.Name) + ")"
	default:
		return sym.Doc
	}
}
