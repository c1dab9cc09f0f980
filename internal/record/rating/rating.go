// Package rating writes down the strength that a player's moves show. The pack strength has its thresholds.
package rating

import (
	"math"

	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

// Of rates the play of one game, or of many.
func Of(play strength.Play, limits *record.Thresholds) record.Strength {
	s := record.Strength{Rating: of(play[0], limits), PhaseRatings: map[string]record.Rating{}}
	for i, phase := range strength.Phases {
		if r := of(play[i+1], limits); r != nil {
			s.PhaseRatings[string(phase)] = *r
		}
	}
	return s
}

func of(e strength.Evidence, limits *record.Thresholds) *record.Rating {
	if e.Moves == 0 || float64(e.Moves) < limits.StrengthMoves {
		return nil
	}
	const step, lowest, highest = 10, 700, 2700 // the model has seen hardly anyone beyond these
	round := func(x float64) int { return step * int(math.Round(x/step)) }
	estimate, doubt := e.Estimate()
	estimate = max(lowest, min(estimate, highest))
	margin := limits.StrengthSpread * doubt
	return &record.Rating{Estimate: round(estimate), Low: round(estimate - margin), High: round(estimate + margin)}
}
