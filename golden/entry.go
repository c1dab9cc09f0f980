package golden

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// An Entry is a verdict as a golden file holds it, or the summary of a game's players.
type Entry struct {
	Labels string // such as "best, brilliant; motifs: sacrifice"
	// Figures are such as "accuracy 93.1, loss 12", with any causes after them. A file of format 1 has none.
	Figures string
	Reason  string
}

const causesLead = "; causes: "

// Gist is the labels with the causes.
func (e Entry) Gist() string {
	if _, causes, ok := strings.Cut(e.Figures, causesLead); ok {
		return e.Labels + causesLead + causes
	}
	return e.Labels
}

// EntryOf writes a verdict down.
func EntryOf(v *engine.Verdict) Entry {
	labels := cmp.Or(v.Grade, "no grade")
	if v.Badge != "" {
		labels += ", " + v.Badge
	}
	if v.Detail != "" {
		labels += " (" + v.Detail + ")"
	}
	if v.LiveBadge != v.Badge {
		labels += "; live: " + v.LiveBadge
	}
	if len(v.Motifs) > 0 {
		labels += "; motifs: " + strings.Join(v.Motifs, ", ")
	}
	figures := figure("accuracy", v.Accuracy) + ", " + figure("loss", v.Loss())
	if v.Depth > 0 {
		figures += ", depth " + strconv.Itoa(v.Depth)
	}
	if len(v.Causes) > 0 {
		figures += causesLead + text.Plain(strings.Join(lists.Map(v.Causes, causeOf), ", "))
	}
	return Entry{strings.TrimSpace(text.Plain(labels)), figures, strings.TrimSpace(text.Plain(v.Reason))}
}

func causeOf(c engine.Cause) string {
	if c.Tactic == "" {
		return c.Label
	}
	return c.Label + " (" + c.Tactic + ")"
}

// figure rounds to what every platform agrees on.
func figure(name string, x *float64) string {
	if x == nil {
		return "no " + name
	}
	return name + " " + strconv.FormatFloat(math.Round(*x*100)/100+0, 'f', -1, 64) // the sum turns -0 into 0
}

// playersLabels stand in place of a verdict's in the entry for a game's players.
const playersLabels = "the players"

func playersEntry(review *engine.Review) Entry {
	figures := func(s engine.Summary) string {
		if s.ACPL == nil {
			return figure("accuracy", s.Accuracy)
		}
		return figure("accuracy", s.Accuracy) + ", average loss " + strconv.Itoa(*s.ACPL)
	}
	return Entry{Labels: playersLabels, Figures: "White: " + figures(review.White) + "; Black: " + figures(review.Black)}
}

// EntriesOf writes down all that a golden file holds of a review: each verdict and, if
// there are several, the players' figures.
func EntriesOf(review *engine.Review) []Entry {
	entries := make([]Entry, len(review.Verdicts), len(review.Verdicts)+1)
	for i := range review.Verdicts {
		entries[i] = EntryOf(&review.Verdicts[i])
	}
	if len(entries) > 1 {
		entries = append(entries, playersEntry(review))
	}
	return entries
}
