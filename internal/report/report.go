// Package report turns finished reviews into text, JSON, PGN, CSV and HTML. It
// knows no label by name: how one looks and what it means come from the rule set.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

// A Report is written game by game, so that its memory need not grow with them.
type Report interface {
	// Add takes the next game, which may be one that was not reviewed.
	Add(game *record.Game) error
	// Finish writes whatever follows the last game.
	Finish() error
}

// Formats lists the formats of a review.
var Formats = []string{"text", "json", "pgn", "csv", "html"}

// New returns the report of a review in the given format.
func New(w io.Writer, format string, style Style) (Report, error) {
	switch format {
	case "text":
		return &textReport{printer: printer{w: w, Style: style}}, nil
	case "json":
		return Funcs{OnGame: func(g *record.Game) error { return g.WriteJSON(w) }}, nil
	case "pgn":
		return Funcs{OnGame: func(g *record.Game) error { return g.WritePGN(w) }}, nil
	case "csv":
		return newCSV(w), nil
	case "html":
		return &htmlReport{w: w}, nil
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
	OnGame   func(*record.Game) error
	OnFinish func() error
}

// Add implements [Report].
func (f Funcs) Add(g *record.Game) error {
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

// Gaps collects, over many games, the labels that could not be judged.
type Gaps struct {
	causes []string
	labels map[string][]string
}

// Add notes a game's gaps.
func (gaps *Gaps) Add(g *record.Game) {
	for i := range g.Reviews {
		gaps.add(&g.Reviews[i])
	}
}

func (gaps *Gaps) add(review *record.Review) {
	for _, gap := range review.Gaps {
		if gaps.labels == nil {
			gaps.labels = map[string][]string{}
		}
		if gaps.labels[gap.Why] == nil {
			gaps.causes = append(gaps.causes, gap.Why)
		}
		if !slices.Contains(gaps.labels[gap.Why], gap.Label) {
			gaps.labels[gap.Why] = append(gaps.labels[gap.Why], gap.Label)
		}
	}
}

// Notes says which labels could not be judged and why, once for each cause.
func (gaps *Gaps) Notes() []string {
	notes := make([]string, len(gaps.causes))
	for i, cause := range gaps.causes {
		notes[i] = fmt.Sprintf("On some moves %s could not be judged: %s.", text.List(gaps.labels[cause], "and"), cause)
	}
	return notes
}

// playerName is the name of "White" or "Black" or, if the game gives none, the word for that side.
func playerName(g *record.Game, side string, words engine.Words) string {
	return cmp.Or(g.Known(side), text.Capital(words.Say(strings.ToLower(side))))
}

func title(g *record.Game, words engine.Words) string {
	return playerName(g, "White", words) + " – " + playerName(g, "Black", words)
}

// evidenceSource names what a game was judged from.
func evidenceSource(g *record.Game, words engine.Words) string {
	return cmp.Or(g.Engine, words.Say("ownEvaluations"))
}

// occasion is where and when a game was played, and how it opened.
func occasion(g *record.Game) string {
	parts := []string{g.Known("Event"), g.Known("Date"), strings.TrimSpace(g.Opening.ECO + " " + g.Opening.Name)}
	if g.IsChess960() {
		parts = append(parts, "Chess960")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
