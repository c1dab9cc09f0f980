package mutation

import (
	"cmp"
	"context"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/golden"
)

// A Study is a rule set that has been watched on a gallery.
type Study struct {
	rules    *engine.Rules
	sites    []engine.Site
	order    []int // of the sites: the user's own before inherited ones, and then by place
	subjects []*subject
}

// New judges a gallery, and notes how each site of the rules comes out.
func New(ctx context.Context, gallery *golden.Gallery, rules *engine.Rules) (_ *Study, err error) {
	s := &Study{rules: rules, sites: rules.Sites()}
	for i := range s.sites {
		s.order = append(s.order, i)
	}
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(s.order, func(i, j int) int {
		a, b := s.sites[i], s.sites[j]
		return cmp.Or(rank[a.Inherited]-rank[b.Inherited], cmp.Compare(a.At.File, b.At.File), a.At.Line-b.At.Line, a.At.Column-b.At.Column)
	})
	s.subjects, err = inParallel(gallery.Fixtures, func(f *golden.Fixture) (*subject, error) { return s.watch(ctx, f) })
	return s, err
}

func (s *Study) watch(ctx context.Context, f *golden.Fixture) (*subject, error) {
	game, evidence, options := f.Setting()
	watched := &subject{name: f.ID, rules: s.rules, game: game, evidence: &memo{Evidence: evidence}, options: options}
	return watched, watched.observe(ctx, len(s.sites))
}

// A Blind is a clause that the gallery does not make both true and false.
type Blind struct {
	engine.Site
	Seen trials.Outcomes

	index int
}

// Lack says what is missing.
func (b Blind) Lack() string {
	switch {
	case b.Seen&trials.SeenTrue != 0:
		return "never false"
	case b.Seen&trials.SeenFalse != 0:
		return "never true"
	case b.Seen != 0:
		return "never known"
	default:
		return "never reached"
	}
}

func (b Blind) String() string { return describe(b.Site) + ", " + b.Lack() }

const bothWays = trials.SeenTrue | trials.SeenFalse

// Cover returns the blind clauses, and the number of all. A group stands or falls with its
// operands, and no position can turn a switch, so neither counts.
func (s *Study) Cover() (blind []Blind, all int) {
	for _, i := range s.order {
		if site := s.sites[i]; site.Role == "" || !site.IsClause() || site.Group || site.Switch {
			continue
		}
		b := Blind{Site: s.sites[i], index: i}
		for _, subject := range s.subjects {
			b.Seen |= subject.seen[i]
		}
		all++
		if b.Seen&bothWays != bothWays {
			blind = append(blind, b)
		}
	}
	return blind, all
}

// Mutate returns the mutants that change nothing in a golden file, and the number of all.
func (s *Study) Mutate(ctx context.Context) (unnoticed []Mutant, all int, err error) {
	var mutants []Mutant
	params := s.rules.Params()
	for _, i := range s.order {
		mutants = append(mutants, mutantsOf(s.sites[i], i, params)...)
	}
	noticed, err := inParallel(mutants, func(m Mutant) (bool, error) {
		for _, subject := range s.likeliestFirst(m) {
			if changed, err := subject.notices(ctx, m); changed != nil || err != nil {
				return true, err
			}
		}
		return false, nil
	})
	for i, m := range mutants {
		if !noticed[i] {
			unnoticed = append(unnoticed, m)
		}
	}
	return unnoticed, len(mutants), err
}

// likeliestFirst starts with the subjects in which a clause came out otherwise than the mutant has it.
func (s *Study) likeliestFirst(m Mutant) []*subject {
	otherwise := map[trials.Edit]trials.Outcomes{trials.EditTrue: trials.SeenFalse, trials.EditFalse: trials.SeenTrue}[m.Edit]
	return slices.SortedStableFunc(slices.Values(s.subjects), func(a, b *subject) int {
		return cmp.Or(cmp.Compare(b.seen[m.index]&otherwise, a.seen[m.index]&otherwise), len(a.entries)-len(b.entries))
	})
}
