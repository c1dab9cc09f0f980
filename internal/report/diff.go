package report

import (
	"cmp"
	"io"
	"slices"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// A Diff lists the moves on which rule sets disagree. Its games must be traced.
type Diff struct {
	printer
	// Names tell the rule sets apart, in the order of a game's reviews.
	names []string
	json  bool
	// marksOnly overlooks labels that differ but carry the same NAG.
	marksOnly     bool
	moves, differ int
}

// NewDiff returns a Diff as text, or as one line of JSON a move.
func NewDiff(w io.Writer, style Style, names []string, asJSON, marksOnly bool) *Diff {
	return &Diff{printer: printer{w: w, Style: style}, names: names, json: asJSON, marksOnly: marksOnly}
}

type disagreement struct {
	Game     int       `json:"game"`
	Ply      int       `json:"ply"`
	SAN      string    `json:"san"`
	FEN      string    `json:"fen"`
	Verdicts []opinion `json:"verdicts"`
}

type opinion struct {
	Rules string  `json:"rules"`
	Grade *string `json:"grade"`
	Badge *string `json:"badge"`
	// Splits are this rule set's conditions that set it apart.
	Splits []string `json:"splits"`
}

func orNull(label string) *string {
	if label == "" {
		return nil
	}
	return &label
}

// Add implements [Report].
func (d *Diff) Add(g *kibitz.Game) error {
	if len(g.Reviews) == 0 {
		return nil
	}
	titled := false
	for ply := range g.Moves {
		d.moves++
		opinions := d.opinions(g, ply)
		if opinions == nil {
			continue
		}
		d.differ++
		first := &g.Reviews[0].Verdicts[ply]
		if d.json {
			d.err = cmp.Or(d.err, WriteJSON(d.w, disagreement{g.Index, first.Ply, first.SAN, first.Board.FEN(), opinions}))
			continue
		}
		if !titled {
			d.line("%s  %s", d.bold(title(g)), d.dim(occasion(g)))
			titled = true
		}
		d.line("  %s", d.bold(predicates.Numbered(first.Board, first.Move)))
		width := len(slices.MaxFunc(d.names, func(a, b string) int { return len(a) - len(b) }))
		for i, review := range g.Reviews {
			d.line("    %s  %s", plain(d.names[i]).left(width), cmp.Or(d.labels(review.Rules, &review.Verdicts[ply]), "no label"))
			for _, split := range opinions[i].Splits {
				d.line("    %s    %s", styled("").left(width), d.dim(split))
			}
		}
	}
	if titled {
		d.blank()
	}
	return d.err
}

// opinions compares each rule set with the first. It is nil if they all agree.
func (d *Diff) opinions(g *kibitz.Game, ply int) []opinion {
	opinions, differ := make([]opinion, len(g.Reviews)), false
	first := g.Reviews[0].Verdicts[ply]
	for i, review := range g.Reviews {
		v := review.Verdicts[ply]
		opinions[i] = opinion{d.names[i], orNull(v.Grade), orNull(v.Badge), []string{}}
		if v.Grade == first.Grade && v.Badge == first.Badge || d.marksOnly && review.Mark(&v).NAG == g.Reviews[0].Mark(&first).NAG {
			continue
		}
		differ, v.Motifs = true, first.Motifs
		for _, split := range engine.Splits(&first, &v) {
			owner := &opinions[0]
			if split.Second {
				owner = &opinions[i]
			}
			if !slices.Contains(owner.Splits, split.String()) {
				owner.Splits = append(owner.Splits, split.String())
			}
		}
	}
	if !differ {
		return nil
	}
	return opinions
}

// Finish implements [Report].
func (d *Diff) Finish() error {
	if !d.json {
		d.line("The rule sets disagree on %d of %d moves.", d.differ, d.moves)
	}
	return d.err
}
