package golden

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// A Run is one rule set's verdicts on a gallery.
type Run struct {
	Rules *engine.Rules
	Cases []Case
}

// A Case is one move of a fixture, judged.
type Case struct {
	Name    string // the fixture's ID and the move
	Fixture *Fixture
	Verdict *engine.Verdict
}

// Run judges every fixture from its recorded evidence.
func (g *Gallery) Run(ctx context.Context, rules *engine.Rules) (*Run, error) {
	return g.run(rules, func(f *Fixture) ([]engine.Verdict, error) { return f.Judge(ctx, rules) })
}

// RunLive judges every fixture from other evidence, such as a chess engine's, at
// the given depth or, if that is 0, at the depth it was recorded with.
func (g *Gallery) RunLive(ctx context.Context, rules *engine.Rules, evidence engine.Evidence, depth int) (*Run, error) {
	return g.run(rules, func(f *Fixture) ([]engine.Verdict, error) {
		options := engine.Options{Depths: []int{f.depthOr(depth)}, Concurrent: true}
		return f.judge(ctx, rules, options, func(Move) engine.Evidence { return evidence })
	})
}

func (g *Gallery) run(rules *engine.Rules, judge func(*Fixture) ([]engine.Verdict, error)) (*Run, error) {
	verdicts := make([][]engine.Verdict, len(g.Fixtures))
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for i, fixture := range g.Fixtures {
		group.Go(func() (err error) { verdicts[i], err = judge(fixture); return err })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	run := &Run{Rules: rules}
	for i, fixture := range g.Fixtures {
		for j := range verdicts[i] {
			v := &verdicts[i][j]
			run.Cases = append(run.Cases, Case{fixture.ID + " " + predicates.Numbered(v.Board, v.Move), fixture, v})
		}
	}
	return run, nil
}

// A Change is a verdict that is not what it was.
type Change struct {
	Case           // its Verdict is nil if the fixture is gone
	Old, New Entry // Old is empty for a new fixture, and New for one that is gone
	// Why holds the conditions that decide the difference, with their values.
	Why []string
}

// MovedFrom lists the cases whose labels differ from another run's on the same
// gallery, each with the condition that flipped.
func (r *Run) MovedFrom(base *Run) []Change {
	var changes []Change
	for i, c := range r.Cases {
		if change, differs := Compare(base.Cases[i].Verdict, c.Verdict); differs {
			change.Case = c
			changes = append(changes, change)
		}
	}
	return changes
}

// Compare says whether and why the labels of two traced verdicts on a move differ.
func Compare(was, now *engine.Verdict) (change Change, differs bool) {
	change = Change{Case: Case{Verdict: now}, Old: EntryOf(was), New: EntryOf(now)}
	difference := engine.Compare(was, now)
	if !difference.Any() {
		return change, false
	}
	for _, split := range difference.Splits(was.Explain(), now.Explain()) {
		when := "was: "
		if split.Second {
			when = "now: "
		}
		change.Why = append(change.Why, when+split.String())
	}
	return change, true
}

// Against lists the cases whose labels or reason differ from the golden ones.
func (r *Run) Against(accepted map[string]Entry) []Change {
	var changes []Change
	gone := maps.Clone(accepted)
	for _, c := range r.Cases {
		delete(gone, c.Name)
		if change := (Change{Case: c, Old: accepted[c.Name], New: EntryOf(c.Verdict)}); change.Old != change.New {
			change.Why = change.deciders()
			changes = append(changes, change)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(gone)) {
		changes = append(changes, Change{Case: Case{Name: name}, Old: gone[name]})
	}
	return changes
}

// deciders explains a change from the new trace alone, since the rules that gave
// the old verdict are gone: what stopped each lost label, and failing that what
// let each new one through.
func (c Change) deciders() []string {
	has := func(e Entry, label string) bool {
		return slices.Contains(strings.FieldsFunc(e.Labels, func(r rune) bool { return strings.ContainsRune(" ,;", r) }), label)
	}
	var stopped, passed []string
	for _, rule := range c.Verdict.Trace.Rules {
		switch was, is := has(c.Old, rule.Label), has(c.New, rule.Label); {
		case was && !is && rule.Stopper() != nil:
			stopped = append(stopped, "now: "+engine.Split{Rule: rule.ID, Condition: *rule.Stopper()}.String())
		case is && !was && c.Old.Labels != "" && rule.Result == engine.ResultTrue:
			for _, condition := range rule.Conditions {
				passed = append(passed, "now: "+engine.Split{Rule: rule.ID, Condition: condition}.String())
			}
		}
	}
	if len(stopped) > 0 {
		return stopped
	}
	return passed
}

// A Blind is a condition that the gallery does not make both true and false.
type Blind struct {
	engine.Condition
	EverTrue, EverFalse bool
}

// Uncovered lists the conditions that the run did not see both ways.
func (r *Run) Uncovered() []Blind {
	type outcome struct {
		condition engine.Condition
		result    engine.Result
	}
	seen := map[outcome]bool{}
	for _, c := range r.Cases {
		for _, rule := range c.Verdict.Trace.Rules {
			for i, condition := range rule.Conditions {
				seen[outcome{engine.Condition{Section: rule.Section, Rule: rule.ID, Index: i, Text: condition.Text}, condition.Result}] = true
			}
		}
	}
	var blind []Blind
	for _, condition := range r.Rules.Conditions() {
		if b := (Blind{condition, seen[outcome{condition, engine.ResultTrue}], seen[outcome{condition, engine.ResultFalse}]}); !b.EverTrue || !b.EverFalse {
			blind = append(blind, b)
		}
	}
	return blind
}
