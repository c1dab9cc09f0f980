//go:build unix

package bench

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// BenchmarkVersions compares the default rule set's verdicts on two versions of Stockfish.
func BenchmarkVersions(b *testing.B) {
	engines := []string{testenv.Program(b, "stockfish"), testenv.SecondEngine(b)}
	for name, games := range map[string][]*kibitz.Game{"famous": famous(b), "online": heldBackGames(b)[:10]} {
		b.Run(name, func(b *testing.B) {
			var outcomes [2]outcome
			for i, command := range engines {
				config := kibitz.Config{Engine: command, NoCache: keptFolder() == "", Cache: filepath.Join(keptFolder(), "versions.db")}
				reviewed := review(b, config, kibitz.Options{}, "kibitz", games)
				for _, game := range reviewed {
					for _, v := range game.Reviews[0].Verdicts {
						outcomes[i].moves = append(outcomes[i].moves, judged{Grade: v.Grade, Badge: v.Badge})
					}
				}
				if name == "famous" {
					b.ReportMetric(holdFamousVerdicts(b, reviewed), []string{"first", "second"}[i]+"-documented-held")
				}
			}
			reportAgreement(b, outcomes[0], outcomes[1])
		})
	}
}

// holdFamousVerdicts checks the moves of some reviewed games that the gallery documents, and
// returns how many hold.
func holdFamousVerdicts(b *testing.B, games []*kibitz.Game) float64 {
	b.Helper()
	gallery, err := golden.Builtin()
	require.NoError(b, err)
	run, err := gallery.Run(b.Context(), games[0].Reviews[0].Rules)
	require.NoError(b, err)
	for i, c := range run.Cases {
		run.Cases[i].Verdict = nil
		if game, _, _ := c.Fixture.Setting(); strings.HasPrefix(c.Fixture.ID, "famous/") && len(c.Fixture.Moves) == 1 {
			run.Cases[i].Verdict = verdictOnLastMove(games, game)
		}
	}
	run.Cases = slices.DeleteFunc(run.Cases, func(c golden.Case) bool { return c.Verdict == nil })
	tally, err := run.CheckDocumented(b.Context())
	require.NoError(b, err)
	assert.Empty(b, tally.Failures, games[0].Engine)
	b.ReportMetric(float64(tally.Documented), "documented")
	return float64(tally.Agreed)
}

// verdictOnLastMove finds the last move of an excerpt in some reviewed games, or returns nil.
func verdictOnLastMove(games []*kibitz.Game, excerpt engine.Game) *engine.Verdict {
	last := len(excerpt.Moves) - 1
	board := excerpt.First(last).End()
	for _, game := range games {
		for ply, move := range game.Moves {
			if move == excerpt.Moves[last] && game.First(ply).End().Repeats(board) {
				return &game.Reviews[0].Verdicts[ply]
			}
		}
	}
	return nil
}
