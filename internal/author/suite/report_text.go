package suite

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

type printer struct{ *terminal.Printer }

// WriteText writes how a rule set did on a gallery. verbose adds the known disagreements,
// and every reason and figure that moved.
func WriteText(w io.Writer, style terminal.Style, r Result, verbose bool) error {
	p := printer{terminal.New(w, style)}
	if r.Against != Accepted {
		p.changes(slices.Concat(r.Changes, r.Figures), verbose)
	}
	p.Line("%s: %s", r.Run.Rules.Name(), r.summary())
	if tally := r.Documented; tally.Documented > 0 {
		p.Line("  documented: %d of %d agree on the recorded evidence; %s", tally.Agreed, tally.Documented,
			text.Count(len(tally.Known), "known disagreement"))
		for i := 0; verbose && i < len(tally.Known); i++ {
			p.Line("  known: %s", tally.Known[i])
		}
		for _, failure := range tally.Failures {
			p.Line("  FAIL: %s", failure)
		}
	}
	if r.Suggestion != nil {
		p.suggestion(r.Suggestion)
	}
	p.findings(r.Findings)
	return p.Err
}

// summary starts with FAIL exactly if the result has failed.
func (r Result) summary() string {
	said, all := r.failures(), len(r.Run.Cases)
	switch {
	case r.Against == Accepted:
		said = append(said, fmt.Sprintf("accepted %s into %s", text.Count(len(r.Changes), "change"), r.Other))
	case r.Against == Golden && len(r.Changes) > 0:
		said = slices.Insert(said, 1, "--update accepts them")
	case len(said) > 0:
	case r.Against == Base:
		said = []string{fmt.Sprintf("0 of %d verdicts moved against %s", all, r.Other)}
	case r.Against == Recorded:
		said = []string{fmt.Sprintf("0 of %d verdicts drift from the recorded evidence", all)}
	case r.Against == Golden:
		said = []string{text.Count(r.Golden, "golden verdict")}
	default:
		said = []string{"with nothing to compare with"}
	}
	if r.Failed() {
		return "FAIL, " + strings.Join(said, "; ")
	}
	return "ok, " + strings.Join(said, "; ")
}

// changes shows few of those that keep their labels and causes, since one changed sentence or formula moves hundreds.
func (p printer) changes(changes []golden.Change, verbose bool) {
	const most = 5
	shown := map[golden.Extent]int{}
	slices.SortStableFunc(changes, func(a, b golden.Change) int { return int(b.Extent() - a.Extent()) })
	for _, c := range changes {
		shown[c.Extent()]++
		switch {
		case c.Extent() < golden.InCauses && shown[c.Extent()] > most && !verbose:
		case c.Extent() == golden.InFigures:
			p.Line("%s: %s, was %s", p.Bold(c.Name), c.New.Figures, c.Old.Figures)
		default:
			p.change(c)
		}
	}
	for i, what := range []string{"figures", "reasons"} {
		if more := shown[golden.InFigures+golden.Extent(i)] - most; more > 0 && !verbose {
			p.Line("and the %s of %d more, which -v lists", what, more)
		}
	}
}

// change shows the board, both verdicts and the conditions that split them.
func (p printer) change(c golden.Change) {
	p.Line("%s  %s", p.Bold(c.Name), p.Dim(cmp.Or(c.Fixture, &golden.Fixture{}).Title))
	if v := c.Verdict; v != nil && c.Old.Labels != "" {
		p.Board(&record.Move{Step: steps.Of(v.Board, v.Move), FEN: v.Board.FEN()})
	}
	entry := func(lead terminal.Styled, e golden.Entry, absent string) {
		p.Hanging(lead, cmp.Or(e.Labels, absent))
		if c.Old.Figures != c.New.Figures && e.Figures != "" {
			p.Hanging(terminal.Styled("").Left(lead.Width()), e.Figures)
		}
		if e.Reason != "" {
			p.Hanging(terminal.Styled("").Left(lead.Width()), e.Reason)
		}
	}
	entry(p.Paint("31", "  - old: "), c.Old, "(no golden verdict yet)")
	entry(p.Paint("32", "  + new: "), c.New, "(the fixture is gone)")
	for _, why := range c.Why {
		p.Hanging("  ", why)
	}
	p.Blank()
}
