package engine

import (
	"fmt"
	"strings"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/prose"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/text"
)

// A compiler turns a spec into rules, collecting every fault on the way.
type compiler struct {
	*lang.Compiler
	reasons *prose.Compiler
	spec    *syntax.Spec
	rules   *Rules
	faults  *core.Log
}

// available says what each section's conditions can read.
var available = map[Section]lang.Needs{
	SectionVerify: facts.NeedVerdict | facts.NeedHindsight,
	SectionGrades: facts.NeedMove,
	SectionMotifs: facts.NeedMove | facts.NeedGrade,
	SectionBadges: facts.NeedMove | facts.NeedGrade | facts.NeedMotifs,
	SectionReview: facts.NeedVerdict | facts.NeedEpisode,
}

// compile returns the compiler, which holds the rules and can go on to compile further
// expressions against them.
func compile(spec *syntax.Spec, vocabulary *facts.Vocabulary, faults *core.Log) *compiler {
	return compileWith(spec, vocabulary, faults, nil)
}

// compileWith also gathers the sites of whatever the rules read, unless sites is nil.
func compileWith(spec *syntax.Spec, vocabulary *facts.Vocabulary, faults *core.Log, sites *lang.Sites) *compiler {
	domains := map[lang.Domain][]string{
		facts.GradeDomain: spec.EverGiven[SectionGrades], facts.BadgeDomain: spec.EverGiven[SectionBadges], facts.MotifDomain: spec.EverGiven[SectionMotifs],
	}
	r := newRules(spec, vocabulary)
	c := &compiler{Compiler: lang.NewCompiler(&vocabulary.Vocabulary, &spec.Scope, domains, faults), spec: spec, rules: r, faults: faults}
	c.reasons = &prose.Compiler{Expressions: c.Compiler, Scope: &spec.Scope, Faults: faults, Motifs: facts.MotifDomain, Where: vocabulary.Where}
	c.Sites = sites
	for _, section := range core.Sections {
		r.set.Rules[section] = c.section(section)
	}
	r.set.Accuracy = c.accuracy()
	c.Sites = nil
	c.checkAdditions()
	for _, def := range spec.Scope.All {
		if def.Kind == core.KindSentence {
			c.reasons.Define(def)
		} else if body := c.Define(def); body != nil {
			r.set.Bodies[def] = body
		}
	}
	r.program, r.couldSay = c.Program(), c.reasons.Recognizer(spec.Words)
	return c
}

func (c *compiler) result() (*Rules, error) {
	if err := c.faults.Err(); err != nil {
		return nil, err
	}
	return c.rules, nil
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
	return core.Each(c.spec.Rules[section], func(spec *syntax.Rule) *rule {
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
			RuleHead: spec.RuleHead,
			When:     c.conditions(spec.When, owner, available[section]),
			Episode:  c.conditions(spec.Episode, owner, facts.NeedVerdict),
			Reason:   c.reasons.Reason(spec.Reason, prose.Setting{Owner: owner, Available: available[section] | facts.NeedVerdict, InMotif: section == SectionMotifs}),
		}
	})
}

func (c *compiler) conditions(sources []core.Text, owner string, needs lang.Needs) []*lang.Expression {
	return core.Each(sources, func(source core.Text) *lang.Expression {
		return c.Expression(lang.Request{Text: source, Owner: owner, Available: needs, Want: lang.WantBoolean})
	})
}

func (c *compiler) accuracy() prose.Accuracy {
	formula := func(source *core.Text, name string, needs lang.Needs) *lang.Expression {
		if source == nil {
			return nil
		}
		return c.Expression(lang.Request{Text: *source, Owner: "accuracy." + name, Available: needs, Want: lang.WantNumber})
	}
	spec := c.spec.Accuracy
	return prose.Accuracy{
		When: c.conditions(spec.When, "accuracy.when", facts.NeedVerdict),
		Move: formula(spec.Move, "move", facts.NeedVerdict),
		Loss: formula(spec.Loss, "loss", facts.NeedVerdict),
		Game: formula(spec.Game, "game", facts.NeedPlayer),
	}
}
