package fit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/fit"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/record"
)

const house = `
name: house
params:
  bad: {value: 100, min: 0, max: 1000}
  slope: {value: 0.1, min: 0, max: 1}
  strict: false
  idle: 7
  word: oops
labels: {slip: {nag: 2}}
grades:
  - {label: slip, when: 'move.side == "black" and (strict or -score.after.cp >= bad + 0 * idle)', reason: "{{ word }}"}
  - {label: fine}
accuracy: {move: 100 - slope * abs(score.after.cp)}`

// game is 1.e4 e5, which leaves Black so many centipawns down.
func game(tags, mark string, cp int) string {
	return fmt.Sprintf("[Event \"?\"]\n%s\n\n1. e4 {[%%eval 0]} e5%s {[%%eval %.2f]} *\n\n", tags, mark, float64(cp)/100)
}

func run(t *testing.T, params string, games ...string) (*fit.Result, error) {
	t.Helper()
	plan, err := fit.New(reviewed.Rules(t, house), strings.Fields(params), 3)
	if err != nil {
		return nil, err
	}
	reviewer := kibitz.New(kibitz.Config{})
	return plan.Run(len(games), func(set *engine.Rules, take func(int, *record.Game)) error {
		input := kibitz.Input{Reader: strings.NewReader(strings.Join(games, ""))}
		for g, err := range reviewer.Review(t.Context(), kibitz.Options{Rules: []*engine.Rules{set}, NoEngine: true}, input) {
			require.NoError(t, err)
			written, err := g.AsRecord()
			require.NoError(t, err)
			take(g.Index-1, &written.Game)
		}
		return nil
	})
}

func TestAThresholdIsFoundAndAnIdleParamStays(t *testing.T) {
	r, err := run(t, "bad idle", game("", "", 150), game("", "", 150), game("", "", 160), game("", "?", 190), game("", "?", 200),
		game("", "?", 210))
	require.NoError(t, err)
	assert.Equal(t, []fit.Change{{"bad", 100.0, 175.0, []any{175.0, 175.0, 175.0}}, {"idle", 7.0, 7.0, []any{7.0, 7.0, 7.0}}}, r.Params)
	assert.Equal(t, `# Fitted to 6 games, and cross-validated in 3 folds.
#
# In points  Cases  Before  Fitted  Cross-validated
# F1 of ?    3      66.7    100.0   100.0
format: 1
extends: 'odd: name.yaml'
params:
  bad: 175  # was 100; by fold 175, 175, 175
  idle: 7  # was 7; by fold 7, 7, 7
  word: "true"
`, r.File("odd: name.yaml", []engine.Param{{Name: "bad", Value: 100.0}, {Name: "word", Value: "true"}}))
}

func TestCrossValidationShowsUpAFitToOneGame(t *testing.T) {
	r, err := run(t, "bad=50:100:10", game("", "?", 300), game("", "?", 70), game("", "", 10))
	require.NoError(t, err)
	assert.Equal(t, []any{70.0, 100.0, 70.0}, r.Params[0].ByFold, "without the second game there is no cause to move")
	assert.Equal(t, []float64{100, r.Figures[0].Before}, []float64{r.Figures[0].Fitted, r.Figures[0].CrossValidated})
	assert.False(t, r.Helps)
	assert.Contains(t, r.File("kibitz", nil), "the fit did no better")
}

func TestAccuracyAndAFlagAreFitted(t *testing.T) {
	r, err := run(t, "slope strict", game(`[BlackAccuracy "79.5"]`, "?", 50), game(`[BlackAccuracy "91.8"]`, "?", 20))
	require.NoError(t, err)
	assert.InDelta(t, 0.41, r.Params[0].Value, 0.005)
	assert.Equal(t, []any{true, 2, true}, []any{r.Params[1].Value, r.Folds, r.Helps})
	assert.InDelta(t, 10.85, r.Figures[1].Before, 1e-9)
}

func TestWhatCannotBeFitted(t *testing.T) {
	two := []string{game("", "?", 50), game("", "", 20)}
	for _, c := range []struct {
		params string
		games  []string
		want   string
	}{
		{"", two, "--fit needs the name of a param"},
		{"slop", two, `--fit: house has no param "slop" (did you mean "slope"?)`},
		{"bad bad=1:2:1", two, "--fit names bad twice"},
		{"word", two, "--fit word: it is a text, and only a number or a flag can be fitted"},
		{"glanceDepth", two, "--fit glanceDepth: give it a value to start from, with --set"},
		{"bad=5", two, "--fit bad=5: write param=from:to:step, rising in at most 200 steps"},
		{"slope=0:2:1", two, "--fit slope=0:2:1: slope cannot be 2"},
		{"bad", two[:1], "--fit needs at least 2 games to cross-validate, and has 1 game"},
		{"bad", []string{two[1], two[1]}, "there is nothing to fit to: the games have no mark that house gives, and no accuracy tag " +
			"that it has a figure for"},
	} {
		_, err := run(t, c.params, c.games...)
		assert.EqualError(t, err, c.want)
	}
}
