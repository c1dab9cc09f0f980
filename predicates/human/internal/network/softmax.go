package network

import "slices"

const (
	whole = 1 << 31
	decay = 2145387520 // whole × e^(-1/One)
)

// Chances turns scores into chances that add up to 1, none of them 0. All is in integers but one
// division, which every platform rounds alike.
func Chances(scores []int) []float64 {
	chances := make([]float64, len(scores))
	if len(scores) == 0 {
		return chances
	}
	best, total := slices.Max(scores), uint64(0)
	for i, score := range scores {
		weight := max(1, falloff(best-score))
		chances[i], total = float64(weight), total+weight
	}
	for i := range chances {
		chances[i] /= float64(total)
	}
	return chances
}

// falloff is whole × e^(-gap/One), by repeated squaring.
func falloff(gap int) uint64 {
	result := uint64(whole)
	for factor := uint64(decay); gap > 0; gap, factor = gap/2, factor*factor/whole {
		if gap%2 == 1 {
			result = result * factor / whole
		}
	}
	return result
}
