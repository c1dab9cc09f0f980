package compare

import (
	"cmp"
	"io"
	"strconv"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

type scoreReport struct {
	printer
	json  bool
	cards []*Scorecard
}

// ReportScores returns the report of a scorecard for each of a game's reviews, as text or as one
// line of JSON each. Cards with a setting are shown as a sweep.
func ReportScores(w io.Writer, style terminal.Style, asJSON bool, cards []*Scorecard) report.Report {
	return report.Of(&scoreReport{printer{terminal.New(w, style)}, asJSON, cards})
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
			s.Err = cmp.Or(s.Err, asjson.Line(s.W, card))
		case card.Setting == "":
			s.card(card)
		}
	}
	if !s.json && s.cards[0].Setting != "" {
		s.sweep()
	}
	return s.Err
}

func (s *scoreReport) measureHeading(first string) []terminal.Styled {
	return s.Heading(first, "Mark", "Marked", "Calls", "Hits", "Precision", "Same family", "Recall", "Calls per 1,000")
}

func measureRow(m Measure, name string) []terminal.Styled {
	return []terminal.Styled{
		terminal.Plain(name), terminal.Plain(m.Mark), terminal.Count(m.Marked), terminal.Count(m.Calls), terminal.Count(m.Hits),
		terminal.Figure(m.Precision, "%"), terminal.Figure(m.SameFamily, "%"), terminal.Figure(m.Recall, "%"),
		terminal.Figure(m.Per1000, ""),
	}
}

func (s *scoreReport) card(c *Scorecard) {
	s.Line("%s against the marks on %d moves in %s", s.Bold(c.Rules), c.Moves, text.Count(c.Games, "game"))
	s.Blank()
	rows := [][]terminal.Styled{s.measureHeading("Label")}
	for _, m := range c.Labels {
		rows = append(rows, measureRow(m, m.Label))
	}
	s.Table(rows)
	s.Blank()
	s.accuracy([]*Scorecard{c})

	s.Line("%s", s.Bold("Confusion: the game's mark down, our label across"))
	columns := []string{""}
	for _, label := range c.Scored() {
		columns = append(columns, label.ID)
	}
	columns = append(columns, "none")
	rows = [][]terminal.Styled{s.Heading(columns...)}
	for _, mark := range Symbols() {
		if counts := c.Confusion[mark]; counts != nil {
			row := []terminal.Styled{terminal.Plain(mark)}
			for _, column := range columns[1:] {
				row = append(row, terminal.Count(counts[column]))
			}
			rows = append(rows, row)
		}
	}
	s.Table(rows)
	s.Blank()

	s.Line("%s", s.Bold("Disagreements: "+strconv.Itoa(c.Disagreed)))
	for _, d := range c.Disagreements {
		s.Line("  game %-4d %-12s marked %-4s  called %-10s  %s", d.Game, d.Move, d.Mark, d.Label, s.Dim(d.FEN))
	}
	if more := c.Disagreed - len(c.Disagreements); more > 0 {
		s.Line("  and %d more (--limit 0 lists all)", more)
	}
	s.Blank()
}

// accuracy has a row for each card, if the games have accuracy tags.
func (s *scoreReport) accuracy(cards []*Scorecard) {
	first := cards[0].Accuracy
	if first.Players > 0 {
		rows := [][]terminal.Styled{s.Heading("Accuracy against the tags", "Players", "Mean error", "Ours is higher by")}
		for _, c := range cards {
			rows = append(rows, []terminal.Styled{
				terminal.Plain(cmp.Or(c.Setting, c.Rules)), terminal.Count(c.Accuracy.Players), terminal.Figure(c.Accuracy.MeanError, ""),
				terminal.Figure(c.Accuracy.Bias, ""),
			})
		}
		s.Table(rows)
		s.Blank()
	}
	if first.Unreadable > 0 {
		s.Line("Left out: %s with no number from 0 to 100, such as %s.", text.Count(first.Unreadable, "accuracy tag"),
			text.Plain(first.FirstUnreadable))
		s.Blank()
	}
}

// sweep shows the accuracy, and the labels whose figures move with the setting.
func (s *scoreReport) sweep() {
	s.accuracy(s.cards)
	shown := false
	for i, first := range s.cards[0].Labels {
		rows, moves := [][]terminal.Styled{s.measureHeading(first.Label)}, false
		for _, card := range s.cards {
			m := card.Labels[i]
			rows, moves = append(rows, measureRow(m, card.Setting)), moves || m.Calls != first.Calls || m.Hits != first.Hits
		}
		if moves {
			s.Table(rows)
			s.Blank()
			shown = true
		}
	}
	if !shown {
		s.Line("No label's figures change from %s to %s.", s.cards[0].Setting, s.cards[len(s.cards)-1].Setting)
	}
}
