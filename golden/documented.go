package golden

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
)

// Documented is what a source says that a rule set makes of a move. Only what is
// given is checked; "none" stands for no label, and "a|b" for either.
type Documented struct {
	Rules  string `yaml:"rules"`
	Grade  string `yaml:"grade,omitempty"`
	Badge  string `yaml:"badge,omitempty"`
	Detail string `yaml:"detail,omitempty"`
	Live   string `yaml:"live,omitempty"`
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

// mismatch says how a verdict departs from the documented one, or returns "".
func (d Documented) mismatch(v *engine.Verdict) string {
	var faults []string
	for _, label := range []struct{ what, want, got string }{
		{"grade", d.Grade, v.Grade}, {"badge", d.Badge, v.Badge}, {"detail", d.Detail, v.Detail}, {"live badge", d.Live, v.LiveBadge},
	} {
		if got := cmp.Or(label.got, "none"); label.want != "" && !slices.Contains(strings.Split(label.want, "|"), got) {
			faults = append(faults, fmt.Sprintf("the %s is %s, not %s", label.what, got, label.want))
		}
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
			if d.Rules != r.Rules.Name() {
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
			if mismatch := d.mismatch(&review.Verdicts[index]); mismatch != "" {
				tally.Failures = append(tally.Failures, c.Name+": on the source's figures, "+mismatch)
			}
		}
	}
	return tally, nil
}

func (t *Tally) add(c Case, d Documented) {
	t.Documented++
	switch mismatch := d.mismatch(c.Verdict); {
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
