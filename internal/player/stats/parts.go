package stats

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
)

// A part is some of a player's moves: those of one phase, say. The zero part is all.
type part struct {
	group Group
	name  string
}

// A Group is a way to divide a player's moves.
type Group uint8

const (
	byPhase Group = iota + 1
	byOpening
	byClock
	bySpent
	byColor
	bySpeed
	byEnding
)

// bandOf names the band of a time, or is "" for one that is unknown.
func bandOf(bands []record.Band, seconds *float64) (name string) {
	for _, band := range bands {
		if seconds != nil && *seconds >= band.From {
			name = band.Name
		}
	}
	return name
}

// Sums are about some of a player's moves.
type Sums struct {
	Games    int            `json:"games"`
	Moves    int            `json:"moves"`
	Accuracy *float64       `json:"accuracy"` // the mean of the moves'
	Counts   map[string]int `json:"counts"`
	// Rates are the counts for each 100 moves.
	Rates  map[string]float64 `json:"rates"`
	Errors int                `json:"errors"`
	Cost   float64            `json:"cost"` // of those, in expected points

	costly int
}

// Parts holds sums by the name of what their moves have in common.
type Parts map[string]Sums

// ByMoves lists the names of the parts, those with the most moves first.
func (p Parts) ByMoves() []string {
	return slices.SortedFunc(maps.Keys(p), func(a, b string) int { return cmp.Or(p[b].Moves-p[a].Moves, cmp.Compare(a, b)) })
}

// A Division is a player's moves, divided in one way.
type Division struct {
	Parts Parts
	Names []string // of those that have moves, in their natural order

	key   string // of its words, after "by" and "in"
	words speech.Words
}

// Title says how the moves are divided.
func (d Division) Title() string { return d.words.Say("by" + d.key) }

// Shown is the name of a part in the rule file's words.
func (d Division) Shown(name string) string {
	if slices.Contains([]string{"Color", "Phase", "Speed"}, d.key) {
		return d.words.Say(name)
	} else if d.key == "Ending" {
		return d.words.Say(name + d.key)
	}
	return name
}

// setting starts a sentence about a part.
func (d Division) setting(name string) string {
	return d.words.Say("in"+d.key, "{part}", d.Shown(name))
}

func (d Division) finding(name, said string, kind FindingKind, count int, cost float64) Finding {
	return Finding{
		Text: said, Brief: d.words.Say("erredIn", "{setting}", d.setting(name)), Kind: kind, Count: count, Cost: cost,
		Examples: []Example{}, subject: d.key + " " + name,
	}
}

// Divisions lists the ways in which a player's moves are divided, but none that has no moves.
func (s *Players) Divisions(p *Player) (all []Division) {
	add := func(key string, parts Parts, names ...string) {
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return parts[name].Moves == 0 })
		if len(names) > 0 {
			all = append(all, Division{parts, names, key, s.Rules.Words})
		}
	}
	bandName := func(b record.Band) string { return b.Name }
	add("Color", p.Colors, "white", "black")
	add("Phase", p.Phases, string(predicates.Opening), string(predicates.Middlegame), string(predicates.Endgame))
	add("Ending", p.Endgames, lists.Map(predicates.Endings, func(e predicates.Ending) string { return string(e) })...)
	add("Opening", p.Openings, p.Openings.ByMoves()...)
	add("Speed", p.Speeds, header.Speeds...)
	add("Clock", p.Clock, lists.Map(s.Rules.Thresholds.Clock, bandName)...)
	add("Spent", p.Spent, lists.Map(s.Rules.Thresholds.Spent, bandName)...)
	return all
}
