package suite

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/base/lists"
)

// findings writes how well a gallery holds a rule set.
func (p printer) findings(f Findings) {
	if c := f.Cover; c != nil {
		p.Line("  coverage: %d of %d conditions are seen both true and false", c.All-len(c.Gaps), c.All)
		p.sites(lists.Map(c.Gaps, blindSite))
	}
	if m := f.Mutants; m != nil {
		noticed := m.All - len(m.Gaps)
		p.Line("  mutants: the gallery notices %d of %d changes (%d%%)", noticed, m.All, 100*noticed/max(m.All, 1))
		p.sites(lists.Map(m.Gaps, mutantSite))
	}
	if f.Margins != nil {
		p.Line("  margins: the range of each param over which no label or cause moves, the nearest to an edge first")
	}
	for _, m := range f.Margins {
		p.Line("  %s = %v: from %s to %s", p.Bold(m.Param), m.Value, lastOf(m.Low), lastOf(m.High))
		p.edge("below", m.Low)
		p.edge("above", m.High)
	}
}

func lastOf(e mutation.Edge) string {
	if e.Last == nil {
		return "any value"
	}
	return strconv.FormatFloat(*e.Last, 'f', -1, 64)
}

func (p printer) edge(side string, e mutation.Edge) {
	if e.Fixture != "" {
		p.Line("    %s, %s goes from %q to %q", side, e.Fixture, e.From, e.To)
	}
}

// A siteGap is a clause or mutant that a gallery misses.
type siteGap struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	Inherited bool   `json:"inherited"`
	Owner     string `json:"owner"`
	Text      string `json:"text"`
	Gap       string `json:"gap"` // what is never seen, or the change that is not noticed
}

func gapAt(site engine.Site, gap string) siteGap {
	return siteGap{site.At.File, site.At.Line, site.At.Column, site.Inherited, cmp.Or(site.Owner, "param"), site.Text, gap}
}

func blindSite(b mutation.Blind) siteGap   { return gapAt(b.Site, b.Lack()) }
func mutantSite(m mutation.Mutant) siteGap { return gapAt(m.Site, m.Change()) }

func (g siteGap) String() string {
	return fmt.Sprintf("%-13s  %s:%d:%d  %s: %s", g.Gap, g.File, g.Line, g.Column, g.Owner, g.Text)
}

func (p printer) sites(gaps []siteGap) {
	for i, gap := range gaps {
		if gap.Inherited && (i == 0 || !gaps[i-1].Inherited) {
			p.Line("  %s", p.Dim("inherited:"))
		}
		p.Line("  %s", gap)
	}
}
