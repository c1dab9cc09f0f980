package bench

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	rated "github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/rating"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

type ratedPlay struct {
	strength.Play
	rating float64
}

func defaultThresholds(b *testing.B) *record.Thresholds {
	b.Helper()
	set, err := kibitz.LoadRules("kibitz")
	require.NoError(b, err)
	return new(set.Record(engine.Review{}).Thresholds)
}

// playsIn lists both sides of the games of 20 moves or more.
func playsIn(games []rated.Game) (plays []ratedPlay) {
	for _, g := range games {
		if white, black := strength.Of(g.Line); len(g.Moves) >= 40 && min(g.Ratings[chess.White], g.Ratings[chess.Black]) > 0 {
			plays = append(plays, ratedPlay{white, float64(g.Ratings[chess.White])}, ratedPlay{black, float64(g.Ratings[chess.Black])})
		}
	}
	return plays
}

// BenchmarkStrength sets the estimates against the players' ratings, and against always guessing the sample's own mean.
func BenchmarkStrength(b *testing.B) {
	parts, err := rated.Read(testenv.Shared(b, "corpus/players.pgn.gz"))
	require.NoError(b, err)
	others, err := rated.Read(testenv.Shared(b, "corpus/lichess.pgn"))
	require.NoError(b, err)
	single, recent := playsIn(parts[rated.HeldBack]), playsIn(slices.Concat(others[rated.Training], others[rated.HeldBack]))
	var tens []ratedPlay // of ten players of like rating, since the games name none
	byRating := slices.SortedStableFunc(slices.Values(single), func(x, y ratedPlay) int { return int(x.rating - y.rating) })
	for ten := range slices.Chunk(byRating, 10) {
		sum := ratedPlay{rating: ten[0].rating}
		for _, p := range ten {
			sum.Play = sum.Plus(p.Play)
		}
		tens = append(tens, sum)
	}
	club := slices.DeleteFunc(slices.Clone(recent), func(p ratedPlay) bool { return p.rating >= 2200 })
	for name, plays := range map[string][]ratedPlay{"held-back": single, "ten-games": tens, "recent": recent, "recent-under-2200": club} {
		b.Run(name, func(b *testing.B) { measureStrength(b, plays, "") })
	}
	for _, phase := range strength.Phases {
		b.Run(string(phase), func(b *testing.B) { measureStrength(b, single, phase) })
	}
}

func measureStrength(b *testing.B, plays []ratedPlay, phase predicates.Phase) {
	b.Helper()
	limits := defaultThresholds(b)
	var held share
	var mean, missed, guessed float64
	for _, p := range plays {
		mean += p.rating / float64(len(plays))
	}
	for _, p := range plays {
		s := rating.Of(p.Play, limits)
		r, ok := s.PhaseRatings[string(phase)]
		if phase == "" {
			r, ok = *s.Rating, true
		}
		if ok {
			held.add(float64(r.Low) <= p.rating && p.rating <= float64(r.High))
			missed, guessed = missed+math.Abs(float64(r.Estimate)-p.rating), guessed+math.Abs(mean-p.rating)
		}
	}
	b.ReportMetric(held.of, "players")
	b.ReportMetric(missed/held.of, "mean-error")
	b.ReportMetric(missed/guessed, "of-the-guess")
	b.ReportMetric(100*held.value(), "%-in-range")
}

// BenchmarkPeers counts the costly moves of rated players, by Lichess's own scores, beside what the pack strength expects.
func BenchmarkPeers(b *testing.B) {
	const band = 500
	limits := defaultThresholds(b)
	seen, expected := map[string]*share{}, map[string]float64{}
	for _, game := range review(b, kibitz.Config{}, kibitz.Options{NoEngine: true}, "lichess", corpus(b, "lichess.pgn")) {
		for _, v := range game.Reviews[0].Verdicts {
			elo := map[chess.Color]int{chess.White: game.WhiteRating, chess.Black: game.BlackRating}[v.Board.Turn()]
			if float64(elo) < limits.PeerLowest || float64(elo) > limits.PeerHighest {
				continue
			}
			name := fmt.Sprintf("%s-from-%d", v.Phase, elo/band*band)
			if seen[name] == nil {
				seen[name] = &share{}
			}
			seen[name].add(v.Cost >= limits.PeerCost)
			expected[name] += stats.PeerRate(limits, predicates.Phase(v.Phase), elo)
		}
	}
	for name, s := range seen {
		b.ReportMetric(100*s.value(), fmt.Sprintf("%%-in-%s-of-%.0f-for-%.1f", name, s.of, 100*expected[name]/s.of))
	}
}
