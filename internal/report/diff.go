package report

import (
	"cmp"
	"io"
	"slices"

	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

type diffReport struct {
	printer
	json bool
	diff *stats.Diff
}

// NewDiff returns the report of a diff, as text or as one line of JSON a move.
func NewDiff(w io.Writer, style Style, asJSON bool, diff *stats.Diff) Report {
	return &diffReport{printer{w: w, Style: style}, asJSON, diff}
}

func (d *diffReport) Add(g *record.Game) error {
	titled := false
	width := len(slices.MaxFunc(d.diff.Names, func(a, b string) int { return len(a) - len(b) }))
	for found := range d.diff.In(g) {
		if d.json {
			d.err = cmp.Or(d.err, WriteJSON(d.w, found))
			continue
		}
		if !titled {
			d.line("%s  %s", d.bold(title(g, nil)), d.dim(occasion(g)))
			titled = true
		}
		d.line("  %s", d.bold(g.Moves[found.Ply-1].Numbered()))
		for i, opinion := range found.Verdicts {
			d.line("    %s  %s", plain(opinion.Rules).left(width), cmp.Or(d.labels(g.At(i, found.Ply-1)), "no label"))
			for _, split := range opinion.Splits {
				d.line("    %s    %s", styled("").left(width), d.dim(split))
			}
		}
	}
	if titled {
		d.blank()
	}
	return d.err
}

func (d *diffReport) Finish() error {
	if !d.json {
		d.line("The rule sets disagree on %d of %d moves.", d.diff.Differ, d.diff.Moves)
	}
	return d.err
}
