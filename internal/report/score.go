package report

import (
	"cmp"
	"io"
	"strconv"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

type scoreReport struct {
	printer
	json  bool
	cards []*stats.Scorecard
}

// NewScore returns the report of a scorecard for each of a game's reviews, as text or as one
// line of JSON each. Cards with a setting are shown as a sweep.
func NewScore(w io.Writer, style Style, asJSON bool, cards []*stats.Scorecard) Report {
	return &scoreReport{printer{w: w, Style: style}, asJSON, cards}
}

func (s *scoreReport) Add(g *record.Game) error {
	for i := range g.Reviews {
		s.cards[i].Add(g, &g.Reviews[i])
	}
	return nil
}

func (s *scoreReport) Finish() error {
	for _, card := range s.cards {
		card.Finish()
		switch {
		case s.json:
			s.err = cmp.Or(s.err, WriteJSON(s.w, card))
		case card.Setting == "":
			s.card(card)
		}
	}
	if !s.json && s.cards[0].Setting != "" {
		s.sweep()
	}
	return s.err
}

func (s *scoreReport) measureHeading(first string) []styled {
	return s.heading(first, "Mark", "Marked", "Calls", "Hits", "Precision", "Same family", "Recall", "Calls per 1,000")
}

func measureRow(m stats.Measure, name string) []styled {
	return []styled{
		plain(name), plain(m.Mark), count(m.Marked), count(m.Calls), count(m.Hits),
		figure(m.Precision, "%"), figure(m.SameFamily, "%"), figure(m.Recall, "%"), figure(m.Per1000, ""),
	}
}

func (s *scoreReport) card(c *stats.Scorecard) {
	s.line("%s against the marks on %d moves in %s", s.bold(c.Rules), c.Moves, text.Count(c.Games, "game"))
	s.blank()
	rows := [][]styled{s.measureHeading("Label")}
	for _, m := range c.Labels {
		rows = append(rows, measureRow(m, m.Label))
	}
	s.table(rows)
	s.blank()
	s.accuracy([]*stats.Scorecard{c})

	s.line("%s", s.bold("Confusion: the game's mark down, our label across"))
	columns := []string{""}
	for _, label := range c.Scored() {
		columns = append(columns, label.ID)
	}
	columns = append(columns, "none")
	rows = [][]styled{s.heading(columns...)}
	for _, mark := range stats.Symbols() {
		if counts := c.Confusion[mark]; counts != nil {
			row := []styled{plain(mark)}
			for _, column := range columns[1:] {
				row = append(row, count(counts[column]))
			}
			rows = append(rows, row)
		}
	}
	s.table(rows)
	s.blank()

	s.line("%s", s.bold("Disagreements: "+strconv.Itoa(c.Disagreed)))
	for _, d := range c.Disagreements {
		s.line("  game %-4d %-12s marked %-4s  called %-10s  %s", d.Game, d.Move, d.Mark, d.Label, s.dim(d.FEN))
	}
	if more := c.Disagreed - len(c.Disagreements); more > 0 {
		s.line("  and %d more (--limit 0 lists all)", more)
	}
	s.blank()
}

// accuracy has a row for each card, if the games have accuracy tags.
func (s *scoreReport) accuracy(cards []*stats.Scorecard) {
	first := cards[0].Accuracy
	if first.Players > 0 {
		rows := [][]styled{s.heading("Accuracy against the tags", "Players", "Mean error", "Ours is higher by")}
		for _, c := range cards {
			rows = append(rows, []styled{plain(cmp.Or(c.Setting, c.Rules)), count(c.Accuracy.Players), figure(c.Accuracy.MeanError, ""), figure(c.Accuracy.Bias, "")})
		}
		s.table(rows)
		s.blank()
	}
	if first.Unreadable > 0 {
		s.line("Left out: %s with no number from 0 to 100, such as %s.", text.Count(first.Unreadable, "accuracy tag"), text.Plain(first.FirstUnreadable))
		s.blank()
	}
}

// sweep shows the accuracy, and the labels whose figures move with the setting.
func (s *scoreReport) sweep() {
	s.accuracy(s.cards)
	shown := false
	for i, first := range s.cards[0].Labels {
		rows, moves := [][]styled{s.measureHeading(first.Label)}, false
		for _, card := range s.cards {
			m := card.Labels[i]
			rows, moves = append(rows, measureRow(m, card.Setting)), moves || m.Calls != first.Calls || m.Hits != first.Hits
		}
		if moves {
			s.table(rows)
			s.blank()
			shown = true
		}
	}
	if !shown {
		s.line("No label's figures change from %s to %s.", s.cards[0].Setting, s.cards[len(s.cards)-1].Setting)
	}
}
