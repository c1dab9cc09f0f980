package golden

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// Documented is what a source says that a rule set makes of a move. Only what is
// given is checked; "none" stands for no label, "a|b" for either, and "not a" for any other.
type Documented struct {
	Rules string `yaml:"rules"`
	// Heirs makes it hold for the files that extend that built-in rule set, too.
	Heirs  bool   `yaml:"heirs,omitempty"`
	Grade  string `yaml:"grade,omitempty"`
	Badge  string `yaml:"badge,omitempty"`
	Detail string `yaml:"detail,omitempty"`
	Live   string `yaml:"live,omitempty"`
	// Cause is any of the move's causes, and Tactic that of any, or a motif.
	Cause  string `yaml:"cause,omitempty"`
	Tactic string `yaml:"tactic,omitempty"`
	// Reason is some words that the reason must hold.
	Reason string `yaml:"reason,omitempty"`
	// The move must have each motif of With, and none of Without.
	With    []string `yaml:"with,omitempty,flow"`
	Without []string `yaml:"without,omitempty,flow"`
	// Figures are the source's own scores. The verdict must hold when they replace
	// the recorded ones, whatever the recorded ones give.
	Figures Evidence `yaml:"figures,omitempty"`
	// Disagreement says why the recorded evidence gives another verdict. It must
	// then go on giving another.
	Disagreement string `yaml:"disagreement,omitempty"`
}

// IsFor reports whether it speaks of a rule set.
func (d Documented) IsFor(rules *engine.Rules) bool {
	return d.Rules == rules.Name() || d.Heirs && d.Rules == rules.Builtin()
}

// A claim is what is documented of one kind of label, beside those that the move has.
type claim struct {
	what, want string
	got        []string
}

func (d Documented) claims(v *engine.Verdict) []claim {
	causes := lists.Map(v.Causes, func(c engine.Cause) string { return c.Label })
	tactics := append(lists.Map(v.Causes, func(c engine.Cause) string { return c.Tactic }), v.Motifs...)
	all := []claim{
		{"grade", d.Grade, []string{v.Grade}}, {"badge", d.Badge, []string{v.Badge}}, {"detail", d.Detail, []string{v.Detail}},
		{"live badge", d.Live, []string{v.LiveBadge}}, {"cause", d.Cause, causes}, {"tactic", d.Tactic, tactics},
	}
	for i := range all {
		all[i].got = slices.DeleteFunc(all[i].got, func(label string) bool { return label == "" })
		if len(all[i].got) == 0 {
			all[i].got = []string{none}
		}
	}
	return slices.DeleteFunc(all, func(c claim) bool { return c.want == "" })
}

const none, negation = "none", "not "

func alternatives(want string) (labels []string, isNegated bool) {
	either, isNegated := strings.CutPrefix(want, negation)
	return lists.Map(strings.Split(either, "|"), strings.TrimSpace), isNegated
}

// Concerns lists the labels whose rules decide whether it holds of a verdict.
func (d Documented) Concerns(v *engine.Verdict) []string {
	labels := slices.Concat(d.With, d.Without)
	for _, c := range d.claims(v) {
		named, _ := alternatives(c.want)
		labels = slices.Concat(labels, named, c.got)
	}
	if d.Detail+d.Tactic+d.Reason != "" {
		labels = slices.Concat(labels, []string{v.Label()}, lists.Map(v.Causes, func(c engine.Cause) string { return c.Label }))
	}
	return labels
}

