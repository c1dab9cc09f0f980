package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/prose"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Route is one rule that gives a label, with all that keeps a move from getting it that way.
type Route struct {
	Section Section  `json:"section"`
	Rule    string   `json:"rule"`
	At      string   `json:"at"`
	Hurdles []Hurdle `json:"hurdles"`
	// Rivals are the rules that come first, or that take the label away in the whole-game pass.
	Rivals []*RuleTrace `json:"rivals"`
	// NeedsError is set for a cause, if the move is no error.
	NeedsError bool `json:"needsError,omitempty"`
}

// Length counts what is in the way.
func (r Route) Length() int { return len(r.Hurdles) + len(r.Rivals) }

// A Hurdle is the least part of a condition that does not hold.
type Hurdle struct {
	ConditionTrace
	Within string `json:"within,omitempty"` // the let that it is a part of
	// IsFixed is set if no param has a say in it.
	IsFixed bool   `json:"isFixed"`
	Words   string `json:"words"` // what is so instead, for a player
}

// dissected is a rule set whose conditions can be tried part by part. It is compiled only on demand.
type dissected struct {
	rules *Rules
	parts map[*rule][]lang.Conjunct
}

func (r *Rules) dissect() dissected {
	c := compile(r.spec, r.manner.Vocabulary, &rulefile.Log{})
	d := dissected{c.rules, map[*rule][]lang.Conjunct{}}
	for _, section := range traces.Sections {
		for _, rule := range c.rules.set.Rules[section] {
			conditions := rule.When
			if section == SectionReview { // whose when needs an episode
				conditions = rule.Episode
			}
			for _, condition := range conditions {
				d.parts[rule] = append(d.parts[rule], c.Conjuncts(condition)...)
			}
		}
	}
	return d
}

// Routes lists the ways from a traced verdict of a game to a label, the shortest first.
func (r *Rules) Routes(ctx context.Context, game Game, evidence Evidence, options Options, v *Verdict, label string) ([]Route, error) {
	d := r.dissected()
	s, err := newSession(ctx, d.rules, game, evidence, Options{Trace: true})
	if err == nil {
		err = s.CheckPly(v.Ply - 1)
	}
	if err != nil {
		return nil, err
	}
	s.IsFinished = !options.Live
	j := s.newJudgment(v.Ply-1, v.Depth).wake()
	defer j.rest()
	var routes []Route
	for _, section := range traces.Sections {
		for i, rule := range d.rules.set.Rules[section] {
			if rule.Label != label && rule.Grade != label {
				continue
			}
			route := Route{Section: section, Rule: rule.ID, At: rule.At, NeedsError: section == SectionCauses && !v.IsError}
			route.Rivals = rivalsOf(rule, d.rules.set.Rules[section][:i], v)
			route.Hurdles, err = j.hurdles(d.parts[rule])
			if err != nil {
				return nil, err
			}
			routes = append(routes, route)
		}
	}
	slices.SortStableFunc(routes, func(a, b Route) int { return a.Length() - b.Length() })
	return routes, nil
}

// hurdles takes a fault for an unknown, since the part that guards against it may be the one that fails.
func (j *judgment) hurdles(parts []lang.Conjunct) ([]Hurdle, error) {
	hurdles := []Hurdle{}
	for _, part := range parts {
		holds, err := part.Holds(j.frame)
		if _, isFault := errors.AsType[Faults](lang.Cause(err)); lang.Failure(err) != nil && !isFault {
			return nil, lang.Cause(err)
		}
		if holds || slices.ContainsFunc(hurdles, func(h Hurdle) bool { return h.Text == part.Source() }) {
			continue
		}
		tried := ConditionTrace{Text: part.Source(), Result: ResultFalse, Values: j.frame.Values(part.Expression), At: part.At()}
		if err != nil {
			tried.Result = ResultUnknown
		}
		_, names := lang.Behind(part.Expression)
		hasParam := slices.ContainsFunc(names, func(sym *lang.Symbol) bool { return sym.Constant != nil })
		isFixed := part.Needs&^facts.NeedMove == 0 && !hasParam
		hurdles = append(hurdles, Hurdle{tried, part.Within, isFixed, prose.Denial(part.Expression)})
	}
	return hurdles, nil
}

func rivalsOf(wanted *rule, earlier []*rule, v *Verdict) []*RuleTrace {
	rivals, tried := []*RuleTrace{}, v.Explain()
	for i := 0; tried != nil && i < len(tried.Rules); i++ {
		t := tried.Rules[i]
		at := slices.IndexFunc(earlier, func(r *rule) bool { return r.Section == t.Section && r.ID == t.ID })
		isRival := false
		switch {
		case t.Section == SectionReview:
			isEarlierGrade := wanted.Section == SectionGrades && wasMatched(tried, wanted)
			isRival = t.Result == ResultTrue && (v.LiveBadge == wanted.Label || isEarlierGrade)
		case at < 0 || t.Section == SectionMotifs:
		case t.Section == SectionCauses:
			isRival = t.Result == ResultTrue && (len(v.Causes) == mostCauses || areRivals(earlier[at], wanted))
		default:
			isRival = t.Result == ResultTrue || t.Section == SectionGrades && t.Result == ResultUnknown
		}
		if isRival {
			rivals = append(rivals, t)
		}
	}
	return rivals
}

func wasMatched(tried *Trace, r *rule) bool {
	matched := func(t *RuleTrace) bool { return t.Section == r.Section && t.ID == r.ID && t.Result == ResultTrue }
	return slices.ContainsFunc(tried.Rules, matched)
}
