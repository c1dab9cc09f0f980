package acceptance

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
)

// telling returns rules whose reason for every move is a template.
func telling(t *testing.T, template string) []*engine.Rules {
	t.Helper()
	set, err := engine.Loader{}.Parse("tell.yaml", []byte("grades:\n  - label: told\n    reason: '"+template+"'"))
	require.NoError(t, err)
	return []*engine.Rules{set}
}

func TestTakingBackLeavesNoTrace(t *testing.T) {
	live, err := storeOnly(t, level).
		Follow(t.Context(), kibitz.Options{Rules: telling(t, "{{ clock.left ?? -1 }} left, rated {{ rating.mover }}.")}, "", "e4")
	require.NoError(t, err)
	live.Tags["WhiteElo"], live.Tags["BlackElo"] = "900", "1100"
	v, err := live.PlayTimed(t.Context(), "e5", time.Minute)
	require.NoError(t, err)
	assert.Equal(t, "60 left, rated 1100.", v.Reason)
	before, err := live.Review(t.Context())
	require.NoError(t, err)

	require.True(t, live.TakeBack())
	_, err = live.PlayTimed(t.Context(), "Ke7", time.Second)
	require.ErrorContains(t, err, "illegal")
	v, err = live.Play(t.Context(), "c5")
	require.NoError(t, err)
	assert.Equal(t, 2, v.Ply)
	assert.Equal(t, "-1 left, rated 1100.", v.Reason)

	after, err := live.Review(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "e4 c5", after.String())
	assert.Empty(t, after.Clocks)
	assert.Equal(t, "e4 e5", before.String(), "an earlier review keeps its moves")
	assert.Equal(t, map[int]time.Duration{1: time.Minute}, before.Clocks)

	assert.Equal(t, []bool{true, true, false}, []bool{live.TakeBack(), live.TakeBack(), live.TakeBack()})
	empty, err := live.Review(t.Context())
	require.NoError(t, err)
	assert.Empty(t, empty.Reviews[0].Verdicts)
}

func TestClassifyLastJudgesByEveryRuleSet(t *testing.T) {
	reviewer, game := storeOnly(t, level), newGame(t, "e4 e5 Qh5").Game
	game.WhiteRating, game.Clocks = 800, map[int]time.Duration{0: time.Minute, 2: 45 * time.Second}
	options := kibitz.Options{Rules: append(telling(t, "Rated {{ rating.mover }}."), telling(t, "Spent {{ clock.spent }}.")...)}
	verdicts, err := reviewer.ClassifyLast(t.Context(), options, game)
	require.NoError(t, err)
	require.Len(t, verdicts, 2)
	assert.Equal(t, []string{"Rated 800.", "Spent 15."}, []string{verdicts[0].Reason, verdicts[1].Reason})

	_, err = reviewer.ClassifyLast(t.Context(), options, engine.Game{})
	assert.Error(t, err)
}

func TestAGameCanGrowAndBeReviewedAgain(t *testing.T) {
	reviewer, game := storeOnly(t, level), newGame(t, "f3 e5 g4")
	options := kibitz.Options{Rules: telling(t, "Rated {{ rating.mover ?? 0 }}.")}
	game.Tags["WhiteElo"] = "900"
	require.NoError(t, reviewer.ReviewGame(t.Context(), options, game))
	assert.Equal(t, "*", game.Result)
	assert.Equal(t, "Rated 900.", game.Reviews[0].Verdicts[0].Reason)

	var err error
	game.Line, err = game.Then("Qh4#")
	require.NoError(t, err)
	require.NoError(t, reviewer.ReviewGame(t.Context(), options, game))
	require.Len(t, game.Reviews, 1)
	assert.Len(t, game.Reviews[0].Verdicts, 4)
	assert.Equal(t, "0-1", game.Result)
}
