package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

var csvHeader = []string{
	"game", "white", "black", "date", "result", "eco", "opening", "rules", "ply", "side", "player", "phase", "clock",
	"san", "uci", "fen", "grade", "badge", "detail", "liveBadge", "motifs", "accuracy", "cp", "mate", "best", "reason",
}

type csvReport struct{ out *csv.Writer }

func newCSV(w io.Writer) csvReport {
	out := csv.NewWriter(w)
	_ = out.Write(csvHeader) // it is buffered, and an error shows on Flush
	return csvReport{out}
}

func (r csvReport) Add(g *kibitz.Game) error {
	for _, review := range g.Reviews {
		for i := range review.Verdicts {
			if err := r.out.Write(csvRow(g, review.Rules, &review.Verdicts[i])); err != nil {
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

func csvRow(g *kibitz.Game, rules *engine.Rules, v *engine.Verdict) []string {
	var clock, accuracy, cp, mate string
	if left, ok := g.Clocks[v.Ply-1]; ok {
		clock = strconv.FormatFloat(left.Seconds(), 'f', -1, 64)
	}
	if v.Accuracy != nil {
		accuracy = strconv.FormatFloat(*v.Accuracy, 'f', 2, 64)
	}
	if v.Eval != nil {
		if moves, isMate := v.Eval.For(chess.White).Mate(); isMate {
			mate = strconv.Itoa(moves)
		} else {
			cp = strconv.Itoa(int(v.Eval.For(chess.White)))
		}
	}
	side := v.Board.Turn().Name()
	return []string{
		strconv.Itoa(g.Index), cell(g.Tags["White"]), cell(g.Tags["Black"]), cell(g.Tags["Date"]), g.Result,
		g.Opening.ECO, g.Opening.Name, cell(rules.Name()), strconv.Itoa(v.Ply), strings.ToLower(side), cell(g.Tags[side]),
		string(predicates.PhaseOf(v.Board)), clock, v.SAN, v.Move.String(), v.Board.FEN(),
		cell(v.Grade), cell(v.Badge), cell(v.Detail), cell(v.LiveBadge), cell(strings.Join(v.Motifs, " ")),
		accuracy, cp, mate, v.Best.First(1).String(), cell(v.Reason),
	}
}

// cell keeps a user's text from being taken for a formula by a spreadsheet.
func cell(s string) string {
	s = text.Plain(s)
	if start := strings.TrimSpace(s); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + s
	}
	return s
}
