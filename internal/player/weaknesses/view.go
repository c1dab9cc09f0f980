// Package weaknesses shows a player's sums: as text, as JSON, on a page of their own and in the workbench.
package weaknesses

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

// A view is a player's sums as a person reads them.
type view struct {
	*stats.Player
	speech.Words
	players *stats.Players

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

func viewOf(players *stats.Players, p *stats.Player) view {
	v := view{Player: p, Words: players.Rules.Words, players: players}
	v.Summary, v.Remarks = v.Count("gameCount", p.Games), v.remarks()
	if p.Accuracy != nil {
		v.Summary = v.Say("meanAccuracy", "{games}", v.Summary, "{accuracy}", v.Figure(p.Accuracy, "%"))
	}
	causes := v.table("causesOfErrors", 1, "moves", "pointsLost")
	for _, label := range stats.Commonest(p.Causes) {
		cost := p.CauseCosts[label]
		causes.Rows = append(causes.Rows,
			Row{players.NameOf(label), []string{strconv.Itoa(p.Causes[label]), v.Figure(&cost, "")}, []float64{cost}})
	}
	slices.SortStableFunc(causes.Rows, func(a, b Row) int { return int(1e4 * (b.size() - a.size())) })
	tacticName := func(name string) string { return v.Tactic(name, false) }
	tactics := v.table("tactics", 3, "allowed", "missed", "found").with(tacticName, p.TacticsAllowed, p.TacticsMissed, p.TacticsFound)
	if len(players.Rules.Causes) == 0 { // only a cause tells what was allowed or missed
		tactics = v.table("tactics", 1, "found").with(tacticName, p.TacticsFound)
	}
	v.Tables = slices.DeleteFunc([]Counts{
		causes, tactics, v.table("motifs", 1, "moves").with(players.NameOf, p.Motifs),
	}, func(table Counts) bool { return len(table.Rows) == 0 })
	return v
}

// table starts one, from the keys of its words.
func (v view) table(title string, drawn int, columns ...string) Counts {
	return Counts{Title: v.Say(title), Drawn: drawn, Columns: lists.Map(columns, func(key string) string { return v.Say(key) })}
}

// with gives a table a row for each name in some counts, which are its columns.
func (c Counts) with(nameOf func(string) string, counts ...map[string]int) Counts {
	for _, id := range stats.Commonest(counts...) {
		row := Row{Name: text.Capital(nameOf(id))}
		for _, column := range counts {
			row.Figures, row.Sizes = append(row.Figures, strconv.Itoa(column[id])), append(row.Sizes, float64(column[id]))
		}
		c.Rows = append(c.Rows, row)
	}
	return c
}

// ErrorRates has a table for each way to divide the player's moves.
func (v view) ErrorRates() []Counts {
	return lists.Map(v.players.Divisions(v.Player), func(d stats.Division) Counts {
		table := v.table("", 1, "moves", "accuracy", "errors")
		table.Title = d.Title()
		for _, name := range d.Names[:min(len(d.Names), mostRows)] {
			part := d.Parts[name]
			rate := stats.Ratio(float64(part.Errors), part.Moves, 100)
			figures := []string{strconv.Itoa(part.Moves), v.Figure(part.Accuracy, "%"), v.Figure(rate, "%")}
			table.Rows = append(table.Rows, Row{d.Shown(name), figures, []float64{*rate}})
		}
		return table
	})
}

// CostOf says what a finding's errors cost.
func (v view) CostOf(f stats.Finding) string {
	key := map[stats.FindingKind]string{stats.WeakPart: "extraCost", stats.BehindPeers: "peerCost"}[f.Kind]
	return v.Say(cmp.Or(key, "cost"), "{points}", v.Figure(&f.Cost, ""))
}

// GameOf says which game an example is from.
func (v view) GameOf(e stats.Example) string { return v.Count("gameNumber", e.Game) }

func (v view) remarks() (remarks []string) {
	n := strconv.Itoa
	switch least := v.players.Rules.Thresholds.FindingGames; {
	case len(v.players.Rules.Causes) == 0:
		remarks = append(remarks, v.Say("noCauses", "{rules}", v.Rules))
	case float64(v.Games) < least:
		remarks = append(remarks, v.Say("tooFewGames", "{games}", fmt.Sprint(least)))
	case len(v.Findings) == 0:
		remarks = append(remarks, v.Say("noHabit"))
	}
	remarks = append(remarks, v.strength())
	results := func(key string, r stats.Results) {
		if r.Games > 0 {
			remarks = append(remarks, v.Say(key,
				"{games}", n(r.Games), "{wins}", n(r.Wins), "{draws}", n(r.Draws), "{losses}", n(r.Losses), "{saved}", n(r.Wins+r.Draws)))
		}
	}
	results("converted", v.Won)
	results("saved", v.Lost)
	if t := v.Trend; t != nil {
		key := map[bool]string{true: "risen", false: "fallen"}[t.Later.Accuracy > t.Earlier.Accuracy]
		remarks = append(remarks, v.Say(key, "{earlier}", v.Figure(&t.Earlier.Accuracy, "%"), "{earlierGames}", n(t.Earlier.Games),
			"{day}", t.Earlier.To, "{later}", v.Figure(&t.Later.Accuracy, "%"), "{laterGames}", n(t.Later.Games)))
	} else if len(v.Periods) > 1 {
		remarks = append(remarks, v.Say("noTrend"))
	}
	return remarks
}

func (v view) strength() string {
	if v.Rating == nil {
		return v.Say("tooFewMoves", "{moves}", fmt.Sprint(v.players.Rules.Thresholds.StrengthMoves))
	}
	said := v.Either("playedAt", v.players.IsYou(), "{who}", v.Player.Player, "{rating}", v.Rating.In(v.Words))
	var phases []string
	for _, phase := range strength.Phases {
		if rating, ok := v.PhaseRatings[string(phase)]; ok {
			phases = append(phases, v.Say(string(phase))+" "+rating.In(v.Words))
		}
	}
	if len(phases) > 1 {
		said += " " + v.Say("strengthInPhases", "{ratings}", strings.Join(phases, ", "))
	}
	return said + " " + v.Say("ratingScale")
}
