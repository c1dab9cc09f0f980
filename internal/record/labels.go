package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/core"
)

func labelAmong(labels []engine.Label, id string) engine.Label {
	for i := range labels {
		if labels[i].ID == id {
			return labels[i]
		}
	}
	return core.WithDefaults(engine.Label{ID: id})
}

// Label says how to show a grade or a badge.
func (r *Review) Label(id string) engine.Label { return labelAmong(r.Labels, id) }

// MotifNames lists a verdict's motifs as a person reads them.
func (r *Review) MotifNames(v *Verdict) []string {
	return core.Each(v.Motifs, func(id string) string { return labelAmong(r.Motifs, id).Name })
}

// CauseNames lists a verdict's causes likewise, each with its tactic.
func (r *Review) CauseNames(v *Verdict) []string {
	return core.Each(v.Causes, func(c Cause) string {
		name := labelAmong(r.Causes, c.Label).Name
		if c.Tactic == "" || strings.HasSuffix(c.Label, c.Tactic) {
			return name
		}
		return name + ": " + TacticName(c.Tactic)
	})
}

// TacticName is a tactic as a person reads it.
func TacticName(tactic string) string {
	irregular := map[string]string{"removes-defender": "removal of the defender", "back-rank": "back-rank mate", "x-ray": "x-ray"}
	return cmp.Or(irregular[tactic], strings.ReplaceAll(tactic, "-", " "))
}

// LabelsOf returns the verdict's grade and badge, those that it has.
func (r *Review) LabelsOf(v *Verdict) []engine.Label {
	return core.Each(slices.DeleteFunc(slices.Compact([]string{v.Grade, v.Badge}), func(id string) bool { return id == "" }), r.Label)
}

// Lead is the badge if there is one, and otherwise the grade.
func (r *Review) Lead(v *Verdict) engine.Label { return r.Label(cmp.Or(v.Badge, v.Grade)) }

// Mark is the label whose glyph and NAG stand beside a move: the badge's if it has a NAG,
// and otherwise the grade's.
func (r *Review) Mark(v *Verdict) engine.Label {
	if badge := r.Label(v.Badge); badge.NAG != 0 {
		return badge
	}
	return r.Label(v.Grade)
}

// Glyph is what stands beside a move.
func (r *Review) Glyph(v *Verdict) string { return cmp.Or(r.Mark(v).Glyph, r.Label(v.Badge).Glyph) }

// IsError reports whether the move's grade or badge has the tone of an error.
func (r *Review) IsError(v *Verdict) bool {
	return r.Label(v.Grade).Tone == engine.ToneError || r.Label(v.Badge).Tone == engine.ToneError
}

// HasBetter reports whether a move is an error and the better line is known.
func (r *Review) HasBetter(m *Move, v *Verdict) bool {
	return len(v.Best.Moves) > 0 && v.Best.Opener().UCI != m.UCI && r.IsError(v)
}

// Refutation is the best play after a move that is an error. Any other move has none.
func (r *Review) Refutation(v *Verdict) Line {
	if len(v.Reply.Moves) == 0 || !r.IsError(v) {
		return Line{}
	}
	return v.Reply
}

// Trace returns how a verdict was reached, or nil.
func (r *Review) Trace(v *Verdict) *engine.Trace {
	if r.Traces == nil {
		return nil
	}
	return r.Traces.Trace(v.Trace)
}

// Compare sets two verdicts on one move side by side.
func Compare(first, second *Verdict) engine.Difference {
	labels := func(v *Verdict) *engine.Verdict {
		return &engine.Verdict{Grade: v.Grade, Badge: v.Badge, Detail: v.Detail, LiveBadge: v.LiveBadge, Motifs: v.Motifs}
	}
	return engine.Compare(labels(first), labels(second))
}
