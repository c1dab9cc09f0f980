package suite

import (
	"cmp"
	"io"
	"slices"

	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

type printer struct{ *terminal.Printer }

// WriteText writes how a rule set did on a gallery. verbose adds the known disagreements,
// and every figure that moved.
func WriteText(w io.Writer, style terminal.Style, r Result, verbose bool) error {
	p, name, all := printer{terminal.New(w, style)}, r.Run.Rules.Name(), len(r.Run.Cases)
	figures := slices.Clone(r.Figures)
	for i := 0; r.Against != Accepted && i < len(r.Changes); i++ {
		if c := r.Changes[i]; c.Old.Labels == c.New.Labels && c.Old.Reason == c.New.Reason {
			figures = append(figures, c)
		} else {
			p.change(c)
		}
	}
	p.figures(figures, verbose)
	switch changed := len(r.Changes); {
	case r.Against == Recorded:
		p.Line("%s: %d of %d verdicts drift from the recorded evidence", name, changed, all)
	case r.Against == Base && len(r.Figures) > 0:
		p.Line("%s: %d of %d verdicts moved against %s, and the figures of %d more", name, changed, all, r.Other, len(r.Figures))
	case r.Against == Base:
		p.Line("%s: %d of %d verdicts moved against %s", name, changed, all, r.Other)
	case r.Against == Accepted:
		p.Line("%s: accepted %s into %s", name, text.Count(changed, "change"), r.Other)
	case r.Against == Golden && changed == 0:
		p.Line("%s: ok, %s", name, text.Count(all, "golden verdict"))
	case r.Against == Golden:
		p.Line("%s: FAIL, %d of %d verdicts differ from the golden ones; --update accepts them", name, changed, all)
	}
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
	p.findings(r.Findings)
	return p.Err
}

// figures shows cases in which nothing else moved. One changed formula moves hundreds.
func (p printer) figures(changes []golden.Change, verbose bool) {
	const most = 5
	for i, c := range changes {
		if i == most && !verbose {
			p.Line("and the figures of %d more, which -v lists", len(changes)-most)
			break
		}
		p.Line("%s: %s, was %s", p.Bold(c.Name), c.New.Figures, c.Old.Figures)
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
