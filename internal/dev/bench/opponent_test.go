package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	rated "github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/player/play"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human"
)

// choicesNear returns some of the moves that players within 150 points of a rating made after the opening.
func choicesNear(games []rated.Game, rating, most int) (choices []rated.Choice) {
	const band, stride = 150, 3
	for _, game := range games {
		for ply, c := range game.Choices(human.Memory) {
			if ply >= rated.OpeningPlies && ply%stride == 0 && max(c.Rating-rating, rating-c.Rating) <= band {
				choices = append(choices, c)
			}
		}
		if len(choices) >= most {
			return choices[:most]
		}
	}
	return choices
}

// BenchmarkOpponent puts the rated opponent of Play in the place of people with its rating, and
// compares the expected points that each loses with a move.
func BenchmarkOpponent(b *testing.B) {
	const positions, depth, curve = 1500, 8, 0.0035
	parts, err := rated.Read(testenv.Shared(b, "corpus/players.pgn.gz"))
	require.NoError(b, err)
	reviewer := kibitz.New(kibitz.Config{})
	defer reviewer.Close()
	_, evidence, err := reviewer.Evidence(b.Context())
	require.NoError(b, err)
	points := func(past predicates.Line, move predicates.Move) float64 {
		after, err := play.Glance(b.Context(), evidence, past, move, depth)
		require.NoError(b, err)
		return 1 / (1 + math.Exp(-curve*float64(after.Score)))
	}
	halves(b, func(b *testing.B, heldBack bool) {
		b.Helper()
		for _, rating := range []int{1000, 1400, 1800, 2200} {
			random := rand.New(rand.NewPCG(1, uint64(rating)))
			choices := choicesNear(parts[map[bool]rated.Part{false: rated.Validation, true: rated.HeldBack}[heldBack]], rating, positions)
			var byPeople, byOpponent float64
			for _, c := range choices {
				first, err := play.Reply(b.Context(), evidence, c.Past, depth)
				require.NoError(b, err)
				reply, err := play.RatedReply(b.Context(), evidence, c.Past, rating, random.Float64)
				require.NoError(b, err)
				best := points(c.Past, first)
				byPeople += max(0, best-points(c.Past, c.Played))
				byOpponent += max(0, best-points(c.Past, reply))
			}
			n := float64(len(choices))
			fmt.Printf("rated %d, %4.0f moves: people lose %.3f, the opponent %.3f\n", rating, n, byPeople/n, byOpponent/n)
		}
	})
}
