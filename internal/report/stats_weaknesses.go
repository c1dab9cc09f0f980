package report

import (
	"slices"

	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A WeaknessesView is a [PlayerView] as JSON, for the workbench to draw.
type WeaknessesView struct {
	Player   string        `json:"player"`
	Summary  string        `json:"summary"`
	Findings []findingView `json:"findings"`
	Remarks  []string      `json:"remarks"`
	Trend    *trendChart   `json:"trend,omitempty"`
	Charts   []Counts      `json:"charts"`
	Best     []exampleView `json:"best"`
}

type findingView struct {
	Text     string        `json:"text"`
	Cost     string        `json:"cost"`
	Examples []exampleView `json:"examples"`
}

// An exampleView is a scene with its place in the library. Its arrows include the better move.
type exampleView struct {
	Game int         `json:"game"`
	Ply  int         `json:"ply"`
	Step record.Step `json:"step"`
	stats.Scene
}

// WeaknessesViewOf returns the view of one of some players.
func WeaknessesViewOf(players *stats.Players, p *stats.Player) WeaknessesView {
	plain := PlayerViewOf(players, p)
	view := WeaknessesView{
		Player: p.Player, Summary: plain.Summary, Remarks: append([]string{}, plain.Remarks...), Best: exampleViews(p.Best),
		Charts: slices.Concat(plain.Tables, errorRates(p)),
		Findings: core.Each(p.Findings, func(f stats.Finding) findingView {
			return findingView{f.Text, CostOf(f), exampleViews(f.Examples)}
		}),
	}
	if len(p.Periods) > 1 {
		view.Trend = new(trendChartOf(p.Periods))
	}
	return view
}

func exampleViews(examples []stats.Example) []exampleView {
	views := []exampleView{}
	for _, e := range examples {
		if e.Scene == nil {
			continue
		}
		if line, err := predicates.ParseLine(e.FEN, e.UCI); err == nil {
			view := exampleView{e.Game, e.Ply, record.LineOf(line).Opener(), *e.Scene}
			view.Arrows = arrowsOf(e.Scene)
			views = append(views, view)
		}
	}
	return views
}
