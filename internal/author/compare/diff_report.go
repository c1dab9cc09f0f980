package compare

import (
	"cmp"
	"io"
	"slices"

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
			d.Line("    %s  %s", terminal.Plain(opinion.Rules).Left(width), cmp.Or(d.Labels(g.At(i, found.Ply-1)), "no label"))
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

func (d *diffReport) Finish() error {
	if !d.json {
		d.Line("The rule sets disagree on %d of %d moves.", d.diff.Differ, d.diff.Moves)
	}
	return d.Err
}
