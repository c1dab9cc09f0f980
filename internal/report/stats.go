package report

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// Stats sums up many games for each player. Its memory grows with the number of
// players, not of games.
type Stats struct {
	printer
	json    bool
	include func(name string) bool
	rules   *engine.Rules
	players map[string]*playerStats
}

// NewStats returns Stats as text, or as one line of JSON a player.
func NewStats(w io.Writer, style Style, rules *engine.Rules, asJSON bool, include func(name string) bool) *Stats {
	return &Stats{printer{w: w, Style: style}, asJSON, include, rules, map[string]*playerStats{}}
}

type playerStats struct {
	Format int    `json:"format"`
	Player string `json:"player"`
	Games  int    `json:"games"`
	// The accuracy of the whole is the mean of the player's games. That of a part is
	// the mean of its moves.
	moveStats
	Phases   map[string]*moveStats `json:"phases"`
	Openings map[string]*moveStats `json:"openings"`
	Clock    map[string]*moveStats `json:"clock"`
}

type moveStats struct {
	Moves    int            `json:"moves"`
	Accuracy *float64       `json:"accuracy"`
	Counts   map[string]int `json:"counts"`
	// Rates are the counts for each 100 moves.
	Rates map[string]float64 `json:"rates"`

	accuracySum float64
	accuracies  int
}

func (s *moveStats) addMove(v *engine.Verdict, accuracy *float64) {
	if s.Counts == nil {
		s.Counts = map[string]int{}
	}
	s.Moves++
	for _, label := range slices.Compact([]string{v.Grade, v.Badge}) {
		if label != "" {
			s.Counts[label]++
		}
	}
	s.addAccuracy(accuracy)
}

func (s *moveStats) addAccuracy(accuracy *float64) {
	if accuracy != nil {
		s.accuracySum, s.accuracies = s.accuracySum+*accuracy, s.accuracies+1
	}
}

func (s *moveStats) finish() {
	s.Accuracy, s.Rates = ratio(s.accuracySum, s.accuracies, 1), map[string]float64{}
	for label, n := range s.Counts {
		s.Rates[label] = *ratio(float64(n), s.Moves, 100)
	}
}

var clockBands = []struct {
	name  string
	below time.Duration
}{
	{"under 10 s", 10 * time.Second}, {"10 to 30 s", 30 * time.Second}, {"30 s to 1 min", time.Minute},
	{"1 to 5 min", 5 * time.Minute}, {"5 min or more", 1<<63 - 1},
}

func clockBand(left time.Duration) string {
	i := 0
	for left >= clockBands[i].below {
		i++
	}
	return clockBands[i].name
}

// Add implements [Report].
func (s *Stats) Add(g *kibitz.Game) error {
	if g.Err == nil {
		s.addSide(g, chess.White, g.Reviews[0].White)
		s.addSide(g, chess.Black, g.Reviews[0].Black)
	}
	return nil
}

func (s *Stats) addSide(g *kibitz.Game, side chess.Color, summary engine.Summary) {
	name := player(g, side.Name())
	if !s.include(name) {
		return
	}
	p := s.players[name]
	if p == nil {
		p = &playerStats{
			Format: kibitz.JSONFormat, Player: strings.Clone(name),
			Phases: map[string]*moveStats{}, Openings: map[string]*moveStats{}, Clock: map[string]*moveStats{},
		}
		s.players[p.Player] = p
	}
	p.Games++
	p.addAccuracy(summary.Accuracy)
	family, _, _ := strings.Cut(cmp.Or(g.Opening.Name, "Unknown"), ":")
	for i := range g.Reviews[0].Verdicts {
		v := &g.Reviews[0].Verdicts[i]
		if v.Board.Turn() != side {
			continue
		}
		addTo := func(parts map[string]*moveStats, key string) {
			if parts[key] == nil {
				parts[key] = &moveStats{}
			}
			parts[key].addMove(v, v.Accuracy)
		}
		p.addMove(v, nil)
		addTo(p.Phases, string(predicates.PhaseOf(v.Board)))
		addTo(p.Openings, family)
		if left, ok := g.Clocks[i]; ok {
			addTo(p.Clock, clockBand(left))
		}
	}
}

// Finish implements [Report].
func (s *Stats) Finish() error {
	for _, p := range slices.SortedFunc(maps.Values(s.players), func(a, b *playerStats) int {
		return cmp.Or(b.Games-a.Games, cmp.Compare(a.Player, b.Player))
	}) {
		p.finish()
		for _, parts := range []map[string]*moveStats{p.Phases, p.Openings, p.Clock} {
			for _, part := range parts {
				part.finish()
			}
		}
		if s.json {
			s.err = cmp.Or(s.err, WriteJSON(s.w, p))
		} else {
			s.player(p)
		}
	}
	return s.err
}

func (s *Stats) player(p *playerStats) {
	const mostOpenings = 10
	labels := slices.DeleteFunc(s.rules.Labels(), func(l engine.Label) bool { return p.Counts[l.ID] == 0 })
	header := []string{"", "Moves", "Accuracy"}
	for _, label := range labels {
		header = append(header, label.Name)
	}
	rows := [][]styled{s.heading(header...)}
	row := func(name string, part *moveStats) {
		cells := []styled{plain(text.Clip(name, 32)), count(part.Moves), figure(part.Accuracy, "%")}
		for _, label := range labels {
			cells = append(cells, figure(new(part.Rates[label.ID]), ""))
		}
		rows = append(rows, cells)
	}
	group := func(title string, parts map[string]*moveStats, order []string) {
		if len(parts) > 0 {
			rows = append(rows, s.heading(title))
		}
		for _, key := range order {
			if parts[key] != nil {
				row("  "+key, parts[key])
			}
		}
	}
	row("All", &p.moveStats)
	group("By phase", p.Phases, []string{string(predicates.Opening), string(predicates.Middlegame), string(predicates.Endgame)})
	openings := slices.SortedFunc(maps.Keys(p.Openings), func(a, b string) int {
		return cmp.Or(p.Openings[b].Moves-p.Openings[a].Moves, cmp.Compare(a, b))
	})
	group("By opening", p.Openings, openings[:min(len(openings), mostOpenings)])
	var bands []string
	for _, band := range clockBands {
		bands = append(bands, band.name)
	}
	group("By clock time left", p.Clock, bands)

	s.line("%s  %s  %s", s.bold(p.Player), text.Count(p.Games, "game"), s.dim("(labels for each 100 moves)"))
	s.table(rows)
	s.blank()
}
