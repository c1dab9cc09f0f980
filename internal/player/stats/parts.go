package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/kibitz/kibitz/internal/game/header"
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
)

// bands divide some seconds. Each starts at the bound of the one before.
type bands []struct {
	name  string
	below float64
}

var (
	clockBands = bands{{"under 10 s", 10}, {"10 to 30 s", 30}, {"30 s to 1 min", 60}, {"1 to 5 min", 300}, {"5 min or more", math.Inf(1)}}
	spentBands = bands{{"under 2 s", 2}, {"2 to 10 s", 10}, {"10 to 60 s", 60}, {"1 min or more", math.Inf(1)}}
)

// of names the band of a time, or is "" for one that is unknown.
func (b bands) of(seconds *float64) string {
	for i := 0; seconds != nil && i < len(b); i++ {
		if *seconds < b[i].below {
			return b[i].name
		}
	}
	return ""
}

func (b bands) names() (names []string) {
	for _, band := range b {
		names = append(names, band.name)
	}
	return names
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
}

// Parts holds sums by the name of what their moves have in common.
type Parts map[string]Sums

// ByMoves lists the names of the parts, those with the most moves first.
func (p Parts) ByMoves() []string {
	return slices.SortedFunc(maps.Keys(p), func(a, b string) int { return cmp.Or(p[b].Moves-p[a].Moves, cmp.Compare(a, b)) })
}

// A Division is a player's moves, divided in one way.
type Division struct {
	Title string
	Parts Parts
	Names []string // of those that have moves, in their natural order
	// setting puts a part's name into a sentence, as a format.
	setting string
}

// Divisions lists the ways in which a player's moves are divided, but none that has no moves.
func (p *Player) Divisions() []Division {
	all := []Division{
		{"By colour", p.Colors, []string{"white", "black"}, "With the %s pieces"},
		{"By phase", p.Phases, []string{string(predicates.Opening), string(predicates.Middlegame), string(predicates.Endgame)}, "In the %s"},
		{"By opening", p.Openings, p.Openings.ByMoves(), "In games with the %s"},
		{"By time control", p.Speeds, header.Speeds, "In %s games"},
		{"By clock time left", p.Clock, clockBands.names(), "With %s on the clock"},
		{"By time spent on the move", p.Spent, spentBands.names(), "After %s of thought"},
	}
	for i := range all {
		all[i].Names = slices.DeleteFunc(slices.Clone(all[i].Names), func(name string) bool { return all[i].Parts[name].Moves == 0 })
	}
	return slices.DeleteFunc(all, func(d Division) bool { return len(d.Names) == 0 })
}
