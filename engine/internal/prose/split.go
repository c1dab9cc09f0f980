package engine

import (
	"fmt"
	"slices"
)

// A Split is a condition on which two rule sets part ways over a move.
type Split struct {
	// Second is set if the condition belongs to the second rule set.
	Second    bool
	Rule      string
	Condition ConditionTrace
}

func (s Split) String() string {
	return fmt.Sprintf("rule %q is %s at: %s", s.Rule, s.Condition.Result, s.Condition)
}

// SameLabels reports whether two verdicts agree on the grade, badge and motifs.
func SameLabels(a, b *Verdict) bool {
	return a.Grade == b.Grade && a.Badge == b.Badge && a.Detail == b.Detail && slices.Equal(a.Motifs, b.Motifs)
}

// Splits explains why two traced verdicts on one move differ. For a rule that
// matched on one side only, it gives the condition that stopped its counterpart
// on the other, or its own last condition if it has no counterpart.
func Splits(first, second *Verdict) []Split {
	if first.Trace == nil || second.Trace == nil {
		return nil
	}
	differs := map[Section]bool{
		SectionGrades: first.Grade != second.Grade,
		SectionMotifs: !slices.Equal(first.Motifs, second.Motifs),
		SectionBadges: first.LiveBadge != second.LiveBadge || first.Badge == second.Badge && first.Detail != second.Detail,
	}
	var splits []Split
	for _, section := range []Section{SectionGrades, SectionMotifs, SectionBadges, SectionReview} {
		if section == SectionReview && len(splits) == 0 && !SameLabels(first, second) || differs[section] {
			stopped, alone := splitsIn(section, first.Trace, second.Trace, true)
			stoppedBack, aloneBack := splitsIn(section, second.Trace, first.Trace, false)
			if stopped = append(stopped, stoppedBack...); len(stopped) == 0 {
				stopped = slices.Concat(alone, aloneBack)
			}
			splits = append(splits, stopped...)
		}
	}
	return splits
}

func splitsIn(section Section, own, other *Trace, otherIsSecond bool) (stopped, alone []Split) {
	for _, matched := range own.Rules {
		if matched.Section != section || matched.Result != ResultTrue {
			continue
		}
		switch rival := other.counterpart(matched); {
		case rival != nil && rival.Result != ResultTrue:
			stopped = append(stopped, Split{otherIsSecond, rival.ID, *rival.Stopper()})
		case rival == nil && len(matched.Conditions) > 0:
			alone = append(alone, Split{!otherIsSecond, matched.ID, matched.Conditions[len(matched.Conditions)-1]})
		case rival == nil:
			alone = append(alone, Split{!otherIsSecond, matched.ID, ConditionTrace{Text: "no rule above it matched", Result: ResultTrue}})
		}
	}
	return stopped, alone
}

// counterpart finds the rule with the same id or, failing that, the one with the
// same label that got furthest.
func (t *Trace) counterpart(of *RuleTrace) *RuleTrace {
	var best *RuleTrace
	progress := func(r *RuleTrace) int {
		if r.Result == ResultTrue {
			return maxExpressionNodes
		}
		return slices.IndexFunc(r.Conditions, func(c ConditionTrace) bool { return c.Result != ResultTrue })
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
