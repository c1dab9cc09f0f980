package acceptance

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

func famousGame(t *testing.T, id string) *kibitz.Game {
	t.Helper()
	for game, err := range kibitz.Games(kibitz.Input{Reader: strings.NewReader(fixtures.FamousGames)}) {
		require.NoError(t, err)
		if game.Tags["GalleryId"] == id {
			return game
		}
	}
	require.FailNow(t, "there is no such famous game", id)
	return nil
}

// reviewed returns a reviewed copy of a game.
func reviewedCopy(t *testing.T, config kibitz.Config, options kibitz.Options, game *kibitz.Game) *kibitz.Game {
	t.Helper()
	reviewer, game := kibitz.New(config), new(*game)
	defer reviewer.Close()
	require.NoError(t, reviewer.ReviewGame(t.Context(), options, game))
	return game
}

func withNewCache(t *testing.T, config kibitz.Config) kibitz.Config {
	t.Helper()
	config.NoCache, config.Cache = false, filepath.Join(t.TempDir(), "cache.db")
	return config
}

// The game is two stretches long, and some of its moves climb the whole ladder.
func TestAKeptHashLeavesNoTraceInTheOutput(t *testing.T) {
	game, quick, config := famousGame(t, "rotlewi"), kibitz.Options{Effort: kibitz.Quick, Depth: 10}, stockfish(t)
	config.Jobs = 1
	plain := reviewedCopy(t, config, quick, game)
	want := plain.Reviews[0].Verdicts
	config.Jobs = 3
	warm := withNewCache(t, config)

	t.Run("more jobs", func(t *testing.T) {
		got := reviewedCopy(t, warm, quick, game)
		assert.Equal(t, want, got.Reviews[0].Verdicts)
		assert.Equal(t, plain.Nodes, got.Nodes)
	})
	t.Run("a warm cache", func(t *testing.T) {
		got := reviewedCopy(t, warm, quick, game)
		assert.Equal(t, want, got.Reviews[0].Verdicts)
		assert.Zero(t, got.Nodes)
	})
	t.Run("a tweak that needs no new evidence", func(t *testing.T) {
		set, err := kibitz.LoadRules("kibitz", "excellentLoss=0.04", "accuracyDecay=9")
		require.NoError(t, err)
		got := reviewedCopy(t, warm, kibitz.Options{Effort: kibitz.Quick, Depth: 10, Rules: []*engine.Rules{set}}, game)
		assert.NotEqual(t, plain.Reviews[0].White.Accuracy, got.Reviews[0].White.Accuracy)
		assert.Zero(t, got.Nodes)
	})
	t.Run("merged shards", func(t *testing.T) {
		merged := withNewCache(t, config)
		reviewedCopy(t, merged, quick, famousGame(t, "opera"))
		cache, err := analysis.OpenCache(t.Context(), merged.Cache)
		require.NoError(t, err)
		_, err = cache.Merge(t.Context(), warm.Cache)
		require.NoError(t, err)
		require.NoError(t, cache.Close())
		got := reviewedCopy(t, merged, quick, game)
		assert.Equal(t, want, got.Reviews[0].Verdicts)
		assert.Zero(t, got.Nodes)
	})
	t.Run("a cache of searches without hindsight", func(t *testing.T) {
		other := withNewCache(t, config)
		reviewedCopy(t, other, kibitz.Options{Effort: kibitz.Quick, Depth: 10, Live: true}, game)
		assert.Equal(t, want, reviewedCopy(t, other, quick, game).Reviews[0].Verdicts)
	})
	t.Run("an interrupted run", func(t *testing.T) {
		partial, interrupted := withNewCache(t, config), quick
		partial.Jobs = 1
		ctx, interrupt := context.WithCancel(t.Context())
		var judged atomic.Int32
		interrupted.Progress = func() {
			if judged.Add(1) == 1 {
				interrupt()
			}
		}
		reviewer := kibitz.New(partial)
		require.ErrorIs(t, reviewer.ReviewGame(ctx, interrupted, new(*game)), context.Canceled)
		reviewer.Close()
		got := reviewedCopy(t, partial, quick, game)
		assert.Equal(t, want, got.Reviews[0].Verdicts)
		assert.Positive(t, got.Nodes)
		assert.Less(t, got.Nodes, plain.Nodes)
	})
}

func TestLiveVerdictsUseNoHindsight(t *testing.T) {
	game, options := famousGame(t, "thomas"), kibitz.Options{Effort: kibitz.Quick, Depth: 10, Live: true}
	reviewer := kibitz.New(stockfish(t))
	defer reviewer.Close()
	require.NoError(t, reviewer.ReviewGame(t.Context(), options, game))
	live, err := reviewer.Follow(t.Context(), options, "")
	require.NoError(t, err)
	for _, want := range game.Reviews[0].Verdicts {
		got, err := live.Play(t.Context(), want.SAN)
		require.NoError(t, err)
		got.Cost = want.Cost // in a game it is measured from the verdict before
		assert.Equal(t, want, *got)
	}
}

func TestAMateIsCarriedBackAndPlayedOut(t *testing.T) {
	puzzle, err := os.ReadFile(testenv.Shared(t, "cases/queen-offer-book-puzzle.pgn"))
	require.NoError(t, err)
	verdicts := review(t, stockfish(t), kibitz.Options{}, string(puzzle))[0].Reviews[0].Verdicts
	assert.Equal(t, 4, forcedMovesKeepTheScore(t, verdicts))
	for _, v := range verdicts {
		assert.True(t, strings.HasSuffix(v.Best.String(), "#"), "%s: %s", v.SAN, v.Best)
	}
}

func TestNoForcedMoveChangesTheScore(t *testing.T) {
	game := famousGame(t, "torre") // a windmill
	for _, options := range []kibitz.Options{{Depth: 9}, {Depth: 9, Live: true}, {Depth: 6, Exhaustive: true}} {
		assert.Positive(t, forcedMovesKeepTheScore(t, reviewedCopy(t, stockfish(t), options, game).Reviews[0].Verdicts))
	}
}

// forcedMovesKeepTheScore returns how many there are.
func forcedMovesKeepTheScore(t *testing.T, verdicts []engine.Verdict) (forced int) {
	t.Helper()
	for i, v := range verdicts {
		if v.Grade == "forced" {
			forced++
			assert.Equal(t, verdicts[i-1].Eval, v.Eval, "ply %d, %s", v.Ply, v.SAN)
		}
	}
	return forced
}
