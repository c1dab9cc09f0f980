package prose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// An Outline is a rule set in plain words. It is made from the expressions that
// run, with the current params filled in, so it cannot drift from them.
type Outline struct {
	Sections []OutlineSection
	Terms    []rulefile.Entry // the lets that are one expression; Type holds the expression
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
	// Cases are those of a let or function, of which the first that holds gives its value.
	Cases []string
}

// A Rule is a compiled entry of a section.
type Rule struct {
	rulefile.RuleHead
	At            string // as file:line
	IsDocStale    bool
	When, Episode []*lang.Expression
	Reason        Reason
	Arrows, Marks []Shapes
	// Tactic, Line and Squares say what a cause is about. Each may be nil.
	Tactic, Line *lang.Expression
	Squares      []*lang.Expression
	// Share, ProofText and ProofLines make its proof, if it has a Test.
	Share      *lang.Expression
	ProofText  Reason
	ProofLines []*lang.Expression
}

// Shapes are the arrows or marks of one colour.
type Shapes struct {
	Color string
	Of    []*lang.Expression
}

// Accuracy holds the compiled formulas for accuracy. Each may be nil.
type Accuracy struct {
	When                     []*lang.Expression
	Move, Loss, Game, Points *lang.Expression
}

// A RuleSet is what an outline is made from.
type RuleSet struct {
	Rules    map[traces.Section][]*Rule
	Accuracy Accuracy
	Scope    *rulefile.Scope
	Bodies   map[*rulefile.Definition]*lang.Expression // of the lets and functions
	Words    speech.Words
	Limits   []string
	// LabelName is a label's name in reports, and MotifName a motif's.
	LabelName, MotifName func(id string) string
}

// Outline puts the rule set in plain words.
func (s *RuleSet) Outline() Outline {
	rules := func(section traces.Section) []OutlineRule { return lists.Map(s.Rules[section], s.rule) }
	outline := Outline{Limits: s.Limits, Terms: []rulefile.Entry{}}
	var definitions []OutlineRule
	for _, def := range s.Scope.All {
		switch body := s.Bodies[def]; {
		case body == nil || def.Implicit:
		case def.Kind == rulefile.KindLet && body.Cases == nil:
			outline.Terms = append(outline.Terms, rulefile.Entry{Name: def.Name, Type: body.Source(), Doc: def.Doc})
		default:
			definitions = append(definitions, definition(def, body))
		}
	}
	outline.Sections = slices.DeleteFunc([]OutlineSection{
		{"Grades", "The first rule that matches gives the grade.", rules(traces.SectionGrades)},
		{"Badges", "The first rule that matches gives the badge.", rules(traces.SectionBadges)},
		{"Motifs", "Every rule that matches names its motif.", rules(traces.SectionMotifs)},
		{"Causes", "An error gets the first two that match, and one of each group at most.", rules(traces.SectionCauses)},
		{"The whole-game pass", "Each rule looks at episodes: runs of one side's moves.", rules(traces.SectionReview)},
		{"Accuracy", "", s.accuracy()},
		{"Deeper search", "A move is searched more deeply while any of these rules matches.", rules(traces.SectionVerify)},
		{"Definitions", "", definitions},
		{"Named sentences", "", lists.Map(s.Scope.Listed(rulefile.KindSentence), namedSentence)},
		{"Words", "", lists.Map(slices.Sorted(maps.Keys(s.Words)),
			func(key string) OutlineRule { return OutlineRule{Title: key, Doc: s.Words[key]} })},
	}, func(section OutlineSection) bool { return len(section.Rules) == 0 })
	return outline
}

