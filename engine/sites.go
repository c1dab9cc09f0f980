package engine

import (
	"context"
	"slices"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/internal/record/traces"
)

type (
	// A Site is a clause, number or param of a rule set, with its place.
	Site = trials.Site
	// A Trial watches a rule set's sites as it judges, or changes one: see [Options.Trial].
	Trial = trials.Trial
)

// An instrumented rule set obeys a trial. It is slower, so it is compiled only on demand.
type instrumented struct {
	rules *Rules
	sites []Site
	in    []*lang.Expression // for each site but a param
}

func (r *Rules) instrument() instrumented {
	gathered := &lang.Sites{}
	gather := func(c *lang.Compiler) { c.Sites = gathered }
	rules := compileWith(r.spec, r.manner.Vocabulary, &rulefile.Log{}, gather).rules // r has no fault
	_, off := rules.conditions()
	for i := range gathered.All {
		site := &gathered.All[i]
		site.Inherited = !r.spec.Owns(site.At.File)
		if slices.Contains(off, gathered.In[i]) {
			*site = Site{}
		}
	}
	return instrumented{rules, gathered.All, gathered.In}
}

// Sites lists what the rules read of their clauses, numbers and params, through lets,
// functions and sentences. A [Trial] names a site by its index here. One that a switch has
// turned off is left empty.
func (r *Rules) Sites() []Site { return slices.Clone(r.instrumented().sites) }

// SitesBehind lists the indices of the sites that have a say in some labels. Of grades, all have a say in each.
func (r *Rules) SitesBehind(labels ...string) (indices []int) {
	made := r.instrumented()
	in := made.rules.set.Rules
	gives := func(r *rule) bool { return slices.Contains(labels, r.Label) }
	needsAll := map[Section]bool{SectionGrades: slices.ContainsFunc(in[SectionGrades], gives)}
	var conditions []*lang.Expression
	for _, section := range []Section{SectionCauses, SectionBadges, SectionMotifs, SectionGrades} { // each can read those after it
		for _, rule := range in[section] {
			if needsAll[section] || gives(rule) {
				conditions = append(conditions, rule.When...)
			}
		}
		for _, e := range conditions {
			needsAll[SectionGrades] = needsAll[SectionGrades] || e.Needs&facts.NeedGrade != 0 || section == SectionCauses
			needsAll[SectionMotifs] = needsAll[SectionMotifs] || e.Needs&facts.NeedMotifs != 0
		}
	}
	bodies, names := lang.Behind(conditions...)
	for i, site := range made.sites {
		isRead := func(sym *lang.Symbol) bool { return site.Role == trials.RoleParam && sym.Name == site.Text }
		if slices.Contains(bodies, made.in[i]) || slices.ContainsFunc(names, isRead) {
			indices = append(indices, i)
		}
	}
	return indices
}

// A Condition identifies one line of a rule's when.
type Condition struct {
	Section Section
	Rule    string
	Index   int
	Text    string
}

// Conditions lists every condition by which a position can decide a label. It
// leaves out the verify section, which only decides how deeply to search; a
// switch, which reads params alone; and whatever a switch has turned off.
func (r *Rules) Conditions() []Condition {
	list, _ := r.whole().conditions()
	return slices.DeleteFunc(list, func(c Condition) bool { return c.Section == SectionVerify })
}

// conditions sorts those that are no switch by whether one has turned them off.
func (r *Rules) conditions() (on []Condition, off []*lang.Expression) {
	isFact := func(sym *lang.Symbol) bool { return sym.Constant == nil }
	position, _ := facts.NewSession(context.Background(), Game{}, nil, &r.manner) // it has no move to be illegal
	frame := r.program.NewFrame(&facts.Moment{Session: position})
	defer frame.Release()
	frame.Trial = &Trial{}
	for _, section := range traces.Sections {
		for _, rule := range r.set.Rules[section] {
			all := slices.Concat(rule.Episode, rule.When)
			for i, e := range all {
				if len(e.Reads) == 0 || slices.ContainsFunc(e.Reads, isFact) {
					on = append(on, Condition{section, rule.ID, i, e.Source()})
				} else if holds, _ := e.Holds(frame); !holds {
					off = append(off, all[min(i+1, len(all)-1):]...)
					break
				}
			}
		}
	}
	return on, off
}
