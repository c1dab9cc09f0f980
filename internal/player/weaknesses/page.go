package weaknesses

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/output/ashtml"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// The page has no script: its charts are bars and SVG, and an example folds open.
var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

type shownExamples struct {
	View     view
	Examples []stats.Example
}

// mostOnPage is how many players a page shows: those with the most games. Of a class it shows all, and no others.
const mostOnPage = 20

func writePage(w io.Writer, players *stats.Players) error {
	page := struct {
		speech.Words
		Class   *Class
		Players []view
		LeftOut int
	}{Words: players.Rules.Words, Class: ClassOf(players)}
	most := mostOnPage
	if page.Class != nil {
		most = len(page.Class.Rows)
	}
	for p := range players.All() {
		if len(page.Players) == most {
			page.LeftOut++
			continue
		}
		page.Players = append(page.Players, viewOf(players, &p))
	}
	return ashtml.WritePage(w, ashtml.Page{
		Title: page.Say("weaknesses"), Words: page.Words, Source: pageSource, Style: pageStyle, Funcs: template.FuncMap{
			"sceneOf": sceneOf, "share": barOf,
			"examplesOf": func(v view, examples []stats.Example) shownExamples { return shownExamples{v, examples} },
		},
	}, page)
}

func sceneOf(s *stats.Scene) ashtml.Scene {
	return ashtml.Scene{FEN: s.FEN, UCI: s.UCI, Best: s.Best, Arrows: s.Arrows, Marks: s.Marks}
}

// barOf is the length of a row's bar, in percent of the longest.
func barOf(row Row, table Counts) float64 {
	longest := slices.MaxFunc(table.Rows, func(a, b Row) int { return int(math.Copysign(1, a.size()-b.size())) })
	return math.Round(100 * row.size() / max(longest.size(), 1e-9))
}

// A trendChart places each period in a box of 100 by 100, from the top left.
type trendChart struct {
	Title  string       `json:"title"`
	Low    float64      `json:"low"`
	High   float64      `json:"high"`
	Line   string       `json:"line"`
	First  string       `json:"first"` // day
	Last   string       `json:"last"`
	Points []trendPoint `json:"points"`
}

type trendPoint struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Text string  `json:"text"`
}

// Chart draws the player's accuracy over time, or is nil if there are too few games.
func (v view) Chart() *trendChart {
	const step = 10
	periods := v.Periods
	if len(periods) < 2 {
		return nil
	}
	chart := &trendChart{Title: v.Say("accuracyOverTime"), Low: 100, First: periods[0].From, Last: periods[len(periods)-1].To}
	for _, p := range periods {
		chart.Low, chart.High = min(chart.Low, step*math.Ceil(p.Accuracy/step-1)), max(chart.High,
			min(step*math.Floor(p.Accuracy/step+1), 100))
	}
	var line []string
	for i, p := range periods {
		said := v.Say("period", "{accuracy}", v.Figure(&p.Accuracy, "%"), "{games}", strconv.Itoa(p.Games), "{from}", p.From, "{to}", p.To)
		point := trendPoint{
			100 * (float64(i) + 0.5) / float64(len(periods)), 100 * (chart.High - p.Accuracy) / (chart.High - chart.Low), said,
		}
		chart.Points, line = append(chart.Points, point), append(line, fmt.Sprintf("%.1f,%.1f", point.X, point.Y))
	}
	chart.Line = strings.Join(line, " ")
	return chart
}
