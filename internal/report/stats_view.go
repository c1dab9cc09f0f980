package report

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

// A PlayerView is a player's sums as a person reads them, in a terminal or on a page.
type PlayerView struct {
	*stats.Player
	Summary string
	Remarks []string
	Tables  []Counts
}

// Counts are a table whose rows can be drawn as bars.
type Counts struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	// Drawn are the last so many columns, whose figures make up a row's bar.
	Drawn int   `json:"drawn"`
	Rows  []Row `json:"rows"`
}

// A Row is one of a table's. Sizes are the lengths of the parts of its bar, in any unit.
type Row struct {
	Name    string    `json:"name"`
	Figures []string  `json:"figures"`
	Sizes   []float64 `json:"sizes"`
}

func (r Row) size() (sum float64) {
	for _, part := range r.Sizes {
		sum += part
	}
	return sum
}

// mostRows is how long a table of names gets, such as that of openings.
const mostRows = 10

// CostOf says what a finding's errors cost.
func CostOf(f stats.Finding) string {
	if f.Label == "" {
		return fmt.Sprintf("That cost %.1f points more than elsewhere.", f.Cost)
	}
	return fmt.Sprintf("That cost %.1f points.", f.Cost)
}

// PlayerViewOf returns the view of one of some players.
func PlayerViewOf(players *stats.Players, p *stats.Player) PlayerView {
	view := PlayerView{Player: p, Summary: text.Count(p.Games, "game"), Remarks: remarksOn(p)}
	if p.Accuracy != nil {
		view.Summary += fmt.Sprintf(", with a mean game accuracy of %.1f%%", *p.Accuracy)
	}
	causes := Counts{Title: "Causes of errors", Columns: []string{"Moves", "Points lost"}, Drawn: 1}
	for _, label := range stats.Commonest(p.Causes) {
		causes.Rows = append(causes.Rows, Row{players.NameOf(label), []string{strconv.Itoa(p.Causes[label]), fmt.Sprintf("%.1f", p.CauseCosts[label])}, []float64{p.CauseCosts[label]}})
	}
	slices.SortStableFunc(causes.Rows, func(a, b Row) int { return int(1e4 * (b.size() - a.size())) })
	for _, table := range []Counts{
		causes,
		countsOf("Tactics", record.TacticName, []string{"Allowed", "Missed", "Found"}, p.TacticsAllowed, p.TacticsMissed, p.TacticsFound),
		countsOf("Motifs", players.NameOf, []string{"Moves"}, p.Motifs),
	} {
		if len(table.Rows) > 0 {
			view.Tables = append(view.Tables, table)
		}
	}
	return view
}

func countsOf(title string, nameOf func(string) string, columns []string, counts ...map[string]int) Counts {
	table := Counts{Title: title, Columns: columns, Drawn: len(columns)}
	for _, id := range stats.Commonest(counts...) {
		row := Row{Name: text.Capital(nameOf(id))}
		for _, column := range counts {
			row.Figures, row.Sizes = append(row.Figures, strconv.Itoa(column[id])), append(row.Sizes, float64(column[id]))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func remarksOn(p *stats.Player) (remarks []string) {
	if p.Games < stats.LeastGames {
		remarks = append(remarks, fmt.Sprintf("It takes %d games or more to tell a habit from chance.", stats.LeastGames))
	} else if len(p.Findings) == 0 {
		remarks = append(remarks, "No error recurs often enough to call it a habit.")
	}
	if won := p.Won; won.Games > 0 {
		remarks = append(remarks, fmt.Sprintf("Won positions converted: %d of %d, with %d drawn and %d lost.", won.Wins, won.Games, won.Draws, won.Losses))
	}
	if lost := p.Lost; lost.Games > 0 {
		remarks = append(remarks, fmt.Sprintf("Lost positions saved: %d of %d, with %d won and %d drawn.", lost.Wins+lost.Draws, lost.Games, lost.Wins, lost.Draws))
	}
	if t := p.Trend; t != nil {
		remarks = append(remarks, fmt.Sprintf("Game accuracy has %s: from %.1f%% in the %d games up to %s, to %.1f%% in the %d since.",
			map[bool]string{true: "risen", false: "fallen"}[t.Later.Accuracy > t.Earlier.Accuracy], t.Earlier.Accuracy, t.Earlier.Games, t.Earlier.To, t.Later.Accuracy, t.Later.Games))
	} else if len(p.Periods) > 1 {
		remarks = append(remarks, "Game accuracy shows no trend that these games can tell from chance.")
	}
	return remarks
}
