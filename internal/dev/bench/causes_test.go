package bench

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// BenchmarkCauses measures how often an error gets a cause. The causes were tuned on the
// first 300 games of the corpus, and on the tuning half of its puzzles.
func BenchmarkCauses(b *testing.B) {
	config := kibitz.Config{Engine: testenv.Program(b, "stockfish")}
	b.Run("puzzles/tuning", func(b *testing.B) { measureBlunders(b, config, puzzles(b, false)) })
	b.Run("puzzles/held-back", func(b *testing.B) { measureBlunders(b, config, puzzles(b, true)) })
	b.Run("games", func(b *testing.B) {
		var grave, slight share
		games := review(b, config, kibitz.Options{}, "kibitz", every(corpus(b, "lichess.pgn"), 304, 8))
		for _, game := range games {
			for _, v := range game.Reviews[0].Verdicts {
				switch v.Grade {
				case "mistake", "blunder":
					grave.add(len(v.Causes) > 0)
				case "inaccuracy":
					slight.add(len(v.Causes) > 0)
				}
			}
		}
		b.ReportMetric(float64(len(games)), "games")
		b.ReportMetric(grave.of, "errors")
		b.ReportMetric(100*grave.value(), "%errors-explained")
		b.ReportMetric(slight.of, "inaccuracies")
		b.ReportMetric(100*slight.value(), "%inaccuracies-explained")
	})
}

// measureBlunders judges the move that opens a puzzle, for some puzzles of each common tactic.
func measureBlunders(b *testing.B, config kibitz.Config, half []puzzle) {
	b.Helper()
	const each = 20
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	var all share
	for _, name := range []tactics.Name{
		"fork", "pin", "skewer", "discovered-attack", "hanging-piece", "trapped-piece", "deflection", "attraction", "back-rank",
		"removes-defender",
	} {
		var named share
		for _, p := range slices.DeleteFunc(slices.Clone(half),
			func(p puzzle) bool { return !slices.Contains(p.themes, name.Theme()) })[:each] {
			v, err := reviewer.Classify(b.Context(), kibitz.Options{}, p.blunder.Start.FEN(), p.blunder.String())
			require.NoError(b, err)
			hit := slices.ContainsFunc(v.Causes, func(c engine.Cause) bool {
				return c.Tactic != "mate" && slices.Contains(p.themes, tactics.Name(c.Tactic).Theme())
			})
			named.add(hit)
			all.add(hit)
		}
		b.ReportMetric(100*named.value(), "%"+string(name))
	}
	b.ReportMetric(100*all.value(), "%named")
}
