package stats_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/player/stats"
)

// summed adds up a player's games, each of 40 moves and then shaped by its index.
func summed(t *testing.T, games int, shape func(i int, d *stats.Digest)) stats.Player {
	t.Helper()
	players, rules := stats.NewPlayers(0, nil), reviewed.Rules(t, "kibitz").Record(engine.Review{})
	for i := range games {
		d := stats.Digest{
			Game: i + 1, Player: "Ana", Color: []string{"white", "black"}[i%2], Whole: stats.Tally{Moves: 40},
			Date: fmt.Sprintf("2025-%02d-%02d", 1+i/20, 1+i%20),
		}
		shape(i, &d)
		players.AddDigest(&rules, &d)
	}
	return slices.Collect(players.All())[0]
}

func errorBy(cost float64, cause stats.Cause) stats.Moment {
	return stats.Moment{Ply: 9, IsError: true, Cost: cost, Causes: []stats.Cause{cause}}
}

func textsOf(p stats.Player) []string {
	return lists.Map(p.Findings, func(f stats.Finding) string { return f.Text })
}

func TestFindingsGoByWhatTheyCost(t *testing.T) {
	p := summed(t, 10, func(i int, d *stats.Digest) {
		d.Moments = []stats.Moment{
			errorBy(0.01, stats.Cause{Label: "allows-reply"}), {Ply: 11, Found: []string{"pin"}, Motifs: []string{"pin"}},
		}
		if i < 4 {
			d.Moments = append(d.Moments, errorBy(0.1*float64(i+1),
				stats.Cause{Label: "allows-tactic", Tactic: "fork", Piece: []string{"queen", "knight"}[min(i, 1)]}))
		}
		if i < 2 { // often, but in too few games
			d.Moments = append(d.Moments,
				slices.Repeat([]stats.Moment{errorBy(0.9, stats.Cause{Label: "misses-tactic", Tactic: "fork", IsMissed: true})}, 3)...)
		}
	})
	assert.Equal(t, []string{
		"You allowed a fork 4 times in 10 games, 3 of them by a knight.", "You overlooked a strong reply 10 times in 10 games.",
	}, textsOf(p))
	assert.InDelta(t, 1.0, p.Findings[0].Cost, 1e-9)
	assert.Equal(t, []int{4, 3, 2}, lists.Map(p.Findings[0].Examples, func(e stats.Example) int { return e.Game }))
	assert.Equal(t, map[string]int{"allows-tactic": 4, "misses-tactic": 6, "allows-reply": 10}, p.Causes)
	assert.Equal(t, []map[string]int{{"fork": 10}, {"fork": 4}, {"fork": 6}, {"pin": 10}},
		[]map[string]int{p.Tactics, p.TacticsAllowed, p.TacticsMissed, p.TacticsFound})
}

func TestAUsersOwnMotifIsAHabitIfItGoesWithErrors(t *testing.T) {
	p := summed(t, 5, func(_ int, d *stats.Digest) {
		d.Moments = []stats.Moment{{IsError: true, Cost: 0.2, Motifs: []string{"too-fast", "develops"}}, {Motifs: []string{"develops"}}}
	})
	assert.Equal(t, []string{`You had "Too fast" 5 times in 5 games.`}, textsOf(p))
}

func TestASmallSampleCarriesNothing(t *testing.T) {
	assert.Empty(t, summed(t, 4, func(_ int, d *stats.Digest) {
		d.Moments = []stats.Moment{errorBy(0.5, stats.Cause{Label: "hangs-piece"})}
	}).Findings)
	assert.Nil(t, summed(t, 19, func(i int, d *stats.Digest) { d.Accuracy = new(50 + 2*float64(i)) }).Trend)
}

func TestChanceSeldomPassesForAPatternOrATrend(t *testing.T) {
	random, claims := rand.New(rand.NewPCG(1, 1)), 0
	for range 30 {
		p := summed(t, 50, func(_ int, d *stats.Digest) {
			d.Accuracy, d.Opening = new(75+8*random.NormFloat64()), fmt.Sprint(random.IntN(5))
			for range d.Whole.Moves {
				if random.IntN(8) == 0 {
					d.Whole.Errors, d.Whole.Cost = d.Whole.Errors+1, d.Whole.Cost+0.2
				}
			}
		})
		if p.Trend != nil || len(p.Findings) > 0 {
			claims++
		}
	}
	assert.LessOrEqual(t, claims, 2)
}

func TestARealDifferenceIsFound(t *testing.T) {
	p := summed(t, 40, func(i int, d *stats.Digest) {
		d.Accuracy, d.Whole.Errors, d.Whole.Cost = new(60+float64(i)/2), 2+6*(i%2), 0.2+0.6*float64(i%2)
		d.WasWon, d.WasLost, d.Score = i < 10, i >= 36, new(float64(i%3)/2)
	})
	assert.Equal(t, []string{"With the black pieces you erred on 20 moves in 100, against 5 otherwise: 160 errors in 20 games."},
		textsOf(p))
	require.NotNil(t, p.Trend)
	assert.Equal(t, stats.Period{From: "2025-02-01", To: "2025-02-20", Games: 20, Accuracy: 74.75}, p.Trend.Later)
	assert.Equal(t, []stats.Results{{Games: 10, Wins: 3, Draws: 3, Losses: 4}, {Games: 4, Wins: 1, Draws: 1, Losses: 2}},
		[]stats.Results{p.Won, p.Lost})
}

func TestTheDigestOfARealGame(t *testing.T) {
	game := reviewed.ByStockfish(t, `[TimeControl "60+1"] [FEN "r3k3/1p6/8/1N6/8/8/1P3P2/4K3 b - - 0 1"]
		1... b6 {[%clk 0:00:50]} 2. Nc7+ {[%clk 0:00:50]} Kd7 {[%clk 0:00:21]} 3. Nxa8 1-0`, "kibitz")[0]
	black, white := stats.DigestOf(&game.Game, 0, "Black"), stats.DigestOf(&game.Game, 0, "White")
	require.NotEmpty(t, black.Moments)
	assert.Equal(t, stats.Cause{Label: "allows-tactic", Tactic: "fork", Piece: "knight"}, black.Moments[0].Causes[0])
	assert.Contains(t, lists.Map(black.Parts, func(part stats.Tally) string { return part.Name }), "10 to 60 s",
		"30 seconds, with the increment")
	assert.Equal(t, []any{"bullet", 0.0}, []any{black.Speed, *black.Score})
	assert.Equal(t, []string{"fork"}, white.Moments[0].Found)
}

func TestEveryMateCountsAsOneWhateverItsPattern(t *testing.T) {
	p := summed(t, 8, func(i int, d *stats.Digest) {
		d.Moments = []stats.Moment{errorBy(0.5, stats.Cause{Label: "allows-mate", IsMate: true, Tactic: []string{"mate", "fork"}[i/6]})}
	})
	assert.Equal(t, map[string]int{"allows-mate": 8}, p.Causes)
	assert.Equal(t, map[string]int{"mate": 8, "fork": 2}, p.TacticsAllowed)
}
