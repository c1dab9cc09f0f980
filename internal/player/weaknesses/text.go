package weaknesses

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

type playersReport struct {
	*terminal.Printer
	format  string
	players []*stats.Players
}

// NewReport returns the report of some sums for each player: as text, as one html page, or as
// one line of json for each player of each.
func NewReport(w io.Writer, style terminal.Style, format string, players ...*stats.Players) report.Report {
	return report.Of(&playersReport{terminal.New(w, style), format, players})
}

func (r *playersReport) Add(g *record.Game) error {
	for _, players := range r.players {
		players.Add(g)
	}
	return nil
}

func (r *playersReport) Finish() error {
	for _, players := range r.players {
		if r.format == "html" {
			return writePage(r.W, players)
		}
		if r.format == "text" {
			r.class(ClassOf(players))
		}
		for p := range players.All() {
			if r.format == "json" {
				r.Err = asjson.Line(r.W, p)
			} else {
				r.player(viewOf(players, &p))
			}
			if r.Err != nil {
				return r.Err
			}
		}
	}
	return nil
}

func (r *playersReport) class(c *Class) {
	if c == nil {
		return
	}
	rows := [][]terminal.Styled{r.Heading(c.Columns...)}
	for _, row := range c.Rows {
		rows = append(rows, lists.Map(row, terminal.Plain))
	}
	r.Line("%s", r.Bold(c.Title))
	r.Table(terminal.LastToLeft(rows))
	r.Hanging("  ", strings.Join(c.Notes, " "))
	r.Blank()
	r.Line("%s", r.Bold(c.SharedTitle))
	for _, shared := range c.Shared {
		r.Hanging("  ", shared)
	}
	r.Blank()
}

func (r *playersReport) player(p view) {
	r.Line("%s  %s", r.Bold(p.Player.Player), terminal.Plain(p.Summary))
	r.Blank()
	for i, f := range p.Findings {
		r.Hanging(terminal.Plain(fmt.Sprintf("%2d. ", i+1)), f.Text+" "+p.CostOf(f))
		r.examples(p, f.Examples[:min(len(f.Examples), 2)])
	}
	for _, remark := range p.Remarks {
		r.Hanging("    ", remark)
	}
	for _, counts := range p.Tables {
		rows := [][]terminal.Styled{r.Heading(append([]string{counts.Title}, counts.Columns...)...)}
		for _, row := range counts.Rows {
			cells := []terminal.Styled{terminal.Plain("  " + row.Name)}
			for _, figure := range row.Figures {
				cells = append(cells, terminal.Plain(figure))
			}
			rows = append(rows, cells)
		}
		r.Blank()
		r.Table(rows)
	}
	r.Blank()
	r.rates(p)
	if len(p.Best) > 0 {
		r.Blank()
		r.Line("  %s", r.Bold(p.Say("bestMoves")))
		r.examples(p, p.Best)
	}
	r.Blank()
}

func (r *playersReport) examples(p view, examples []stats.Example) {
	for _, e := range examples {
		if e.Scene != nil {
			r.Hanging("      "+r.Dim(p.GameOf(e)+", ")+r.Bold(e.Move)+" ", e.Reason)
		}
	}
}

// rates shows the labels for each 100 moves. Every accuracy in it is a mean of moves.
func (r *playersReport) rates(p view) {
	labels := slices.DeleteFunc(slices.Clone(p.players.Rules.Labels), func(l record.Label) bool { return p.Counts[l.ID] == 0 })
	header := []string{p.Say("perHundred"), p.Say("moves"), p.Say("moveAccuracy")}
	for _, label := range labels {
		header = append(header, label.Name)
	}
	rows := [][]terminal.Styled{r.Heading(header...)}
	row := func(name string, part stats.Sums) {
		cells := []terminal.Styled{
			terminal.Plain(text.Clip(name, 32)), terminal.Count(part.Moves), terminal.Plain(p.Figure(part.Accuracy, "%")),
		}
		for _, label := range labels {
			cells = append(cells, terminal.Plain(p.Figure(new(part.Rates[label.ID]), "")))
		}
		rows = append(rows, cells)
	}
	row(p.Say("all"), p.Sums)
	for _, d := range p.players.Divisions(p.Player) {
		rows = append(rows, r.Heading(d.Title()))
		for _, name := range d.Names[:min(len(d.Names), mostRows)] {
			row("  "+d.Shown(name), d.Parts[name])
		}
	}
	r.Table(rows)
}
