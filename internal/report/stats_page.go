package report

import (
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/ui"
)

// The page of stats has no script: its charts are bars and SVG, and an example folds open.
var statsPage = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("stats").Funcs(template.FuncMap{
		"cost": CostOf, "diagram": diagramOf, "share": barOf, "errorRates": errorRates, "trendChart": trendChartOf,
	}).Parse(statsTemplate))
})

// mostOnPage is how many players a page shows: those with the most games.
const mostOnPage = 20

func writeStatsPage(w io.Writer, players *stats.Players) error {
	page := struct {
		Style   template.CSS
		Credit  string
		Players []PlayerView
		LeftOut int
	}{Style: template.CSS(ui.Report().Style + statsStyle), Credit: ui.PieceCredit} //nolint:gosec // it is our own
	for p := range players.All() {
		if len(page.Players) == mostOnPage {
			page.LeftOut++
			continue
		}
		page.Players = append(page.Players, PlayerViewOf(players, &p))
	}
	return statsPage().Execute(w, page)
}

// barOf is the length of a row's bar, in percent of the longest.
func barOf(row Row, table Counts) float64 {
	longest := slices.MaxFunc(table.Rows, func(a, b Row) int { return int(math.Copysign(1, a.size()-b.size())) })
	return math.Round(100 * row.size() / max(longest.size(), 1e-9))
}

// errorRates has a table for each way to divide a player's moves.
func errorRates(p *stats.Player) (tables []Counts) {
	for _, d := range p.Divisions() {
		table := Counts{Title: d.Title, Columns: []string{"Moves", "Accuracy", "Errors"}, Drawn: 1}
		for _, name := range d.Names[:min(len(d.Names), mostRows)] {
			part := d.Parts[name]
			rate := stats.Ratio(float64(part.Errors), part.Moves, 100)
			table.Rows = append(table.Rows, Row{name, []string{strconv.Itoa(part.Moves), string(figure(part.Accuracy, "%")), string(figure(rate, "%"))}, []float64{*rate}})
		}
		tables = append(tables, table)
	}
	return tables
}

// A trendChart places each period in a box of 100 by 100, from the top left.
type trendChart struct {
	Low    float64      `json:"low"`
	High   float64      `json:"high"`
	Line   string       `json:"line"`
	Last   string       `json:"last"` // the last day
	Points []trendPoint `json:"points"`
}

type trendPoint struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	stats.Period
}

func trendChartOf(periods []stats.Period) trendChart {
	const step = 10
	chart := trendChart{Low: 100, Last: periods[len(periods)-1].To}
	for _, p := range periods {
		chart.Low, chart.High = min(chart.Low, step*math.Ceil(p.Accuracy/step-1)), max(chart.High, min(step*math.Floor(p.Accuracy/step+1), 100))
	}
	var line []string
	for i, p := range periods {
		point := trendPoint{100 * (float64(i) + 0.5) / float64(len(periods)), 100 * (chart.High - p.Accuracy) / (chart.High - chart.Low), p}
		chart.Points, line = append(chart.Points, point), append(line, fmt.Sprintf("%.1f,%.1f", point.X, point.Y))
	}
	chart.Line = strings.Join(line, " ")
	return chart
}
