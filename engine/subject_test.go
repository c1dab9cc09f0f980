package engine_test

import (
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

func TestAProgramsOwnFactsCanSearchAndItsPredicatesTakeSeveralArguments(t *testing.T) {
	vocabulary, err := engine.Vocabulary{}.With(
		engine.Fact("site.lands", "the square reached",
			func(s engine.Subject) (chess.Square, error) { return s.Move().To, s.Context().Err() }),
		engine.Fact("site.best", "the best score", func(s engine.Subject) (engine.Score, error) {
			score, _, err := s.Search(engine.ProbeTop)
			return score, err
		}),
		engine.Fact("site.second", "the second-best score", func(s engine.Subject) (engine.Score, error) {
			score, _, err := s.Search(engine.ProbeSecond)
			return score, err
		}),
		engine.Predicate2("minus", "A difference.", func(a, b int) (int, error) { return a - b, nil }),
		engine.Predicate3("pick", "One of two texts.",
			func(first bool, a, b string) (string, error) { return map[bool]string{true: a, false: b}[first], nil }),
	)
	require.NoError(t, err)
	rules, err := engine.Loader{Vocabulary: vocabulary}.Parse("site.yaml", []byte(`
badges: [{label: far, when: site.second.cp < 0}]
grades: [{label: ok, reason: "{{ site.lands }} {{ minus(site.best.cp, 5) }} {{ pick(false, 'a', 'b') }}"}]`))
	require.NoError(t, err)
	line, err := predicates.ParseLine("", "e4")
	require.NoError(t, err)
	v, err := rules.Judge(t.Context(), engine.Game{Line: line}, 0, engine.Recorded{engine.ProbeTop: {Score: 30, Moves: []string{"d4"}}},
		engine.Options{})
	require.NoError(t, err)
	assert.Equal(t, "e4 25 b", v.Reason)
	assert.Equal(t, []engine.Gap{{Label: "far", Why: `the "second" search is not in the evidence`}}, v.Gaps)
}
