package main

import (
	"math"
	"math/rand/v2"

	"github.com/kibitz/kibitz/predicates/human/internal/features"
	"github.com/kibitz/kibitz/predicates/human/internal/network"
)

type (
	wide   = [network.Wide]float32
	narrow = [network.Narrow]float32
)

// weights has a number for each weight of the network: the weight, or something about it.
type weights struct {
	rows []wide
	network.Layers[float32]
	// vectors lists them all: the rows, and then the layers.
	vectors [][]float32
}

func newWeights() *weights {
	w := &weights{rows: make([]wide, features.Rows())}
	for i := range w.rows {
		w.vectors = append(w.vectors, w.rows[i][:])
	}
	for i := range network.Wide {
		w.vectors = append(w.vectors, w.Context[i][:], w.Second[i][:])
	}
	w.vectors = append(w.vectors, w.Bias[:], w.Output[:])
	return w
}

func randomWeights(random *rand.Rand) *weights {
	fill := func(vector []float32, spread float64) {
		for i := range vector {
			vector[i] = float32(spread * random.NormFloat64())
		}
	}
	w := newWeights()
	for i := range w.rows {
		fill(w.rows[i][:], 0.02)
	}
	for i := range network.Wide {
		fill(w.Context[i][:], 0.02)
		fill(w.Second[i][:], 0.12)
	}
	fill(w.Output[:], 0.25)
	return w
}

const (
	meanDecay, squareDecay = 0.9, 0.998
	// tiny keeps the averages of an unused weight out of the subnormal numbers, which are slow.
	tiny = 1e-20

	weightDecay, damping = 0.05, 0.01
	// layerRate slows the layers, which learn from every move, against the rows, which do not.
	layerRate = 0.5
)

// adam is the AdamW optimiser.
type adam struct {
	mean, square *weights
	steps        int
}

type adamStep struct{ rate, keep, damping float32 }

// step moves the weights by a batch's gradient, and clears that.
func (a *adam) step(w, gradient *weights, rate float64) {
	a.steps++
	unbiased := math.Sqrt(1-math.Pow(squareDecay, float64(a.steps))) / (1 - math.Pow(meanDecay, float64(a.steps)))
	for i := range w.vectors {
		if i == len(w.rows) {
			rate *= layerRate
		}
		s := adamStep{float32(rate * unbiased), float32(1 - rate*weightDecay), damping}
		s.apply(w.vectors[i], gradient.vectors[i], a.mean.vectors[i], a.square.vectors[i])
	}
}
