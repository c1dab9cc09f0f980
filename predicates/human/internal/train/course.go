package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/predicates/human/internal/features"
	"github.com/kibitz/kibitz/predicates/human/internal/network"
)

// A course is the settings of a training run.
type course struct {
	seed          uint64
	epochs, batch int
	share         float64 // of the moves, in each epoch
	rate          float64 // at its height
}

const (
	// poolGames is how many games have their moves shuffled together.
	poolGames = 8000
	// openingShare is how many of the first plies are learnt from. They repeat from game to game.
	openingShare = 0.3
	// forgetShare is how many positions come without their last moves, and again how many with one only.
	forgetShare = 0.1
	// slightError is for [learner.backward].
	slightError = 0.03
	// warmUp is the part of the run in which the rate rises. It then falls in a line to 0.
	warmUp = 0.02
)

// train learns from some games, and writes a line of progress for each pool.
func (c course) train(games []corpus.Game, progress io.Writer) *weights {
	random := rand.New(rand.NewPCG(c.seed, 0))
	l := &learner{w: randomWeights(random), gradient: newWeights(), random: random}
	optimiser := adam{mean: newWeights(), square: newWeights()}
	var d features.Description
	games = slices.Clone(games)
	total, done := float64(c.epochs*len(games)), 0.0
	for range c.epochs {
		shuffle(random, games)
		for pool := range slices.Chunk(games, poolGames) {
			var seen tally
			lessons := c.lessonsOf(pool, random)
			for batch := range slices.Chunk(lessons, c.batch) {
				for _, lesson := range batch {
					played := describe(&d, lesson)
					seen.add(l.forward(&d), played)
					l.backward(&d, played, slightError)
				}
				at := (done + float64(len(pool)*seen.positions)/float64(len(lessons))) / total
				optimiser.step(l.w, l.gradient, c.rate*min(at/warmUp, (1-at)/(1-warmUp)))
			}
			done += float64(len(pool))
			fmt.Fprintf(progress, "%3.0f%%: %s\n", 100*done/total, seen)
		}
	}
	return l.w
}

func shuffle[T any](random *rand.Rand, items []T) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

func (c course) lessonsOf(games []corpus.Game, random *rand.Rand) (lessons []corpus.Choice) {
	for _, g := range games {
		for _, choice := range g.Choices(features.Memory) {
			if lot := random.Float64() / c.share; lot >= 1 || choice.Ply <= corpus.OpeningPlies && lot >= openingShare {
				continue
			}
			if memory := int(random.Float64() / forgetShare); memory < features.Memory {
				choice = choice.Remembering(memory)
			}
			lessons = append(lessons, choice)
		}
	}
	shuffle(random, lessons)
	return lessons
}

// describe returns the index of the move that was played.
func describe(d *features.Description, c corpus.Choice) int {
	d.Describe(c.Past, c.Rating)
	return slices.IndexFunc(d.Moves, func(m features.Move) bool { return m.Move == c.Played })
}

// A tally is how well some moves were foreseen.
type tally struct {
	positions, hits int
	surprise        float64
}

func (t *tally) add(chances []float64, played int) {
	t.positions++
	t.surprise -= math.Log(chances[played])
	if slices.Index(chances, slices.Max(chances)) == played {
		t.hits++
	}
}

func (t tally) String() string {
	n := float64(max(1, t.positions))
	return fmt.Sprintf("%.2f%% of %d moves were the likeliest, cross-entropy %.4f", 100*float64(t.hits)/n, t.positions, t.surprise/n)
}

// examine measures the rounded network on some games, after their openings.
func examine(n *network.Network, games []corpus.Game) (t tally) {
	var d features.Description
	for _, g := range games {
		for _, choice := range g.Choices(features.Memory) {
			if choice.Ply > corpus.OpeningPlies {
				played := describe(&d, choice)
				t.add(network.Chances(n.Scores(&d)), played)
			}
		}
	}
	return t
}
