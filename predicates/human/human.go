// Package human says which move a person would play. It is a small network that has learnt from
// rated Lichess games, and it needs no search.
//
// It sees what a player sees at a glance: captures, threats and what has just moved. It does not
// know which move is good, nor how much time there is. Its answers are the same on every platform.
package human

import (
	"cmp"
	_ "embed" // for the weights
	"slices"
	"sync"

	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human/internal/features"
	"github.com/kibitz/kibitz/predicates/human/internal/network"
)

// Memory is how many of the moves that led to a position are read.
const Memory = features.Memory

// A Choice is a legal move, with the chance that it is played.
type Choice struct {
	Move   predicates.Move
	Chance float64
}

// LikelyMoves lists the legal moves at the end of a line, the likeliest first. The chances add up
// to 1, and none is 0. The line may have no moves, but with its last ones the answer is better.
//
// The rating is on Lichess's scale. It counts as the nearest hundred from 800 to 2600.
func LikelyMoves(past predicates.Line, rating int) []Choice {
	choices := choicesAfter(past, rating)
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Chance, a.Chance) })
	return choices
}

// ChanceOf is the chance that a player finds every move of the side that starts a line, given the
// replies in it. The past is the moves that led to the line, and may be empty. The chance is 1 for
// a line of no moves, and 0 if one of those moves is illegal.
func ChanceOf(past, line predicates.Line, rating int) float64 {
	if len(past.Moves) == 0 {
		past = line.First(0)
	}
	chance := 1.0
	for ply, m := range line.Moves {
		if ply%2 == 0 {
			choices := choicesAfter(past, rating)
			i := slices.IndexFunc(choices, func(c Choice) bool { return c.Move == m })
			if i < 0 || chance == 0 {
				return 0
			}
			chance *= choices[i].Chance
		}
		past.Moves = append(slices.Clip(past.Moves), m)
		past = remembered(past)
	}
	return chance
}

func remembered(past predicates.Line) predicates.Line {
	forgotten := past.First(len(past.Moves) - Memory)
	return predicates.Line{Start: forgotten.End(), Moves: past.Moves[len(forgotten.Moves):]}
}

//go:embed weights.bin
var weights []byte

var model = sync.OnceValue(func() *network.Network {
	n, err := network.Decode(weights)
	if err != nil {
		panic("human: " + err.Error() + ": run make human")
	}
	return n
})

var descriptions = sync.Pool{New: func() any { return new(features.Description) }}

func choicesAfter(past predicates.Line, rating int) []Choice {
	d := descriptions.Get().(*features.Description) //nolint:forcetypeassert // the pool holds nothing else
	defer descriptions.Put(d)
	d.Describe(past, rating)
	choices := make([]Choice, len(d.Moves))
	for i, chance := range network.Chances(model().Scores(d)) {
		choices[i] = Choice{d.Moves[i].Move, chance}
	}
	return choices
}
