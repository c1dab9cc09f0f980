package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"github.com/kibitz/kibitz/internal/text"
)

// An Outline is a rule set in plain words. It is made from the expressions that
// run, with the current params filled in, so it cannot drift from them.
type Outline struct {
	Sections []OutlineSection
	Terms    []Entry // the lets; Type holds the expression
	Limits   []string
}

// An OutlineSection is one section of the rule file.
type OutlineSection struct {
	Title, Intro string
	Rules        []OutlineRule
}

// An OutlineRule is one rule. It applies when all its conditions hold.
type OutlineRule struct {
	Title, Doc string
	Conditions []string
}

// Outline puts the rule set in plain words.
func (r *Rules) Outline() Outline {
	w := wording{map[string]*symbol{}, r}
	for _, sym := range r.symbols {
		w.symbols[sym.name] = sym
	}
	sections := []OutlineSection{
		{"Grades", "The first rule that matches gives the grade.", each(r.grades, w.rule)},
		{"Badges", "The first rule that matches gives the badge.", each(r.badges, w.rule)},
		{"Motifs", "Every rule that matches names its motif.", each(r.motifs, w.rule)},
		{"The whole-game pass", "Each rule looks at episodes: runs of one side's moves.", each(r.review, w.rule)},
		{"Accuracy", "", w.accuracy()},
		{"Deeper search", "A move is searched more deeply while any of these rules matches.", each(r.verify, w.rule)},
	}
	return Outline{
		Sections: slices.DeleteFunc(sections, func(s OutlineSection) bool { return len(s.Rules) == 0 }),
		Terms: each(r.spec.lets.names, func(name string) Entry {
			return Entry{name, w.symbols[name].let.oneLine(), w.symbols[name].doc}
		}),
		Limits: r.spec.limits,
	}
}

type wording struct {
	symbols map[string]*symbol
	rules   *Rules
}

func (w wording) rule(r *rule) OutlineRule {
	title := r.id
	if r.section != SectionVerify && r.section != SectionReview {
		if title = w.rules.Label(r.label).Name; r.id != r.label {
			title += " (" + r.id + ")"
		}
	}
	doc := r.doc
	if len(r.keep) > 0 {
		doc = joinSentences(doc, "An episode keeps one badge of "+text.List(r.keep, "or")+": the first of those, and the earliest among equals.")
	}
	if r.section == SectionReview && r.label != "" {
		doc = joinSentences(doc, "Its moves get the motif "+r.label+".")
	}
	if r.grade != "" {
		doc = joinSentences(doc, "The grade becomes "+r.grade+".")
	}
	if r.steps > 0 {
		doc = joinSentences(doc, fmt.Sprintf("It reaches step %d of the ladder of depths at most.", r.steps))
	}
	return OutlineRule{title, doc, each(slices.Concat(r.episode, r.when), w.condition)}
}

func (w wording) accuracy() []OutlineRule {
	a := w.rules.accuracy
	var rules []OutlineRule
	if len(a.when) > 0 {
		rules = append(rules, OutlineRule{Title: "A move counts", Conditions: each(a.when, w.condition)})
	}
	for i, formula := range []*expression{a.move, a.loss, a.game} {
		if formula != nil {
			title := []string{"A move's accuracy", "A move's loss, for ACPL", "A player's accuracy"}[i]
			rules = append(rules, OutlineRule{Title: title, Doc: "`" + formula.oneLine() + "`"})
		}
	}
	return rules
}

func (w wording) condition(e *expression) string {
	tree, err := parser.Parse(e.text)
	if err != nil {
		return "`" + e.oneLine() + "`"
	}
	return w.phrase(tree.Node, "")
}

var operatorWords = map[string]string{
	"==": "is", "!=": "is not", "<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least", "in": "is among",
	"and": "and", "&&": "and", "or": "or", "||": "or", "+": "plus", "-": "minus",
}

var fieldWords = map[string]string{
	"cp": "%s, in centipawns,", "mating": "%s is a forced mate for the mover", "mated": "%s is a forced mate for the opponent",
	"isMate": "%s is a forced mate", "mate": "the mate distance of %s",
}

// phrase words a node that stands inside the given operator. What has no plain
// wording stays as code.
func (w wording) phrase(node ast.Node, within string) string {
	if name, _ := nameOf(node); w.symbols[name] != nil {
		return w.name(w.symbols[name])
	}
	switch n := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode:
		return n.String()
	case *ast.StringNode:
		if n.Value == "" {
			return "none"
		}
		return n.Value
	case *ast.ArrayNode:
		return strings.Join(each(n.Nodes, func(item ast.Node) string { return w.phrase(item, ",") }), ", ")
	case *ast.UnaryNode:
		if n.Operator == "-" {
			return "-" + w.phrase(n.Node, "-")
		}
		if inner, ok := n.Node.(*ast.BinaryNode); ok && inner.Operator == "in" {
			return w.phrase(inner.Left, "in") + " is not among " + w.phrase(inner.Right, "in")
		}
		denial := "it is not so that " + w.phrase(n.Node, "not")
		if within != "" {
			return "(" + denial + ")"
		}
		return denial
	case *ast.BinaryNode:
		if word, ok := operatorWords[n.Operator]; ok {
			phrase := w.phrase(n.Left, word) + " " + word + " " + w.phrase(n.Right, word)
			if (word == "and" || word == "or") && within != "" && within != word || within == "minus" {
				return "(" + phrase + ")"
			}
			return phrase
		}
	case *ast.MemberNode:
		if property, ok := n.Property.(*ast.StringNode); ok && fieldWords[property.Value] != "" {
			return fmt.Sprintf(fieldWords[property.Value], w.phrase(n.Node, "."))
		}
	case *ast.BuiltinNode:
		if n.Name == "len" {
			return "the count of " + w.phrase(n.Arguments[0], "len")
		}
	case *ast.CallNode:
		if calleeName(n) == knownName {
			return "the evidence gives `" + n.Arguments[0].String() + "`"
		}
	}
	return "`" + node.String() + "`"
}

func (w wording) name(sym *symbol) string {
	switch param := w.rules.spec.params.get(sym.name); {
	case param != nil && isType[bool](sym.typ):
		return "`" + sym.name + "` is on (now " + param.String() + ")"
	case param != nil:
		return param.String() + " (`" + sym.name + "`)"
	case sym.doc == "":
		return "`" + sym.name + "`"
	case sym.let != nil:
		return sym.doc + " (`" + sym.name + "`)"
	default:
		return sym.doc
	}
}
