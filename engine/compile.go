package engine

import (
	"fmt"
	"strings"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/prose"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A compiler turns a spec into rules, collecting every fault on the way.
type compiler struct {
	*lang.Compiler
	reasons *prose.Compiler
	spec    *syntax.Spec
	rules   *Rules
	faults  *rulefile.Log
}

// decided is what can be read once every label of a move is known.
const decided = facts.NeedVerdict | facts.NeedCauses

// available says what each section's conditions can read.
var available = map[Section]lang.Needs{
	SectionVerify: facts.NeedVerdict | facts.NeedHindsight | facts.NeedShallower,
	SectionGrades: facts.NeedMove,
	SectionMotifs: facts.NeedMove | facts.NeedGrade,
	SectionBadges: facts.NeedMove | facts.NeedGrade | facts.NeedMotifs,
	SectionCauses: facts.NeedVerdict,
	SectionReview: decided | facts.NeedEpisode,
}

// compile returns the compiler, which holds the rules and can go on to compile further
// expressions against them.
func compile(spec *syntax.Spec, vocabulary *facts.Vocabulary, faults *rulefile.Log) *compiler {
	return compileWith(spec, vocabulary, faults, func(*lang.Compiler) {})
}

// compileWith sets up the compiler of expressions first.
func compileWith(spec *syntax.Spec, vocabulary *facts.Vocabulary, faults *rulefile.Log, setUp func(*lang.Compiler)) *compiler {
	domains := map[lang.Domain][]string{
		facts.GradeDomain: spec.EverGiven[SectionGrades], facts.BadgeDomain: spec.EverGiven[SectionBadges],
		facts.MotifDomain: spec.EverGiven[SectionMotifs],
		facts.CauseDomain: spec.EverGiven[SectionCauses],
	}
	r := newRules(spec, vocabulary)
	c := &compiler{Compiler: lang.NewCompiler(&vocabulary.Vocabulary, &spec.Scope, domains, faults), spec: spec, rules: r, faults: faults}
	c.reasons = &prose.Compiler{
		Expressions: c.Compiler, Scope: &spec.Scope, Faults: faults, Motifs: facts.MotifDomain, Where: vocabulary.Where,
	}
	setUp(c.Compiler)
	for _, section := range traces.Sections {
		r.set.Rules[section] = c.section(section)
	}
	r.set.Accuracy = c.accuracy()
	c.Sites = nil // a golden file does not show what follows
	r.set.Accuracy.Points = c.formula(spec.Accuracy.Points, "points", facts.NeedMove)
	for _, section := range traces.Sections {
		for i, rule := range r.set.Rules[section] {
			c.illustrations(rule, spec.Rules[section][i])
		}
	}
	c.definitions()
	r.program, r.couldSay = c.Program(), c.reasons.Recognizer(spec.Words)
	return c
}

// definitions compiles those that no rule has needed.
func (c *compiler) definitions() {
	if !c.Defers {
		c.checkAdditions()
	}
	for _, def := range c.spec.Scope.All {
		if def.Kind == rulefile.KindSentence {
			c.reasons.Define(def)
		} else if c.Defers {
			continue
		} else if body := c.Define(def); body != nil {
			c.rules.set.Bodies[def] = body
			c.checkCases(def)
		}
	}
}

func (c *compiler) result() (*Rules, error) {
	if err := c.faults.Err(); err != nil {
		return nil, err
	}
	return c.rules, nil
}

// checkCases catches a value that has no case. In a user's file that is only noted, since the value may be newer than the file.
func (c *compiler) checkCases(def *rulefile.Definition) {
	log := &c.rules.notes
	if def.Builtin {
		log = c.faults
	}
	if lacks := c.Lacks(def); len(lacks) > 0 {
		log.Add(def.At, "%s %q has no case for %s: give each a value, or null for none", def.Kind, def.Name, text.List(lacks, "or"))
	}
}

// checkAdditions catches a misspelt override, which would otherwise do nothing.
func (c *compiler) checkAdditions() {
	for _, a := range c.spec.Additions {
		if def := c.spec.Scope.All[a.Index]; !c.Uses(def) && !c.reasons.Uses(def) && !c.faults.Full() {
			if hint := text.Suggest(def.Name, a.Inherited); strings.Contains(hint, "did you mean") {
				c.faults.Add(def.At, "%q overrides nothing and no rule reads it%s", def.Name, hint)
			}
		}
	}
}

func (c *compiler) section(section Section) []*rule {
	var catchAll *syntax.Rule
	return lists.Map(c.spec.Rules[section], func(spec *syntax.Rule) *rule {
		if catchAll != nil {
			c.faults.Add(spec.At, "rule %q can never match, since %q above it has no when: place it with before", spec.ID, catchAll.ID)
		} else if spec.When == nil && (section == SectionGrades || section == SectionBadges) {
			catchAll = spec
		}
		owner := fmt.Sprintf("rule %q", spec.ID)
		for i, badge := range spec.Keep {
			if !c.Admits(facts.BadgeDomain, badge) {
				c.faults.Add(spec.KeepAt[i].Place(0), "%s: %s", owner, c.Outside(facts.BadgeDomain, badge))
			}
		}
		return &rule{
			RuleHead:   spec.RuleHead,
			At:         spec.At.FileLine(),
			IsDocStale: spec.IsDocStale,
			When:       c.conditions(spec.When, owner, available[section]),
			Episode:    c.conditions(spec.Episode, owner, decided),
			Reason: c.reasons.Reason(spec.Reason,
				prose.Setting{Owner: owner, Available: available[section] | decided, Section: section}),
			Tactic: c.value(spec.Tactic, owner, facts.Tactics.Parameter),
		}
	})
}

// illustrations compiles what a rule shows on the board.
func (c *compiler) illustrations(r *rule, spec *syntax.Rule) {
	owner := fmt.Sprintf("rule %q", spec.ID)
	values := func(sources []rulefile.Text, as *lang.Parameter) []*lang.Expression {
		return lists.Map(sources, func(source rulefile.Text) *lang.Expression { return c.value(&source, owner, as) })
	}
	shapes := func(list []syntax.Shapes, as *lang.Parameter) []prose.Shapes {
		return lists.Map(list, func(s syntax.Shapes) prose.Shapes { return prose.Shapes{Color: s.Color, Of: values(s.Of, as)} })
	}
	r.Line, r.Squares = c.value(spec.Line, owner, facts.Lines.Parameter), values(spec.Squares, facts.Squares.Parameter)
	r.Share, r.ProofLines = c.value(spec.Proof.Share, owner, &lang.Number), values(spec.Proof.Lines, facts.Lines.Parameter)
	r.ProofText = c.reasons.Reason(spec.Proof.Text, prose.Setting{Owner: owner, Available: decided, Section: SectionCauses})
	r.Arrows, r.Marks = shapes(spec.Arrows, facts.Arrows.Parameter), shapes(spec.Marks, facts.Squares.Parameter)
}

// value returns nil for a source that is.
func (c *compiler) value(source *rulefile.Text, owner string, as *lang.Parameter) *lang.Expression {
	if source == nil {
		return nil
	}
	return c.Expression(lang.Request{Text: *source, Owner: owner, Available: decided, As: as})
}

func (c *compiler) conditions(sources []rulefile.Text, owner string, needs lang.Needs) []*lang.Expression {
	return lists.Map(sources, func(source rulefile.Text) *lang.Expression {
		return c.Expression(lang.Request{Text: source, Owner: owner, Available: needs, Want: lang.WantBoolean})
	})
}

// formula returns nil for a source that is.
func (c *compiler) formula(source *rulefile.Text, name string, needs lang.Needs) *lang.Expression {
	if source == nil {
		return nil
	}
	return c.Expression(lang.Request{Text: *source, Owner: "accuracy." + name, Available: needs, Want: lang.WantNumber})
}

func (c *compiler) accuracy() prose.Accuracy {
	spec := c.spec.Accuracy
	return prose.Accuracy{
		When: c.conditions(spec.When, "accuracy.when", facts.NeedVerdict),
		Move: c.formula(spec.Move, "move", facts.NeedVerdict),
		Loss: c.formula(spec.Loss, "loss", facts.NeedVerdict),
		Game: c.formula(spec.Game, "game", facts.NeedPlayer),
	}
}
