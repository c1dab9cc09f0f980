package weaknesses

import (
	"slices"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A Drawing is a player's sums as JSON, for the workbench to draw.
type Drawing struct {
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

// DrawingOf returns that of one of some players.
func DrawingOf(players *stats.Players, p *stats.Player) Drawing {
	plain := viewOf(players, p)
	return Drawing{
		Player: p.Player, Summary: plain.Summary, Remarks: append([]string{}, plain.Remarks...), Best: exampleViews(p.Best),
		Charts: slices.Concat(plain.Tables, plain.ErrorRates()), Trend: plain.Chart(),
		Findings: lists.Map(p.Findings, func(f stats.Finding) findingView {
			return findingView{f.Text, plain.CostOf(f), exampleViews(f.Examples)}
		}),
	}
}

func exampleViews(examples []stats.Example) []exampleView {
	views := []exampleView{}
	for _, e := range examples {
		if e.Scene == nil {
			continue
		}
		if line, err := predicates.ParseLine(e.FEN, e.UCI); err == nil {
			shown := exampleView{e.Game, e.Ply, steps.Line(line).Opener(), *e.Scene}
			shown.Arrows = sceneOf(e.Scene).AllArrows()
			views = append(views, shown)
		}
	}
	return views
}
