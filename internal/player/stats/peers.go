package stats

import (
	"math"
	"strconv"

	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// PeerRate is the share of costly moves that Lichess players of a rating make in a phase.
func PeerRate(limits *record.Thresholds, phase predicates.Phase, rating int) float64 {
	const fittedAt = 1500
	return map[predicates.Phase]float64{
		predicates.Opening: limits.PeerOpening, predicates.Middlegame: limits.PeerMiddlegame, predicates.Endgame: limits.PeerEndgame,
	}[phase] * math.Exp2(float64(fittedAt-rating)/limits.PeerHalving)
}

// behindPeers finds the phase in which the player is furthest behind others, if that is clearly so even of those at the low end
// of the player's range.
func (f finder) behindPeers(phases Division) (weakest Finding, found bool) {
	rating, limits := f.player.Rating, &f.Thresholds
	if phases.key != "Phase" || rating == nil ||
		float64(rating.Estimate) < limits.PeerLowest || float64(rating.Estimate) > limits.PeerHighest {
		return weakest, false
	}
	for _, name := range phases.Names {
		in, phase := phases.Parts[name], predicates.Phase(name)
		if float64(in.Games) < limits.FindingGames || float64(in.costly) < limits.FindingErrors {
			continue
		}
		moves := float64(in.Moves)
		rate, usual, atMost := float64(in.costly)/moves, PeerRate(limits, phase, rating.Estimate), PeerRate(limits, phase, rating.Low)
		excess := in.Cost * (1 - usual/rate)
		if rate-atMost > limits.FindingDoubt*math.Sqrt(atMost*(1-atMost)/moves) && excess > weakest.Cost {
			said := f.say("belowPeers", "{setting}", phases.setting(name), "{rate}", inHundred(rate), "{otherwise}", inHundred(usual),
				"{rating}", strconv.Itoa(rating.Estimate))
			weakest, found = phases.finding(name, said, BehindPeers, in.costly, excess), true
		}
	}
	return weakest, found
}
