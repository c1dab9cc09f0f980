// Package stats sums up many reviewed games for each player, and finds what they keep getting wrong.
// The pack habits has its thresholds and words.
package stats

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/rating"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

// Ratio is part over whole, times scale; nil if the whole is 0.
func Ratio(part float64, whole int, scale float64) *float64 {
	if whole == 0 {
		return nil
	}
	return new(scale * part / float64(whole))
}

// Players sums up one rule set's reviews for each player. Its memory grows with the number
// of players, by a kilobyte or two each, and with the openings that each has played.
type Players struct {
	// Scene, if set, shows an example from a digest that came without its scenes.
	Scene func(game, ply int) *Scene
	// ByName has the findings name even a lone player, who is otherwise "you".
	ByName bool
	// Roster tells who is who. One that has met all the players first knows them best.
	Roster header.Roster
	// Rules are the labels, words and thresholds of the reviews so far.
	Rules record.Review

	review  int // its index in each game
	include func(tags map[string]string, side string) bool
	parts   []part // each once, for all players
	places  map[part]int32
	byPlace map[int]*player // in the roster
}

// mostWithExamples is how many players get examples, which take more room than all their sums.
const mostWithExamples = 1000

type player struct {
	games   []outcome
	tallies []tally
	counts  []int32 // for each tally, one for each label
	habits  habits
	play    strength.Play
}

type tally struct {
	part, games, moves, accuracies, errors, costly int32
	accuracySum, cost                              float64
}

// NewPlayers sums up the review with an index, for the sides of each game that include accepts.
func NewPlayers(review int, include func(tags map[string]string, side string) bool) *Players {
	return &Players{review: review, include: include, places: map[part]int32{}, byPlace: map[int]*player{}}
}

// Add takes the next game, which may be one that was not reviewed.
func (s *Players) Add(g *record.Game) {
	for _, side := range []string{"White", "Black"} {
		if len(g.Reviews) > 0 && s.include(g.Tags, side) {
			s.AddDigest(&g.Reviews[s.review], new(DigestOf(g, s.review, side)))
		}
	}
}

// AddDigest takes one player's game. Of the review it reads no verdict.
func (s *Players) AddDigest(by *record.Review, d *Digest) {
	s.Rules = record.Review{
		Rules: by.Rules, Labels: by.Labels, Motifs: by.Motifs, Causes: by.Causes, Words: by.Words, Thresholds: by.Thresholds,
	}
	place := s.Roster.Place(header.Player{Name: d.Player, FideID: d.FideID})
	p := s.byPlace[place]
	if p == nil {
		p = &player{habits: habits{keepsExamples: len(s.byPlace) < mostWithExamples}}
		s.byPlace[place] = p
	}
	p.games, p.play = append(p.games, outcomeOf(d)), p.play.Plus(d.Strength)
	s.addTally(p, part{}, &d.Whole)
	for _, of := range []part{{byOpening, d.Opening}, {byColor, d.Color}, {bySpeed, d.Speed}} {
		if of.name != "" && d.Whole.Moves > 0 {
			s.addTally(p, of, &d.Whole)
		}
	}
	for i := range d.Parts {
		s.addTally(p, part{d.Parts[i].Group, d.Parts[i].Name}, &d.Parts[i])
	}
	p.habits.add(&s.Rules, d, len(p.games))
}

