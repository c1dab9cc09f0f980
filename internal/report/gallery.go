package report

import (
	"cmp"
	"io"
	"slices"

	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

// Suite writes how a rule set did on a gallery. verbose adds the known disagreements,
// and every figure that moved.
func Suite(w io.Writer, style Style, r suite.Result, verbose bool) error {
	p, name, all := &printer{w: w, Style: style}, r.Run.Rules.Name(), len(r.Run.Cases)
	figures := slices.Clone(r.Figures)
	for i := 0; r.Against != suite.Accepted && i < len(r.Changes); i++ {
		if c := r.Changes[i]; c.Old.Labels == c.New.Labels && c.Old.Reason == c.New.Reason {
			figures = append(figures, c)
		} else {
			p.change(c)
		}
	}
	p.figures(figures, verbose)
	switch changed := len(r.Changes); {
	case r.Against == suite.Recorded:
		p.line("%s: %d of %d verdicts drift from the recorded evidence", name, changed, all)
	case r.Against == suite.Base && len(r.Figures) > 0:
		p.line("%s: %d of %d verdicts moved against %s, and the figures of %d more", name, changed, all, r.Other, len(r.Figures))
	case r.Against == suite.Base:
		p.line("%s: %d of %d verdicts moved against %s", name, changed, all, r.Other)
	case r.Against == suite.Accepted:
		p.line("%s: accepted %s into %s", name, text.Count(changed, "change"), r.Other)
	case r.Against == suite.Golden && changed == 0:
		p.line("%s: ok, %s", name, text.Count(all, "golden verdict"))
	case r.Against == suite.Golden:
		p.line("%s: FAIL, %d of %d verdicts differ from the golden ones; --update accepts them", name, changed, all)
	}
	if tally := r.Documented; tally.Documented > 0 {
		p.line("  documented: %d of %d agree on the recorded evidence; %s", tally.Agreed, tally.Documented, text.Count(len(tally.Known), "known disagreement"))
		for i := 0; verbose && i < len(tally.Known); i++ {
			p.line("  known: %s", tally.Known[i])
		}
		for _, failure := range tally.Failures {
			p.line("  FAIL: %s", failure)
		}
	}
	p.findings(r.Findings)
	return p.err
}

// figures shows cases in which nothing else moved. One changed formula moves hundreds.
func (p *printer) figures(changes []golden.Change, verbose bool) {
	const most = 5
	for i, c := range changes {
		if i == most && !verbose {
			p.line("and the figures of %d more, which -v lists", len(changes)-most)
			break
		}
		p.line("%s: %s, was %s", p.bold(c.Name), c.New.Figures, c.Old.Figures)
	}
}

// change shows the board, both verdicts and the conditions that split them.
func (p *printer) change(c golden.Change) {
	p.line("%s  %s", p.bold(c.Name), p.dim(cmp.Or(c.Fixture, &golden.Fixture{}).Title))
	if v := c.Verdict; v != nil && c.Old.Labels != "" {
		p.board(&record.Move{Step: record.StepOf(v.Board, v.Move), FEN: v.Board.FEN()})
	}
	entry := func(lead styled, e golden.Entry, absent string) {
		p.hanging(lead, cmp.Or(e.Labels, absent))
		if c.Old.Figures != c.New.Figures && e.Figures != "" {
			p.hanging(styled("").left(lead.width()), e.Figures)
		}
		if e.Reason != "" {
			p.hanging(styled("").left(lead.width()), e.Reason)
		}
	}
	entry(p.paint("31", "  - old: "), c.Old, "(no golden verdict yet)")
	entry(p.paint("32", "  + new: "), c.New, "(the fixture is gone)")
	for _, why := range c.Why {
		p.hanging("  ", why)
	}
	p.blank()
}
