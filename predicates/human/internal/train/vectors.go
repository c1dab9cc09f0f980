//go:build !(goexperiment.simd && amd64)

package main

import (
	"math"

	"github.com/kibitz/kibitz/predicates/human/internal/features"
)

// The loops that training spends its time in. Each has a faster twin in vectors_simd.go.

// gather adds some rows of a table to a sum.
func gather(sum *wide, table []wide, rows []features.Row) {
	for _, row := range rows {
		addScaled(sum[:], 1, table[row][:])
	}
}

// scatter adds one vector to some rows of a table.
func scatter(table []wide, rows []features.Row, x *wide) {
	for _, row := range rows {
		addScaled(table[row][:], 1, x[:])
	}
}

// rectify zeroes the negative units, and returns the places of the positive ones.
func rectify(x *wide, places *[len(wide{})]uint8) []uint8 {
	active := places[:0]
	for i := range x {
		x[i] = max(0, x[i])
		if x[i] > 0 {
			active = append(active, uint8(i))
		}
	}
	return active
}

// mix adds to a sum the weights of each active unit, times that unit.
func mix(sum *narrow, weights *[len(wide{})]narrow, x *wide, active []uint8) {
	for _, i := range active {
		addScaled(sum[:], x[i], weights[i][:])
	}
}

func addScaled(sum []float32, scale float32, x []float32) {
	for i := range sum {
		sum[i] += scale * x[i]
	}
}

func dot(x, y []float32) (sum float32) {
	for i := range x {
		sum += x[i] * y[i]
	}
	return sum
}

// apply moves some weights by their gradient, which it then clears.
func (s adamStep) apply(weights, gradient, mean, square []float32) {
	for i, g := range gradient {
		mean[i] = meanDecay*mean[i] + (1-meanDecay)*g + tiny
		square[i] = squareDecay*square[i] + (1-squareDecay)*g*g + tiny
		weights[i] = s.keep*weights[i] - s.rate*mean[i]/(float32(math.Sqrt(float64(square[i])))+s.damping)
		gradient[i] = 0
	}
}
