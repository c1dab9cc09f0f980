// Package report picks the format in which reviews are written. Each has a package beside this one,
// and none knows a label by name: how one looks and what it means come from the record.
package report

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/ascsv"
	"github.com/kibitz/kibitz/internal/output/ashtml"
	"github.com/kibitz/kibitz/internal/output/astext"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

// A Report is written game by game, so that its memory need not grow with them.
type Report interface {
	// Add takes the next game, which may be one that was not reviewed.
	Add(game *kibitz.Record) error
	// Finish writes whatever follows the last game.
	Finish() error
}

// A Plain report does without the games' PGN.
type Plain interface {
	Add(game *record.Game) error
	Finish() error
}

// Of returns a plain report as a [Report].
func Of(plain Plain) Report {
	return Funcs{func(g *kibitz.Record) error { return plain.Add(&g.Game) }, plain.Finish}
}

// Formats lists the formats of a review.
var Formats = []string{"text", "json", "pgn", "csv", "html"}

// New returns the report of a review in the given format.
func New(w io.Writer, format string, style terminal.Style) (Report, error) {
	switch format {
	case "text":
		return Of(astext.New(w, style)), nil
	case "json":
		return Funcs{OnGame: func(g *kibitz.Record) error { return g.WriteJSON(w) }}, nil
	case "pgn":
		return Funcs{OnGame: func(g *kibitz.Record) error { return g.WritePGN(w) }}, nil
	case "csv":
		return Of(ascsv.New(w)), nil
	case "html":
		return Of(ashtml.New(w)), nil
	default:
		return nil, CheckFormat(format, Formats...)
	}
}

// CheckFormat refuses a format that is not among the valid ones.
func CheckFormat(format string, valid ...string) error {
	if slices.Contains(valid, format) {
		return nil
	}
	return fmt.Errorf("unknown format %.20q (expected %s)", format, text.List(valid, "or"))
}

// CheckRuleSets refuses several rule sets for a format that can show only one.
func CheckRuleSets(format string, sets int) error {
	if format == "pgn" && sets > 1 {
		return errors.New("the format pgn takes one rule set, since a move has one annotation")
	}
	return nil
}

// NeedsTrace reports whether a format shows how verdicts were reached.
func NeedsTrace(format string) bool { return format == "html" }

// Funcs is a report made of two functions. Either may be nil.
type Funcs struct {
	OnGame   func(*kibitz.Record) error
	OnFinish func() error
}

// Add implements [Report].
func (f Funcs) Add(g *kibitz.Record) error {
	if f.OnGame == nil {
		return nil
	}
	return f.OnGame(g)
}

// Finish implements [Report].
func (f Funcs) Finish() error {
	if f.OnFinish == nil {
		return nil
	}
	return f.OnFinish()
}
