package lang

import (
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
)

// widener gives ?? the left side that it seems to have. expr binds it most tightly of all, but where
// the operand beside it is a literal, or the fallback is true or false, the author means more:
//
//	a > 1 ?? false   becomes   (a > 1) ?? false
//	a - 1 ?? 0       becomes   (a - 1) ?? 0
//	a > b ?? 0       stays     a > (b ?? 0)
type widener struct{ source string }

func (w widener) Visit(node *ast.Node) {
	var operand *ast.Node
	switch n := (*node).(type) {
	case *ast.BinaryNode:
		if !slices.Contains([]string{"and", "or", "&&", "||", "??"}, n.Operator) {
			operand = &n.Right
		}
	case *ast.UnaryNode:
		if isInfix(n) {
			operand = &n.Node
		}
	}
	if operand == nil {
		return
	}
	fallback, ok := (*operand).(*ast.BinaryNode)
	if ok && fallback.Operator == "??" && reachesFurther(fallback) && w.depth(fallback) == w.depth(*node) {
		*operand, fallback.Left = fallback.Left, *node
		*node = fallback
	}
}

// isInfix tells the not of "a not in b".
func isInfix(not *ast.UnaryNode) bool {
	if fallback, ok := not.Node.(*ast.BinaryNode); ok {
		in, ok := fallback.Left.(*ast.BinaryNode)
		return ok && in.Left.Location().From < not.Location().From
	}
	return false
}

func reachesFurther(fallback *ast.BinaryNode) bool {
	switch fallback.Left.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.StringNode:
		return true
	}
	_, isTruth := fallback.Right.(*ast.BoolNode)
	return isTruth
}

// depth counts the round brackets that are open at an operator.
func (w widener) depth(operator ast.Node) (open int) {
	tokens, _ := lexer.Lex(file.NewSource(w.source)) // it has been parsed
	for _, token := range tokens {
		switch {
		case token.From >= operator.Location().From:
		case token.Is(lexer.Bracket, "("):
			open++
		case token.Is(lexer.Bracket, ")"):
			open--
		}
	}
	return open
}
