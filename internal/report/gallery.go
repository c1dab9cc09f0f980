package report

import (
	"io"

	"github.com/kibitz/kibitz/engine"
)

// A Moved is a verdict that is not what it was.
type Moved struct {
	Name, Title string
	Verdict     *engine.Verdict // nil if the fixture is gone
	// Old and New hold the labels, then the reason. The labels are "" if there was,
	// or is, no verdict.
	Old, New [2]string
	Why      []string
}

// Write shows the board, both verdicts and the conditions that split them.
func (m Moved) Write(w io.Writer, style Style) error {
	p := &printer{w: w, Style: style}
	p.line("%s  %s", p.bold(m.Name), p.dim(m.Title))
	if m.Verdict != nil && m.Old[0] != "" {
		p.board(m.Verdict.Board, m.Verdict.Move)
	}
	verdict := func(lead styled, lines [2]string, absent string) {
		if lines[0] == "" {
			lines[0] = absent
		}
		p.hanging(lead, lines[0])
		if lines[1] != "" {
			p.hanging(styled("").left(lead.width()), lines[1])
		}
	}
	verdict(p.paint("31", "  - old: "), m.Old, "(no golden verdict yet)")
	verdict(p.paint("32", "  + new: "), m.New, "(the fixture is gone)")
	for _, why := range m.Why {
		p.hanging("  ", why)
	}
	p.blank()
	return p.err
}
