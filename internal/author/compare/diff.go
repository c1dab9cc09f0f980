// Package compare sets rule sets against each other, and against the marks that games carry.
package compare

import (
	"iter"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
)

// A Diff finds the moves on which rule sets disagree. Its games must be traced.
type Diff struct {
	// Names tell the rule sets apart, in the order of a game's reviews.
	Names []string
	// MarksOnly overlooks labels that differ but carry the same NAG.
	MarksOnly bool
	// Causes are compared too if that is set, and with Reasons all that a verdict says.
	Causes, Reasons bool
	// Moves counts those that have been compared, and Differ those that differed.
	Moves, Differ int
}

// NewDiff compares as much as makes sense: causes if every rule set gives some, and reasons if all are built on the same one.
func NewDiff(names []string, sets []*engine.Rules) *Diff {
	return &Diff{
		Names:   names,
		Causes:  !slices.ContainsFunc(sets, func(set *engine.Rules) bool { return len(set.Causes()) == 0 }),
		Reasons: !slices.ContainsFunc(sets, func(set *engine.Rules) bool { return set.Builtin() != sets[0].Builtin() }),
	}
}

// A Disagreement is a move with each rule set's opinion.
type Disagreement struct {
	Game     int       `json:"game"`
	Ply      int       `json:"ply"`
	SAN      string    `json:"san"`
	FEN      string    `json:"fen"`
	Verdicts []Opinion `json:"verdicts"`
}

// An Opinion is one rule set's part in a disagreement.
type Opinion struct {
	Rules  string   `json:"rules"`
	Grade  *string  `json:"grade"`
	Badge  *string  `json:"badge"`
	Causes []string `json:"causes"`
	Reason string   `json:"reason"`
	// Splits are this rule set's conditions that set it apart.
	Splits []string `json:"splits"`
}

func orNull(label string) *string {
	if label == "" {
		return nil
	}
	return &label
}

// In yields the disagreements in a game.
func (d *Diff) In(g *record.Game) iter.Seq[Disagreement] {
	return func(yield func(Disagreement) bool) {
		for ply, m := range g.Moves {
			d.Moves++
			if opinions := d.opinions(g, ply); opinions != nil {
				d.Differ++
				if !yield(Disagreement{g.Index, m.Ply, m.SAN, m.FEN, opinions}) {
					return
				}
			}
		}
	}
}

// opinions compares each rule set with the first. It is nil if they all agree.
func (d *Diff) opinions(g *record.Game, ply int) []Opinion {
	opinions, differ, first := make([]Opinion, len(g.Reviews)), false, g.At(0, ply)
	for i := range g.Reviews {
		review, v := &g.Reviews[i], &g.Reviews[i].Verdicts[ply]
		opinions[i] = Opinion{
			d.Names[i], orNull(v.Grade), orNull(v.Badge), lists.Map(v.Causes, func(c record.Cause) string { return c.Label }),
			v.Reason, []string{},
		}
		difference := engine.Compare(&engine.Verdict{Verdict: *first.Verdict}, &engine.Verdict{Verdict: *v})
		if !d.Reasons {
			difference.Motifs, difference.Reason, difference.Causes = false, false, d.Causes && difference.Causes
		}
		counts := difference.Grade || difference.Badge || difference.Causes || d.Reasons && difference.Any()
		if !counts || d.MarksOnly && v.NAG == first.Verdict.NAG {
			continue
		}
		differ = true
		for _, split := range difference.Splits(first.Review.Trace(first.Verdict), review.Trace(v)) {
			owner := &opinions[0]
			if split.Second {
				owner = &opinions[i]
			}
			if !slices.Contains(owner.Splits, split.String()) {
				owner.Splits = append(owner.Splits, split.String())
			}
		}
	}
	if !differ {
		return nil
	}
	return opinions
}
