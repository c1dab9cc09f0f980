// Package report turns finished reviews into text, JSON, PGN, CSV and HTML. It
// knows no label by name: how one looks and what it means come from the rule set.
package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/text"
)

// A Report is written game by game, so that its memory need not grow with them.
type Report interface {
	// Add takes the next game, which may be one that was not reviewed.
	Add(game *kibitz.Game) error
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
		return gameByGame(func(g *kibitz.Game) error { return g.WriteJSON(w) }), nil
	case "pgn":
		return gameByGame(func(g *kibitz.Game) error { return g.WritePGN(w) }), nil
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

// NeedsTrace reports whether a format shows how verdicts were reached.
func NeedsTrace(format string) bool { return format == "html" }

type gameByGame func(*kibitz.Game) error

func (write gameByGame) Add(g *kibitz.Game) error { return write(g) }
func (gameByGame) Finish() error                  { return nil }

// Gaps collects, over many games, the labels that could not be judged.
type Gaps struct {
	causes []string
	labels map[string][]string
}

// Add notes a game's gaps.
func (gaps *Gaps) Add(g *kibitz.Game) {
	for _, review := range g.Reviews {
		gaps.add(review)
	}
}

func (gaps *Gaps) add(review kibitz.Review) {
	for _, gap := range review.Gaps() {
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

// player is a player's name, or the colour if the game gives none.
func player(g *kibitz.Game, colour string) string {
	return cmp.Or(known(g.Tags[colour]), colour)
}

// known returns a tag's value without PGN's marks for what is unknown.
func known(value string) string { return strings.TrimSpace(strings.Trim(value, "?.-")) }

func title(g *kibitz.Game) string { return player(g, "White") + " – " + player(g, "Black") }

// evidenceSource names what a game was judged from.
func evidenceSource(g *kibitz.Game) string { return cmp.Or(g.Engine, "the game's own evaluations") }

// occasion is where and when a game was played, and how it opened.
func occasion(g *kibitz.Game) string {
	parts := []string{known(g.Tags["Event"]), known(g.Tags["Date"]), strings.TrimSpace(g.Opening.ECO + " " + g.Opening.Name)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// labelsOf returns the verdict's grade and badge, those that it has.
func labelsOf(rules *engine.Rules, v *engine.Verdict) []engine.Label {
	var labels []engine.Label
	for _, id := range slices.Compact([]string{v.Grade, v.Badge}) {
		if id != "" {
			labels = append(labels, rules.Label(id))
		}
	}
	return labels
}

// glyph is what stands beside a move.
func glyph(review kibitz.Review, v *engine.Verdict) string {
	return cmp.Or(review.Mark(v).Glyph, review.Rules.Label(v.Badge).Glyph)
}
