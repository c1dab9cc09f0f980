package engine

import (
	"fmt"
	"math"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// builtins are the functions of expr's own that a rule file may call. None of
// them reads a clock or a file, or does more than sort its input.
var builtins = []string{
	"abs", "all", "any", "ceil", "concat", "count", "filter", "find", "findIndex", "first", "float", "floor",
	"hasPrefix", "hasSuffix", "int", "join", "last", "len", "lower", "map", "max", "mean", "median", "min",
	"none", "one", "reverse", "round", "sort", "sortBy", "string", "sum", "take", "upper",
}

var errEmptyList = inapplicable("the list is empty")

func plainFunctions() []*function {
	return costing(1,
		function1("cp", "A score of so many centipawns.", aNumber, func(_ *frame, x float64) (scoreValue, error) {
			return scoreOf(Centipawns(int(max(-mostCentipawns, min(x, mostCentipawns))))), nil
		}),
		function1("value", "A piece's worth in pawns: 1, 3, 3, 5 or 9, 1000 for the king and 0 for \"\".", aPieceName, func(_ *frame, t chess.PieceType) (int, error) {
			return predicates.Value(t), nil
		}),
		function2("rankOf", "A square's rank, counted from a side's own end, from 1 to 8.", aSquare, aSide, func(_ *frame, sq chess.Square, side chess.Color) (int, error) {
			return predicates.RelativeRank(side, sq), nil
		}),
		function1("exp", "e to the power x.", aNumber, func(_ *frame, x float64) (float64, error) { return math.Exp(x), nil }),
		function1("logistic", "1 / (1 + exp(-x)), the usual curve from a score to expected points.", aNumber, func(_ *frame, x float64) (float64, error) {
			return 1 / (1 + math.Exp(-x)), nil
		}),
		function3("clamp", "x, kept between two bounds.", aNumber, aNumber.named("low"), aNumber.named("high"), func(_ *frame, x, low, high float64) (float64, error) {
			return max(low, min(x, high)), nil
		}),
		function1("stddev", "The population standard deviation.", someNumbers, func(_ *frame, xs []float64) (float64, error) {
			center, err := mean(xs)
			variance, _ := mean(each(xs, func(x float64) float64 { return (x - center) * (x - center) }))
			return math.Sqrt(variance), err
		}),
		function1("harmonicMean", "The harmonic mean.", someNumbers, func(_ *frame, xs []float64) (float64, error) {
			inverse, err := mean(each(xs, func(x float64) float64 { return 1 / x }))
			return 1 / inverse, err
		}),
		function2("weightedMean", "The mean of a list, with a weight for each item.", someNumbers, someNumbers.named("weights"), func(_ *frame, xs, weights []float64) (float64, error) {
			if len(xs) != len(weights) {
				return 0, fmt.Errorf("there are %d numbers and %d weights", len(xs), len(weights))
			}
			sum := 0.0
			for i, x := range xs {
				sum += x * weights[i]
			}
			weight, err := mean(weights)
			return sum / float64(len(xs)) / weight, err
		}),
		function1("labelName", "The name that reports show for a label.", aText.named("label"), func(f *frame, id string) (string, error) {
			return f.rules.Label(id).Name, nil
		}),
		function1("capital", "A text with its first letter in upper case.", aText, func(_ *frame, s string) (string, error) { return text.Capital(s), nil }),
	)
}

func mean(xs []float64) (float64, error) {
	if len(xs) == 0 {
		return 0, errEmptyList
	}
	sum := 0.0
	for _, x := range xs {
		sum += x
	}
	return sum / float64(len(xs)), nil
}
