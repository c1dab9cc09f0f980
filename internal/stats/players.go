// Package stats makes sums over many reviewed games: for each player, against the marks
// that the games carry, and of where rule sets disagree. It formats nothing.
package stats

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// Ratio is part over whole, times scale; nil if the whole is 0.
func Ratio(part float64, whole int, scale float64) *float64 {
	if whole == 0 {
		return nil
	}
	return new(scale * part / float64(whole))
}

// Players sums up one rule set's reviews for each player. Its memory grows with the number
// of players, by about a kilobyte each, and with the openings that each has played.
type Players struct {
	review  int // its index in each game
	include func(name string) bool
	rules   string
	labels  []engine.Label
	parts   []part // each once, for all players
	places  map[part]int32
	byName  map[string]*player
}

// A part is some of a player's moves: those of one phase, say. The zero part is all.
type part struct {
	group group
	name  string
}

type group uint8

const (
	byPhase group = iota + 1
	byOpening
	byClock
)

type player struct {
	games   int32
	tallies []tally
	counts  []int32 // for each tally, one for each label
}

type tally struct {
	part, moves, accuracies int32
	accuracySum             float64
}

// NewPlayers sums up the review with an index, for the players that include accepts.
func NewPlayers(review int, include func(name string) bool) *Players {
	return &Players{review: review, include: include, places: map[part]int32{}, byName: map[string]*player{}}
}

var clockBands = []struct {
	name  string
	below float64 // seconds
}{
	{"under 10 s", 10}, {"10 to 30 s", 30}, {"30 s to 1 min", 60},
	{"1 to 5 min", 300}, {"5 min or more", math.Inf(1)},
}

func clockBand(left float64) string {
	i := 0
	for left >= clockBands[i].below {
		i++
	}
	return clockBands[i].name
}

// Add takes the next game, which may be one that was not reviewed.
func (s *Players) Add(g *record.Game) {
	if len(g.Reviews) == 0 {
		return
	}
	review := &g.Reviews[s.review]
	s.rules, s.labels = review.Rules, review.Labels
	family, _, _ := strings.Cut(cmp.Or(g.Opening.Name, "Unknown"), ":")
	for _, side := range []struct {
		name    string
		summary record.Summary
	}{{"White", review.White}, {"Black", review.Black}} {
		name := g.Player(side.name)
		if !s.include(name) {
			continue
		}
		if s.byName[name] == nil {
			s.byName[strings.Clone(name)] = &player{}
		}
		p := s.byName[name]
		p.games++
		all := s.tallyOf(p, part{})
		p.tallies[all].addAccuracy(side.summary.Accuracy)
		for i := range g.Moves {
			if m, v := &g.Moves[i], &review.Verdicts[i]; m.Side() == side.name {
				s.addMove(p, part{}, v, nil)
				s.addMove(p, part{byPhase, v.Phase}, v, v.Accuracy)
				s.addMove(p, part{byOpening, family}, v, v.Accuracy)
				if m.Clock != nil {
					s.addMove(p, part{byClock, clockBand(*m.Clock)}, v, v.Accuracy)
				}
			}
		}
	}
}

// tallyOf returns the index of a player's tally for a part, adding it if it is new.
func (s *Players) tallyOf(p *player, of part) int {
	place, known := s.places[of]
	if !known {
		place, s.parts = int32(len(s.parts)), append(s.parts, of)
		s.places[of] = place
	}
	if at := slices.IndexFunc(p.tallies, func(t tally) bool { return t.part == place }); at >= 0 {
		return at
	}
	// Most players have one game, so these keep no room to spare.
	p.tallies, p.counts = slices.Concat(p.tallies, []tally{{part: place}}), slices.Concat(p.counts, make([]int32, len(s.labels)))
	return len(p.tallies) - 1
}

func (s *Players) addMove(p *player, to part, v *record.Verdict, accuracy *float64) {
	at := s.tallyOf(p, to)
	p.tallies[at].moves++
	p.tallies[at].addAccuracy(accuracy)
	for i := range s.labels {
		if id := s.labels[i].ID; id == v.Grade || id == v.Badge {
			p.counts[at*len(s.labels)+i]++
		}
	}
}

func (t *tally) addAccuracy(accuracy *float64) {
	if accuracy != nil {
		t.accuracySum, t.accuracies = t.accuracySum+*accuracy, t.accuracies+1
	}
}

// A Player is the sums for one player.
type Player struct {
	Format int    `json:"format"`
	Player string `json:"player"`
	Rules  string `json:"rules"`
	Games  int    `json:"games"`
	// The accuracy of the whole is the mean of the player's games. That of a part is the
	// mean of its moves.
	Sums
	Phases   Parts `json:"phases"`
	Openings Parts `json:"openings"`
	Clock    Parts `json:"clock"`
}

// Sums are about some of a player's moves.
type Sums struct {
	Moves    int            `json:"moves"`
	Accuracy *float64       `json:"accuracy"`
	Counts   map[string]int `json:"counts"`
	// Rates are the counts for each 100 moves.
	Rates map[string]float64 `json:"rates"`
}

// Parts holds sums by the name of what their moves have in common.
type Parts map[string]Sums

// PhaseOrder and ClockOrder list the names of those parts in their natural order.
var (
	PhaseOrder = []string{string(predicates.Opening), string(predicates.Middlegame), string(predicates.Endgame)}
	ClockOrder = func() (names []string) {
		for _, band := range clockBands {
			names = append(names, band.name)
		}
		return names
	}()
)

// ByMoves lists the names of the parts, those with the most moves first.
func (p Parts) ByMoves() []string {
	return slices.SortedFunc(maps.Keys(p), func(a, b string) int { return cmp.Or(p[b].Moves-p[a].Moves, cmp.Compare(a, b)) })
}

// Labels are those of the rule set.
func (s *Players) Labels() []engine.Label { return s.labels }

// All yields the players, those with the most games first.
func (s *Players) All() iter.Seq[Player] {
	return func(yield func(Player) bool) {
		for _, name := range slices.SortedFunc(maps.Keys(s.byName), func(a, b string) int {
			return cmp.Or(cmp.Compare(s.byName[b].games, s.byName[a].games), cmp.Compare(a, b))
		}) {
			if !yield(s.player(name)) {
				return
			}
		}
	}
}

func (s *Players) player(name string) Player {
	p := s.byName[name]
	whole := Player{Format: record.Format, Player: name, Rules: s.rules, Games: int(p.games), Phases: Parts{}, Openings: Parts{}, Clock: Parts{}}
	for at, t := range p.tallies {
		sums := Sums{int(t.moves), Ratio(t.accuracySum, int(t.accuracies), 1), map[string]int{}, map[string]float64{}}
		for i, label := range s.labels {
			if n := p.counts[at*len(s.labels)+i]; n > 0 {
				sums.Counts[label.ID], sums.Rates[label.ID] = int(n), *Ratio(float64(n), sums.Moves, 100)
			}
		}
		if of := s.parts[t.part]; of == (part{}) {
			whole.Sums = sums
		} else {
			[...]Parts{byPhase: whole.Phases, byOpening: whole.Openings, byClock: whole.Clock}[of.group][of.name] = sums
		}
	}
	return whole
}
