package prose

import (
	"fmt"
	"math"
	"slices"

	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Split is a condition on which two rule sets part ways over a move.
type Split struct {
	// Second is set if the condition belongs to the second rule set.
	Second    bool
	Rule      string
	Condition traces.Condition
}

func (s Split) String() string {
	return fmt.Sprintf("rule %q is %s at: %s", s.Rule, s.Condition.Result, s.Condition)
}

// Splits explains why two traces part ways in a section. For a rule that matched on one
// side only, it gives the condition that stopped its counterpart on the other, or its own
// last condition if it has no counterpart.
func Splits(section traces.Section, first, second *traces.Trace) []Split {
	stopped, alone := splitsIn(section, first, second, true)
	stoppedBack, aloneBack := splitsIn(section, second, first, false)
	stopped = append(stopped, stoppedBack...)
	if len(stopped) > 0 {
		return stopped
	}
	return append(alone, aloneBack...)
}

func splitsIn(section traces.Section, own, other *traces.Trace, otherIsSecond bool) (stopped, alone []Split) {
	for _, matched := range own.Rules {
		if matched.Section != section || matched.Result != traces.ResultTrue {
			continue
		}
		switch rival := counterpart(other, matched); {
		case rival != nil && rival.Result != traces.ResultTrue:
			stopped = append(stopped, Split{otherIsSecond, rival.ID, *rival.Stopper()})
		case rival == nil && len(matched.Conditions) > 0:
			alone = append(alone, Split{!otherIsSecond, matched.ID, matched.Conditions[len(matched.Conditions)-1]})
		case rival == nil:
			alone = append(alone,
				Split{!otherIsSecond, matched.ID, traces.Condition{Text: "no rule above it matched", Result: traces.ResultTrue}})
		}
	}
	return stopped, alone
}

// counterpart finds the rule with the same id or, failing that, the one with the
// same label that got furthest.
func counterpart(t *traces.Trace, of *traces.Rule) *traces.Rule {
	var best *traces.Rule
	progress := func(r *traces.Rule) int {
		if r.Result == traces.ResultTrue {
			return math.MaxInt
		}
		return slices.IndexFunc(r.Conditions, func(c traces.Condition) bool { return c.Result != traces.ResultTrue })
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
