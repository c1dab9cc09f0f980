package report

import (
	"io"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/stats"
	"github.com/kibitz/kibitz/internal/text"
)

type playersReport struct {
	printer
	json    bool
	players []*stats.Players
}

// NewStats returns the report of some sums for each player, as text or as one line of JSON
// for each player of each.
func NewStats(w io.Writer, style Style, asJSON bool, players ...*stats.Players) Report {
	return &playersReport{printer{w: w, Style: style}, asJSON, players}
}

func (r *playersReport) Add(g *record.Game) error {
	for _, players := range r.players {
		players.Add(g)
	}
	return nil
}

func (r *playersReport) Finish() error {
	for _, players := range r.players {
		for p := range players.All() {
			if r.json {
				r.err = WriteJSON(r.w, p)
			} else {
				r.player(p, players.Labels())
			}
			if r.err != nil {
				return r.err
			}
		}
	}
	return nil
}

func (r *playersReport) player(p stats.Player, labels []engine.Label) {
	const mostOpenings = 10
	labels = slices.DeleteFunc(slices.Clone(labels), func(l engine.Label) bool { return p.Counts[l.ID] == 0 })
	header := []string{"", "Moves", "Accuracy"}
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
	group := func(title string, parts stats.Parts, order []string) {
		if len(parts) > 0 {
			rows = append(rows, r.heading(title))
		}
		for _, key := range order {
			if part, ok := parts[key]; ok {
				row("  "+key, part)
			}
		}
	}
	row("All", p.Sums)
	group("By phase", p.Phases, stats.PhaseOrder)
	group("By opening", p.Openings, p.Openings.ByMoves()[:min(len(p.Openings), mostOpenings)])
	group("By clock time left", p.Clock, stats.ClockOrder)

	r.line("%s  %s  %s", r.bold(p.Player), text.Count(p.Games, "game"), r.dim("(labels for each 100 moves)"))
	r.table(rows)
	r.blank()
}
