package prose

import (
	"fmt"
	"math"
	"slices"

	"github.com/kibitz/kibitz/internal/core"
)

// A Split is a condition on which two rule sets part ways over a move.
type Split struct {
	// Second is set if the condition belongs to the second rule set.
	Second    bool
	Rule      string
	Condition core.ConditionTrace
}

func (s Split) String() string {
	return fmt.Sprintf("rule %q is %s at: %s", s.Rule, s.Condition.Result, s.Condition)
}

// Splits explains why two traces part ways in a section. For a rule that matched on one
// side only, it gives the condition that stopped its counterpart on the other, or its own
// last condition if it has no counterpart.
func Splits(section core.Section, first, second *core.Trace) []Split {
	stopped, alone := splitsIn(section, first, second, true)
	stoppedBack, aloneBack := splitsIn(section, second, first, false)
	if stopped = append(stopped, stoppedBack...); len(stopped) > 0 {
		return stopped
	}
	return append(alone, aloneBack...)
}

func splitsIn(section core.Section, own, other *core.Trace, otherIsSecond bool) (stopped, alone []Split) {
	for _, matched := range own.Rules {
		if matched.Section != section || matched.Result != core.ResultTrue {
			continue
		}
		switch rival := counterpart(other, matched); {
		case rival != nil && rival.Result != core.ResultTrue:
			stopped = append(stopped, Split{otherIsSecond, rival.ID, *rival.Stopper()})
		case rival == nil && len(matched.Conditions) > 0:
			alone = append(alone, Split{!otherIsSecond, matched.ID, matched.Conditions[len(matched.Conditions)-1]})
		case rival == nil:
			alone = append(alone, Split{!otherIsSecond, matched.ID, core.ConditionTrace{Text: "no rule above it matched", Result: core.ResultTrue}})
		}
	}
	return stopped, alone
}

// counterpart finds the rule with the same id or, failing that, the one with the
// same label that got furthest.
func counterpart(t *core.Trace, of *core.RuleTrace) *core.RuleTrace {
	var best *core.RuleTrace
	progress := func(r *core.RuleTrace) int {
		if r.Result == core.ResultTrue {
			return math.MaxInt
		}
		return slices.IndexFunc(r.Conditions, func(c core.ConditionTrace) bool { return c.Result != core.ResultTrue })
	}
	for _, r := range t.Rules {
		switch {
		case r.Section != of.Section:
		case r.ID == of.ID && r.Label == of.Label && len(r.Conditions) == len(of.Conditions):
			return r
		case r.Label == of.Label && of.Label != "" && (best == nil || progress(r) >= progress(best)):
			best = r
		}
	}
	return best
}