func (s *RuleSet) rule(r *Rule) OutlineRule {
	title := r.ID
	if r.Section != traces.SectionVerify && r.Section != traces.SectionReview {
		title = s.LabelName(r.Label)
		if r.ID != r.Label {
			title += " (" + r.ID + ")"
		}
	}
	doc := []string{s.filled(r.Doc)}
	if len(r.Groups) > 0 {
		doc = append(doc, "Group: "+text.List(r.Groups, "and")+".")
	}
	if len(r.Keep) > 0 {
		doc = append(doc, "An episode keeps one badge of "+text.List(r.Keep, "or")+": the first of those, and the earliest among equals.")
	}
	if r.Section == traces.SectionReview && r.Label != "" {
		doc = append(doc, "Its moves get the motif "+s.MotifName(r.Label)+".")
	}
	if r.Grade != "" {
		doc = append(doc, "The grade becomes "+r.Grade+".")
	}
	if r.Steps > 0 {
		doc = append(doc, fmt.Sprintf("It reaches step %d of the ladder of depths at most.", r.Steps))
	}
	return OutlineRule{
		Title: title, Doc: strings.TrimSpace(strings.Join(doc, " ")), Conditions: lists.Map(slices.Concat(r.Episode, r.When), Phrase),
	}
}

func (s *RuleSet) accuracy() []OutlineRule {
	a := s.Accuracy
	var rules []OutlineRule
	if len(a.When) > 0 {
		rules = append(rules, OutlineRule{Title: "A move counts", Conditions: lists.Map(a.When, Phrase)})
	}
	for i, formula := range []*lang.Expression{a.Move, a.Loss, a.Game} {
		if formula != nil {
			title := []string{"A move's accuracy", "A move's loss, for ACPL", "A player's accuracy"}[i]
			rules = append(rules, OutlineRule{Title: title, Doc: code(formula.Source())})
		}
	}
	return rules
}

func code(source string) string { return "`" + source + "`" }

func asSentence(phrase string) string {
	if phrase == "" || strings.HasSuffix(phrase, ".") {
		return text.Capital(phrase)
	}
	return text.Capital(phrase) + "."
}

// definition words a function, or a let that is conditions or cases.
func definition(def *rulefile.Definition, body *lang.Expression) OutlineRule {
	r := OutlineRule{Title: def.Name, Doc: asSentence(def.Doc)}
	if def.Kind == rulefile.KindFunction {
		arguments := lists.Map(def.Arguments, func(a rulefile.Argument) string { return a.Name + ": " + a.Type.Value })
		r.Title += "(" + strings.Join(arguments, ", ") + ")"
	}
	for _, c := range body.Cases {
		when := lists.Map(c.When, func(condition *lang.Symbol) string {
			return wording{Expression: condition.Body}.whole(len(c.When) > 1 && c.Value != nil)
		})
		switch {
		case c.Value == nil:
			r.Conditions = when
		case len(when) == 0:
			r.Cases = append(r.Cases, "otherwise: "+code(c.Value.Name))
		default:
			r.Cases = append(r.Cases, "if "+strings.TrimSuffix(strings.Join(when, " and "), ",")+": "+code(c.Value.Name))
		}
	}
	if body.Cases == nil {
		r.Doc = strings.TrimSpace(r.Doc + " " + code(body.Source()))
	}
	return r
}

func namedSentence(def *rulefile.Definition) OutlineRule {
	parts := lists.Map(def.Sentences, func(s rulefile.Sentence) string {
		said := ""
		switch {
		case s.Say != nil:
			said = code(text.OneLine(s.Say.Value))
		case s.Use != nil:
			said = "the sentence " + s.Use.Value
		case s.Causes != nil:
			said = map[string]string{"true": "what the causes say", "false": "nothing of the causes"}[s.Causes.Value]
		default:
			said = "what the motif " + s.Motif.Value + " says"
		}
		if len(s.When) > 0 {
			said += " if " +
				text.List(lists.Map(s.When, func(condition rulefile.Text) string { return code(text.OneLine(condition.Value)) }), "and")
		}
		return said
	})
	return OutlineRule{Title: def.Name, Doc: strings.TrimSpace(asSentence(def.Doc) + " " + strings.Join(parts, "; then "))}
}
