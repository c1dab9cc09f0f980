package engine

import (
	"slices"

	"github.com/kibitz/kibitz/engine/internal/prose"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Difference says how two verdicts on one move differ.
type Difference struct {
	Grade, Badge, Detail, LiveBadge, Motifs bool
	// Causes go by their labels and tactics.
	Causes, Reason bool
}

// Compare sets two verdicts on one move side by side.
func Compare(first, second *Verdict) Difference {
	return Difference{
		Grade: first.Grade != second.Grade, Badge: first.Badge != second.Badge, Detail: first.Detail != second.Detail,
		LiveBadge: first.LiveBadge != second.LiveBadge, Motifs: !slices.Equal(first.Motifs, second.Motifs),
		Causes: !slices.EqualFunc(first.Causes, second.Causes, func(a, b Cause) bool { return a.Label == b.Label && a.Tactic == b.Tactic }),
		Reason: first.Reason != second.Reason,
	}
}

// Any reports whether anything differs.
func (d Difference) Any() bool { return d != Difference{} }

// InLabels reports whether more differs than the causes and the reason.
func (d Difference) InLabels() bool { return d.Grade || d.Badge || d.Detail || d.LiveBadge || d.Motifs }

// Splits finds the conditions behind the difference in the two verdicts' traces. For a rule
// that matched on one side only, it gives the condition that stopped its counterpart on the
// other, or its own last condition if it has no counterpart.
func (d Difference) Splits(first, second *Trace) (splits []Split) {
	if first == nil || second == nil {
		return nil
	}
	differs := map[Section]bool{SectionGrades: d.Grade, SectionMotifs: d.Motifs, SectionBadges: d.LiveBadge || !d.Badge && d.Detail}
	differs[SectionCauses] = d.Causes && !d.Grade && !d.LiveBadge
	for _, section := range traces.Sections {
		if differs[section] || section == SectionReview && len(splits) == 0 && d.InLabels() {
			splits = append(splits, prose.Splits(section, first, second)...)
		}
	}
	return splits
}
