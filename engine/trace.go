package engine

import (
	"slices"
	"sync"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A trail is the rules that have been tried on a move, in the order of trying.
type trail struct {
	rules  []*RuleTrace
	packed []int32 // those that have gone into the session's table
	// deepeners are those of the packed ones that [deepens] holds for.
	deepeners []int32
}

// deepens reports whether a rule is a verify rule that matched. Those stay with the move
// as it climbs.
func deepens(rule *RuleTrace) bool { return rule.Section == SectionVerify && rule.Result == ResultTrue }

// packedTraces holds the trails of a whole review.
type packedTraces struct {
	mu    sync.Mutex
	table traces.Table
}

func (t *trail) add(rule *RuleTrace) {
	if rule != nil {
		t.rules = append(t.rules, rule)
	}
}

func (t *trail) deepened() trail {
	kept := slices.DeleteFunc(slices.Clone(t.rules), func(rule *RuleTrace) bool { return !deepens(rule) })
	return trail{rules: kept, packed: slices.Clone(t.deepeners), deepeners: t.deepeners}
}

func (t *trail) pack(into *packedTraces) {
	if into == nil {
		return
	}
	into.mu.Lock()
	defer into.mu.Unlock()
	t.packed = slices.Grow(t.packed, len(t.rules))
	for _, rule := range t.rules {
		index, ok := into.table.Add(rule)
		if !ok {
			continue
		}
		t.packed = append(t.packed, index)
		if deepens(rule) {
			t.deepeners = append(t.deepeners, index)
		}
	}
	t.rules = nil
}

// bySection files a trace's rules under their sections, since laziness may try those in
// any order.
func bySection(trace *Trace) *Trace {
	slices.SortStableFunc(trace.Rules, func(a, b *RuleTrace) int {
		return slices.Index(traces.Sections, a.Section) - slices.Index(traces.Sections, b.Section)
	})
	return trace
}

// attachTrace gives a finished verdict its trace.
func (j *judgment) attachTrace(v *Verdict) {
	if j.session.packed != nil {
		v.table, v.packed = &j.session.packed.table, j.trail.packed
	} else if j.session.Trace {
		v.Trace = bySection(&Trace{Rules: j.trail.rules})
	}
}

// Explain returns how the verdict was reached, or nil if neither [Options.Trace] nor
// [Options.Explainable] was set.
func (v *Verdict) Explain() *Trace {
	if v.table == nil {
		return v.Trace
	}
	return bySection(v.table.Trace(v.packed))
}

// beginTrace returns nil unless the move is being traced.
func (j *judgment) beginTrace(r *rule) *RuleTrace {
	if !j.frame.Tracing {
		return nil
	}
	conditions := lists.Map(slices.Concat(r.Episode, r.When), func(e *lang.Expression) ConditionTrace {
		return ConditionTrace{Text: e.Source(), Result: ResultSkipped, Values: []Value{}, At: e.At()}
	})
	return &RuleTrace{Section: r.Section, ID: r.ID, Label: r.Label, Result: ResultTrue, Conditions: conditions, At: r.At}
}

// allHold evaluates conditions in order, up to the first that does not hold. If there is a
// trace, they are its conditions from the given one on.
func (j *judgment) allHold(conditions []*lang.Expression, trace *RuleTrace, first int) (bool, error) {
	if j.IsPass(j.Ply) { // no rule is about a pass
		return false, nil
	}
	for i, condition := range conditions {
		holds, err := condition.Holds(j.frame)
		if trace != nil {
			if err != nil {
				trace.Result = ResultUnknown
			} else if !holds {
				trace.Result = ResultFalse
			}
			traced := &trace.Conditions[first+i]
			traced.Result, traced.Values = trace.Result, j.frame.Values(condition)
		}
		if !holds {
			return false, err
		}
	}
	return true, nil
}
