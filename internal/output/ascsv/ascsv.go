// Package ascsv writes a record as a row for each move and rule set.
package ascsv

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

var header = []string{
	"game", "white", "black", "date", "result", "eco", "opening", "rules", "ply", "side", "player", "phase", "clock",
	"san", "uci", "fen", "grade", "badge", "detail", "liveBadge", "motifs", "accuracy", "cp", "mate", "best", "reason", "won",
	"causes", "tactics", "bestLine", "refutation", "arrows", "marks", "spent",
}

// A Report is the rows of some games.
type Report struct{ out *csv.Writer }

// New starts a report with its header.
func New(w io.Writer) Report {
	out := csv.NewWriter(w)
	_ = out.Write(header) // it is buffered, and an error shows on Flush
	return Report{out}
}

// Add writes the next game.
func (r Report) Add(g *record.Game) error {
	for review := range g.Reviews {
		for i := range g.Moves {
			if err := r.out.Write(row(g, g.At(review, i))); err != nil {
				return err
			}
		}
	}
	return r.Finish()
}

// Finish flushes the rows.
func (r Report) Finish() error {
	r.out.Flush()
	return r.out.Error()
}

func row(g *record.Game, j record.Judged) []string {
	m, v := j.Move, j.Verdict
	var accuracy, cp, mate string
	if v.Accuracy != nil {
		accuracy = strconv.FormatFloat(*v.Accuracy, 'f', 2, 64)
	}
	if v.Eval != nil {
		if moves, isMate := v.Eval.Score().Mate(); isMate {
			mate = strconv.Itoa(moves)
		} else {
			cp = strconv.Itoa(int(*v.Eval))
		}
	}
	return []string{
		strconv.Itoa(g.Index), Cell(g.Short("White")), Cell(g.Short("Black")), Cell(g.Short("Date")), g.Result,
		g.Opening.ECO, g.Opening.Name, Cell(j.Review.Rules), strconv.Itoa(m.Ply), strings.ToLower(m.Side()), Cell(g.Short(m.Side())),
		v.Phase, seconds(m.Clock), m.SAN, m.UCI, m.FEN,
		Cell(v.Grade), Cell(v.Badge), Cell(v.Detail), Cell(v.LiveBadge), Cell(strings.Join(v.Motifs, " ")),
		accuracy, cp, mate, v.Best.Opener().SAN, Cell(v.Reason), v.Winner(),
		list(v.Causes, func(c record.Cause) string { return c.Label }), list(v.Causes, func(c record.Cause) string { return c.Tactic }),
		strings.Join(v.Best.SAN(), " "), strings.Join(v.Refutation().SAN(), " "),
		list(v.Arrows, func(a record.Arrow) string { return a.Color + ":" + a.From + a.To }),
		list(v.Marks, func(m record.Mark) string { return m.Color + ":" + m.Square }), seconds(m.Spent),
	}
}

func seconds(time *float64) string {
	if time == nil {
		return ""
	}
	return strconv.FormatFloat(*time, 'f', -1, 64)
}

// list puts a word for each item in one cell.
func list[T any](items []T, word func(T) string) string {
	return Cell(text.OneLine(strings.Join(lists.Map(items, word), " ")))
}

// Cell keeps a user's text from being taken for a formula by a spreadsheet.
func Cell(s string) string {
	s = text.Plain(s)
	if start := strings.TrimSpace(s); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + s
	}
	return s
}