// Mismatch says how a verdict departs from the documented one, or returns "".
func (d Documented) Mismatch(v *engine.Verdict) string {
	var faults []string
	for _, c := range d.claims(v) {
		named, isNegated := alternatives(c.want)
		switch has := slices.ContainsFunc(c.got, func(got string) bool { return slices.Contains(named, got) }); {
		case has && isNegated:
			faults = append(faults, fmt.Sprintf("the %s is %s, and should not be", c.what, text.List(c.got, "and")))
		case !has && !isNegated:
			faults = append(faults, fmt.Sprintf("the %s is %s, not %s", c.what, text.List(c.got, "and"), c.want))
		}
	}
	if !strings.Contains(v.Reason, d.Reason) {
		faults = append(faults, fmt.Sprintf("the reason lacks %q", d.Reason))
	}
	for _, motif := range d.With {
		if !slices.Contains(v.Motifs, motif) {
			faults = append(faults, "the motif "+motif+" is missing")
		}
	}
	for _, motif := range d.Without {
		if slices.Contains(v.Motifs, motif) {
			faults = append(faults, "the motif "+motif+" is named")
		}
	}
	return strings.Join(faults, ", and ")
}

func (f *Fixture) expects(rules *engine.Rules) bool {
	return slices.ContainsFunc(f.Moves, func(m Move) bool {
		return slices.ContainsFunc(m.Documented, func(d Documented) bool { return d.IsFor(rules) })
	})
}

// A Tally is how a run stands against the documented verdicts for its rule set.
type Tally struct {
	Documented int
	// Agreed counts the verdicts that hold on the recorded evidence.
	Agreed int
	// Known lists the disagreements that the fixtures declare, with their reasons.
	Known []string
	// Failures lists what should not be: a disagreement that is not declared, a
	// declared one that has stopped, or a verdict that fails on the source's figures.
	Failures []string
}

// CheckDocumented compares the run with the verdicts documented for its rule set.
func (r *Run) CheckDocumented(ctx context.Context) (Tally, error) {
	var tally Tally
	index := 0
	for i, c := range r.Cases {
		index++
		if i == 0 || r.Cases[i-1].Fixture != c.Fixture {
			index = 0
		}
		for _, d := range c.Fixture.Moves[index].Documented {
			if !d.IsFor(r.Rules) {
				continue
			}
			tally.add(c, d)
			if d.Figures == nil {
				continue
			}
			moves := slices.Clone(c.Fixture.Moves)
			moves[index].Evidence = Evidence{}
			maps.Copy(moves[index].Evidence, c.Fixture.Moves[index].Evidence)
			maps.Copy(moves[index].Evidence, d.Figures)
			review, err := c.Fixture.review(ctx, r.Rules, c.Fixture.replay(moves), engine.Options{})
			if err != nil {
				return tally, err
			}
			if mismatch := d.Mismatch(&review.Verdicts[index]); mismatch != "" {
				tally.Failures = append(tally.Failures, c.Name+": on the source's figures, "+mismatch)
			}
		}
	}
	return tally, nil
}

func (t *Tally) add(c Case, d Documented) {
	t.Documented++
	switch mismatch := d.Mismatch(c.Verdict); {
	case mismatch == "" && d.Disagreement == "":
		t.Agreed++
	case mismatch == "":
		t.Failures = append(t.Failures, c.Name+": it is listed as a disagreement, but now agrees")
	case d.Disagreement == "":
		t.Failures = append(t.Failures, c.Name+": "+mismatch)
	default:
		t.Known = append(t.Known, c.Name+": "+mismatch+". "+d.Disagreement)
	}
}

// CheckNames returns an error for each verdict that is documented for no rule set: none of
// those known, and none that has a rule file or a golden file in the gallery.
func (g *Gallery) CheckNames(known []string) error {
	known = slices.Concat(known, g.ruleSets)
	var faults []error
	for _, f := range g.Fixtures {
		for _, move := range f.Moves {
			for _, d := range move.Documented {
				if _, err := fs.Stat(g.files, FileName(d.Rules)); err != nil && !slices.Contains(known, d.Rules) {
					faults = append(faults,
						fmt.Errorf("%s: move %s: a verdict is documented for %.40q, which is no rule set that is built in, tested now "+
							"or accepted before%s",
							f.file, move.Move, d.Rules, text.Suggest(d.Rules, known)))
				}
			}
		}
	}
	return errors.Join(faults...)
}
