package compare

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

type printer struct{ *terminal.Printer }

type diffReport struct {
	printer
	json bool
	diff *Diff
}

// ReportDiff returns the report of a diff, as text or as one line of JSON a move.
func ReportDiff(w io.Writer, style terminal.Style, asJSON bool, diff *Diff) report.Report {
	return report.Of(&diffReport{printer{terminal.New(w, style)}, asJSON, diff})
}

func (d *diffReport) Add(g *record.Game) error {
	titled := false
	width := len(slices.MaxFunc(d.diff.Names, func(a, b string) int { return len(a) - len(b) }))
	for found := range d.diff.In(g) {
		if d.json {
			d.Err = cmp.Or(d.Err, asjson.Line(d.W, found))
			continue
		}
		if !titled {
			d.Line("%s  %s", d.Bold(g.Title(nil)), d.Dim(g.Occasion()))
			titled = true
		}
		d.Line("  %s", d.Bold(g.Moves[found.Ply-1].Numbered()))
		for i, opinion := range found.Verdicts {
			j := g.At(i, found.Ply-1)
			d.Line("    %s  %s%s", terminal.Plain(opinion.Rules).Left(width), cmp.Or(d.Labels(j), "no label"), d.ideas(j.Verdict))
			if d.diff.Reasons && opinion.Reason != "" {
				d.Hanging(terminal.Styled("").Left(width+8), opinion.Reason)
			}
			for _, split := range opinion.Splits {
				d.Line("    %s    %s", terminal.Styled("").Left(width), d.Dim(split))
			}
		}
	}
	if titled {
		d.Blank()
	}
	return d.Err
}

// ideas names the causes and motifs, as far as they are compared.
func (d *diffReport) ideas(v *record.Verdict) string {
	var ideas []string
	if d.diff.Causes || d.diff.Reasons {
		ideas = lists.Map(v.Causes, func(c record.Cause) string { return c.Name })
	}
	if d.diff.Reasons {
		ideas = append(ideas, v.MotifNames...)
	}
	if len(ideas) == 0 {
		return ""
	}
	return "  [" + strings.Join(ideas, ", ") + "]"
}

func (d *diffReport) Finish() error {
	if !d.json {
		d.Line("The rule sets disagree on %d of %d moves.", d.diff.Differ, d.diff.Moves)
	}
	return d.Err
}
