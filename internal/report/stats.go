package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

type playersReport struct {
	printer
	format  string
	players []*stats.Players
}

// NewStats returns the report of some sums for each player: as text, as one html page, or as
// one line of json for each player of each.
func NewStats(w io.Writer, style Style, format string, players ...*stats.Players) Report {
	return &playersReport{printer{w: w, Style: style}, format, players}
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
			return writeStatsPage(r.w, players)
		}
		for p := range players.All() {
			if r.format == "json" {
				r.err = WriteJSON(r.w, p)
			} else {
				r.player(PlayerViewOf(players, &p), players.Labels())
			}
			if r.err != nil {
				return r.err
			}
		}
	}
	return nil
}

func (r *playersReport) player(p PlayerView, labels []engine.Label) {
	r.line("%s  %s", r.bold(p.Player.Player), plain(p.Summary))
	r.blank()
	for i, f := range p.Findings {
		r.hanging(plain(fmt.Sprintf("%2d. ", i+1)), f.Text+" "+CostOf(f))
		r.examples(f.Examples[:min(len(f.Examples), 2)])
	}
	for _, remark := range p.Remarks {
		r.hanging("    ", remark)
	}
	for _, counts := range p.Tables {
		rows := [][]styled{r.heading(append([]string{counts.Title}, counts.Columns...)...)}
		for _, row := range counts.Rows {
			cells := []styled{plain("  " + row.Name)}
			for _, figure := range row.Figures {
				cells = append(cells, plain(figure))
			}
			rows = append(rows, cells)
		}
		r.blank()
		r.table(rows)
	}
	r.blank()
	r.rates(p.Player, labels)
	if len(p.Best) > 0 {
		r.blank()
		r.line("  %s", r.bold("Best moves"))
		r.examples(p.Best)
	}
	r.blank()
}

func (r *playersReport) examples(examples []stats.Example) {
	for _, e := range examples {
		if e.Scene != nil {
			r.hanging("      "+r.dim("game "+strconv.Itoa(e.Game)+", ")+r.bold(e.Move)+" ", e.Reason)
		}
	}
}

// rates shows the labels for each 100 moves. Every accuracy in it is a mean of moves.
func (r *playersReport) rates(p *stats.Player, labels []engine.Label) {
	labels = slices.DeleteFunc(slices.Clone(labels), func(l engine.Label) bool { return p.Counts[l.ID] == 0 })
	header := []string{"For each 100 moves", "Moves", "Move accuracy"}
	for _, label := range labels {
		header = append(header, label.Name)
	}
	rows := [][]styled{r.heading(header...)}
	row := func(name string, part stats.Sums) {
		cells := []styled{plain(text.Clip(name, 32)), count(part.Moves), figure(part.Accuracy, "%")}
		for _, label := range labels {
			cells = append(cells, figure(new(part.Rates[label.ID]), ""))
		}
		rows = append(rows, cells)
	}
	row("All", p.Sums)
	for _, d := range p.Divisions() {
		rows = append(rows, r.heading(d.Title))
		for _, name := range d.Names[:min(len(d.Names), mostRows)] {
			row("  "+name, d.Parts[name])
		}
	}
	r.table(rows)
}
