package facts

import (
	"fmt"
	"math"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
)

func plainFunctions() []Declaration {
	return []Declaration{
		pure1("cp", "A score of so many centipawns.", func(x float64) Score {
			return scores.Centipawns(int(max(-scores.MostCentipawns, min(x, scores.MostCentipawns))))
		}),
		pure1("value", "A piece's worth in pawns: 1, 3, 3, 5 or 9, 1000 for the king and 0 for \"\".", predicates.Value),
		ofNumber("exp", "e to the power x.", math.Exp),
		ofNumber("logistic", "1 / (1 + exp(-x)), the usual curve from a score to expected points.",
			func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }),
		clampFunction(),
		Function1("stddev", "The population standard deviation.", func(_ *Moment, xs []float64) (float64, error) {
			center, err := Mean(xs)
			squares := 0.0
			for _, x := range xs {
				squares += (x - center) * (x - center)
			}
			return math.Sqrt(squares / float64(len(xs))), err
		}),
		Function1("harmonicMean", "The harmonic mean.", func(_ *Moment, xs []float64) (float64, error) {
			inverse, err := Mean(lists.Map(xs, func(x float64) float64 { return 1 / x }))
			return 1 / inverse, err
		}),
		Function2("weightedMean", "The mean of a list, with a weight for each item.", weightedMean).named("", "weights"),
		Function1("labelName", "The name that reports show for a label.",
			func(m *Moment, id string) (string, error) { return m.LabelName(id), nil }).named("label"),
		Function1("word", "A piece's name, a side, a phase, a motif or a move in SAN, in the rule file's own words. A sentence does "+
			"this by itself for a value that it knows to be one of those.",
			func(m *Moment, s string) (string, error) { return m.Word(s), nil }),
		pure1("capital", "A text with its first letter in upper case.", text.Capital).restyling(),
	}
}

func ofNumber(name, doc string, call func(float64) float64) Declaration {
	d := pure1(name, doc, call)
	d.function.OnNumbers = func(x, _, _ float64) float64 { return call(x) }
	return d
}

func clampFunction() Declaration {
	clamp := func(x, low, high float64) float64 { return max(low, min(x, high)) }
	d := pure3("clamp", "x, kept between two bounds.", clamp).named("", "low", "high")
	d.function.OnNumbers = clamp
	return d
}

func weightedMean(_ *Moment, xs, weights []float64) (float64, error) {
	if len(xs) != len(weights) {
		return 0, fmt.Errorf("there are %d numbers and %d weights", len(xs), len(weights))
	}
	sum := 0.0
	for i, x := range xs {
		sum += x * weights[i]
	}
	weight, err := Mean(weights)
	return sum / float64(len(xs)) / weight, err
}

var errEmptyList = lang.Inapplicable("the list is empty")

// Mean is unknown for an empty list.
func Mean(xs []float64) (float64, error) {
	if len(xs) == 0 {
		return 0, errEmptyList
	}
	sum := 0.0
	for _, x := range xs {
		sum += x
	}
	return sum / float64(len(xs)), nil
}
