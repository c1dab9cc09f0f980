package bench

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	own "github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// BenchmarkPuzzles measures the puzzles that are made from games, and the estimate of their rating.
func BenchmarkPuzzles(b *testing.B) {
	set, err := ruleset.Loader.LoadUsing(own.Pack, "kibitz")
	require.NoError(b, err)
	config, options := kibitz.Config{Engine: testenv.Program(b, "stockfish")}, kibitz.Options{Rules: []*engine.Rules{set}}
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	maker, err := own.NewMaker(reviewer, options)
	require.NoError(b, err)

	b.Run("rating", func(b *testing.B) {
		const sample, average = 5000, 1530 // the second is that of the tuning half
		var off, offByAverage float64
		for _, p := range slices.DeleteFunc(puzzles(b, true), func(p puzzle) bool { return p.rating == 0 })[:sample] {
			rating, err := maker.Rate(b.Context(), p.blunder, p.solution)
			require.NoError(b, err)
			off, offByAverage = off+math.Abs(float64(rating-p.rating)), offByAverage+math.Abs(float64(average-p.rating))
		}
		b.ReportMetric(off/sample, "mean-error")
		b.ReportMetric(offByAverage/sample, "error-of-a-constant")
	})

	b.Run("games", func(b *testing.B) {
		const sample, twoPliesDeeper = 16, 18
		firstChoice, err := set.Compile("line.top.steps[0].uci")
		require.NoError(b, err)
		amateurs := slices.DeleteFunc(every(corpus(b, "lichess.pgn"), 304, 10),
			func(g *kibitz.Game) bool { return max(g.WhiteRating, g.BlackRating) >= 2000 })
		games := review(b, config, kibitz.Options{}, "kibitz", amateurs[:min(sample, len(amateurs))])
		var holds share
		for _, game := range games {
			made, err := maker.From(b.Context(), game, "White", "Black")
			require.NoError(b, err)
			for _, p := range made {
				line, err := p.Line()
				require.NoError(b, err)
				deeper, _, err := reviewer.Eval(b.Context(), kibitz.Options{Depth: twoPliesDeeper}, firstChoice,
					engine.Question{Game: engine.Game{Line: line.First(1)}})
				require.NoError(b, err)
				holds.add(slices.Equal(deeper, json.RawMessage(strconv.Quote(p.Moves[1]))))
			}
		}
		b.ReportMetric(float64(len(games)), "games")
		b.ReportMetric(holds.of, "puzzles")
		b.ReportMetric(100*holds.value(), "%hold")
	})
}
