package network

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates/human/internal/features"
)

func TestChancesAreASoftmax(t *testing.T) {
	total := 1 + math.E + math.Exp(-3)
	assert.InDeltaSlice(t, []float64{1 / total, math.E / total, math.Exp(-3) / total}, Chances([]int{0, One, -3 * One}), 1e-5)
	assert.Positive(t, Chances([]int{0, -1000 * One})[1])
}

func TestPackedRowsAddLaneByLane(t *testing.T) {
	n := Network{rows: make([]packed, 2)}
	for i, pair := range [][2]int16{{-1, -1}, {30000, -32000}, {-5, 5}, {-16000, -16000}, {7, 1}} {
		n.rows[0].set(i, pair[0])
		n.rows[1].set(i, pair[1])
	}
	var sum packed
	var units [Wide]int32
	n.add(&sum, []features.Row{0, 1})
	sum.unpack(&units)
	assert.Equal(t, []int32{-2, -2000, 0, -32000, 8, 0}, units[:6])
}

func TestBadWeightsAreRefused(t *testing.T) {
	rows := make([][Wide]float32, features.Rows())
	file, err := Encode(rows, &Layers[float32]{})
	require.NoError(t, err)
	for want, damaged := range map[string][]byte{
		"not a file of weights":                        file[1:],
		"the file of weights has the wrong length":     file[:len(file)-1],
		"the weights have format 9, not 1":             slices.Replace(slices.Clone(file), 4, 5, 9),
		"the weights are for other features or layers": slices.Replace(slices.Clone(file), 8, 9, 64),
	} {
		_, err := Decode(damaged)
		assert.EqualError(t, err, want)
	}
	rows[3][0] = float32(math.NaN())
	_, err = Encode(rows, &Layers[float32]{})
	assert.EqualError(t, err, "a weight of feature 3 is out of range")
}
