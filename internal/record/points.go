package record

import "math"

// Points is the part of a point that the side with this score can expect, by Lichess's curve.
// It is the same for every rule set, so that costs compare.
func (e Eval) Points() float64 { return 1 / (1 + math.Exp(-0.00368208*float64(e))) }
