package golden

import (
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
)

// A Change is a verdict that is not what it was.
type Change struct {
	Case           // its Verdict is nil if the fixture is gone, and for a game's players
	Old, New Entry // Old is empty for a new fixture, and New for one that is gone
	// Why holds the conditions that decide the difference, with their values.
	Why []string
}

// An Extent is the most that a change has moved.
type Extent int

// The extents, from the least.
const (
	Unchanged Extent = iota
	InFigures
	InReason
	InCauses
	InLabels
)

// Extent says how far the verdict has moved.
func (c Change) Extent() Extent {
	switch {
	case c.Old.Labels != c.New.Labels:
		return InLabels
	case c.Old.Gist() != c.New.Gist():
		return InCauses
	case c.Old.Reason != c.New.Reason:
		return InReason
	case c.Old != c.New:
		return InFigures
	default:
		return Unchanged
	}
}

// MovedFrom lists the cases whose labels, causes or reason differ from another run's on the same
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

// FiguresMovedFrom lists the cases that differ from another run's on the same gallery in their figures alone.
func (r *Run) FiguresMovedFrom(base *Run) []Change {
	var changes []Change
	was := map[string]Entry{}
	for c, entry := range base.entries() {
		was[c.Name] = entry
	}
	for c, entry := range r.entries() {
		if change := (Change{Case: c, Old: was[c.Name], New: entry}); change.Extent() == InFigures {
			changes = append(changes, change)
		}
	}
	return changes
}

// Compare says whether and why two traced verdicts on a move differ.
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

// Against lists the cases whose labels, figures or reason differ from the golden ones.
// Golden verdicts that hold no figures are compared without them. A fixture that has never been accepted, but says
// what is expected of it, is held to that alone.
func (r *Run) Against(accepted map[string]Entry) []Change {
	var changes []Change
	gone := maps.Clone(accepted)
	hasFigures := slices.ContainsFunc(slices.Collect(maps.Values(accepted)), func(e Entry) bool { return e.Figures != "" })
	for c, entry := range r.entries() {
		delete(gone, c.Name)
		if _, isAccepted := accepted[c.Name]; !isAccepted && c.Fixture.expects(r.Rules) {
			continue
		}
		if !hasFigures {
			entry.Figures = ""
		}
		if change := (Change{Case: c, Old: accepted[c.Name], New: entry}); change.Old != change.New && (hasFigures || c.Verdict != nil) {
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
	if c.Verdict == nil {
		return nil
	}
	has := func(e Entry, label string) bool {
		return slices.Contains(strings.FieldsFunc(e.Gist(), func(r rune) bool { return strings.ContainsRune(" ,;", r) }), label)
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
