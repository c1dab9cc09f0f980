package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/record"
)

var csvHeader = []string{
	"game", "white", "black", "date", "result", "eco", "opening", "rules", "ply", "side", "player", "phase", "clock",
	"san", "uci", "fen", "grade", "badge", "detail", "liveBadge", "motifs", "accuracy", "cp", "mate", "best", "reason", "won",
	"causes", "tactics", "bestLine", "refutation", "arrows", "marks",
}

type csvReport struct{ out *csv.Writer }

func newCSV(w io.Writer) csvReport {
	out := csv.NewWriter(w)
	_ = out.Write(csvHeader) // it is buffered, and an error shows on Flush
	return csvReport{out}
}

func (r csvReport) Add(g *record.Game) error {
	for review := range g.Reviews {
		for i := range g.Moves {
			if err := r.out.Write(csvRow(g, g.At(review, i))); err != nil {
				return err
			}
		}
	}
	return r.Finish()
}

func (r csvReport) Finish() error {
	r.out.Flush()
	return r.out.Error()
}

func csvRow(g *record.Game, j record.Judged) []string {
	m, v := j.Move, j.Verdict
	var clock, accuracy, cp, mate string
	if m.Clock != nil {
		clock = strconv.FormatFloat(*m.Clock, 'f', -1, 64)
	}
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
		strconv.Itoa(g.Index), cell(g.Short("White")), cell(g.Short("Black")), cell(g.Short("Date")), g.Result,
		g.Opening.ECO, g.Opening.Name, cell(j.Review.Rules), strconv.Itoa(m.Ply), strings.ToLower(m.Side()), cell(g.Short(m.Side())),
		v.Phase, clock, m.SAN, m.UCI, m.FEN,
		cell(v.Grade), cell(v.Badge), cell(v.Detail), cell(v.LiveBadge), cell(strings.Join(v.Motifs, " ")),
		accuracy, cp, mate, v.Best.Opener().SAN, cell(v.Reason), v.Winner(),
		list(v.Causes, func(c record.Cause) string { return c.Label }), list(v.Causes, func(c record.Cause) string { return c.Tactic }),
		strings.Join(v.Best.SAN(), " "), strings.Join(j.Review.Refutation(v).SAN(), " "),
		list(v.Arrows, func(a engine.Arrow) string { return a.Color + ":" + a.From + a.To }),
		list(v.Marks, func(m engine.Mark) string { return m.Color + ":" + m.Square }),
	}
}

// list puts a word for each item in one cell.
func list[T any](items []T, word func(T) string) string {
	return cell(core.OneLine(strings.Join(core.Each(items, word), " ")))
}

// cell keeps a user's text from being taken for a formula by a spreadsheet.
func cell(s string) string {
	s = text.Plain(s)
	if start := strings.TrimSpace(s); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + s
	}
	return s
}