func (s *Players) addTally(p *player, to part, from *Tally) {
	at, labels := s.tallyOf(p, to), s.Rules.Labels
	t := &p.tallies[at]
	t.games, t.moves, t.errors, t.cost = t.games+1, t.moves+int32(from.Moves), t.errors+int32(from.Errors), t.cost+from.Cost
	t.accuracies, t.accuracySum, t.costly = t.accuracies+int32(from.Accuracies), t.accuracySum+from.AccuracySum, t.costly+int32(from.Costly)
	for i := range labels {
		p.counts[at*len(labels)+i] += int32(from.Counts[labels[i].ID])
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
	p.tallies, p.counts = slices.Concat(p.tallies, []tally{{part: place}}), slices.Concat(p.counts, make([]int32, len(s.Rules.Labels)))
	return len(p.tallies) - 1
}

// A Player is the sums for one player.
type Player struct {
	Format int    `json:"format"`
	Player string `json:"player"`
	Rules  string `json:"rules"`
	// Findings say what the player keeps getting wrong, the costliest first.
	Findings []Finding `json:"findings"`
	Sums
	// Accuracy is the mean of the player's games. MoveAccuracy is that of all their moves,
	// which compares with the parts'.
	Accuracy     *float64 `json:"accuracy"`
	MoveAccuracy *float64 `json:"moveAccuracy"`
	Colors       Parts    `json:"colors"`
	Phases       Parts    `json:"phases"`
	Endgames     Parts    `json:"endgames"`
	Openings     Parts    `json:"openings"`
	Speeds       Parts    `json:"speeds"`
	Clock        Parts    `json:"clock"`
	Spent        Parts    `json:"spent"`
	record.Strength
	Themes
	Outcomes
}

// IsYou reports whether the player is spoken to.
func (s *Players) IsYou() bool { return len(s.byPlace) == 1 && !s.ByName }

// NameOf is how a cause or a motif is shown.
func (s *Players) NameOf(id string) string { return nameOf(labelOf(&s.Rules, id)) }

// All yields the players, those with the most games first.
func (s *Players) All() iter.Seq[Player] {
	return func(yield func(Player) bool) {
		names := make(map[int]string, len(s.byPlace))
		for place := range s.byPlace {
			names[place] = s.Roster.Name(place)
		}
		for _, place := range slices.SortedFunc(maps.Keys(s.byPlace), func(a, b int) int {
			return cmp.Or(cmp.Compare(len(s.byPlace[b].games), len(s.byPlace[a].games)), cmp.Compare(names[a], names[b]))
		}) {
			if !yield(s.player(names[place], s.byPlace[place])) {
				return
			}
		}
	}
}

func (s *Players) player(name string, p *player) Player {
	whole := Player{
		Format: record.Format, Player: name, Rules: s.Rules.Rules, Accuracy: meanAccuracy(p.games), Themes: p.habits.themes(),
		Outcomes: outcomesOf(p.games, &s.Rules.Thresholds), Strength: rating.Of(p.play, &s.Rules.Thresholds),
		Colors: Parts{}, Phases: Parts{}, Openings: Parts{}, Speeds: Parts{}, Clock: Parts{}, Spent: Parts{}, Endgames: Parts{},
	}
	groups := [...]Parts{
		byPhase: whole.Phases, byOpening: whole.Openings, byClock: whole.Clock, bySpent: whole.Spent, byColor: whole.Colors,
		bySpeed: whole.Speeds, byEnding: whole.Endgames,
	}
	for at, t := range p.tallies {
		sums := Sums{
			int(t.games), int(t.moves), Ratio(t.accuracySum, int(t.accuracies), 1), map[string]int{}, map[string]float64{}, int(t.errors),
			t.cost, int(t.costly),
		}
		for i, label := range s.Rules.Labels {
			if n := p.counts[at*len(s.Rules.Labels)+i]; n > 0 {
				sums.Counts[label.ID], sums.Rates[label.ID] = int(n), *Ratio(float64(n), sums.Moves, 100)
			}
		}
		if of := s.parts[t.part]; of == (part{}) {
			whole.Sums, whole.MoveAccuracy = sums, sums.Accuracy
		} else {
			groups[of.group][of.name] = sums
		}
	}
	whole.Findings = finder{&s.Rules, &whole, s.IsYou()}.findings(&p.habits, s.Divisions(&whole))
	s.show(whole.Best)
	for _, f := range whole.Findings {
		s.show(f.Examples)
	}
	return whole
}

func (s *Players) show(examples []Example) {
	for i, e := range examples {
		if e.Scene == nil && s.Scene != nil {
			examples[i].Scene = s.Scene(e.Game, e.Ply)
		}
	}
}
