package ruleset_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/ruleset"
)

func valueOf(set *engine.Rules, name string) string {
	for _, param := range set.Params() {
		if param.Name == name {
			return param.String()
		}
	}
	return ""
}

func TestABuiltinIsLoadedOnce(t *testing.T) {
	first, err := ruleset.Builtin("lichess")
	require.NoError(t, err)
	second, _ := ruleset.Builtin("lichess")
	assert.Same(t, first, second)

	_, err = ruleset.Builtin("liches")
	assert.EqualError(t, err, `there is no built-in rule set "liches" (did you mean "lichess"?)`)
	assert.False(t, ruleset.IsBuiltin("labels"), "a pack is no rule set")
}

func TestEachRuleSetTakesItsOwnSettings(t *testing.T) {
	names := []string{"lichess", "wintrchess"}
	sets, err := ruleset.Load(names, []string{"criticalGap=0.25", "inaccuracyDrop=0.07"})
	require.NoError(t, err)
	assert.Equal(t, "0.07", valueOf(sets[0], "inaccuracyDrop"))
	assert.Equal(t, "0.25", valueOf(sets[1], "criticalGap"))

	_, err = ruleset.Load(names, []string{"nobodyHasIt=1"})
	assert.ErrorContains(t, err, "nobodyHasIt")
}

func TestTheFaultsOfAllFilesAreReported(t *testing.T) {
	_, err := ruleset.Load([]string{"one.yaml", "lichess", "two.yaml"}, nil)
	var faults engine.Faults
	require.ErrorAs(t, err, &faults)
	require.Len(t, faults, 2)
	assert.Equal(t, []string{"one.yaml", "two.yaml"}, []string{faults[0].File, faults[1].File})
}

func TestSweep(t *testing.T) {
	base, err := ruleset.Builtin("wintrchess")
	require.NoError(t, err)
	before := valueOf(base, "criticalGap")
	settings, sets, err := ruleset.Sweep(base, "criticalGap=0.1:0.3:0.1")
	require.NoError(t, err)
	assert.Equal(t, []string{"criticalGap=0.1", "criticalGap=0.2", "criticalGap=0.3"}, settings)
	assert.Equal(t, "0.3", valueOf(sets[2], "criticalGap"))
	assert.Equal(t, before, valueOf(base, "criticalGap"))

	for sweep, want := range map[string]string{
		"criticalGap=0,1:0,3:0,1": "has a decimal comma",
		"criticalGap=0.3:0.1:0.1": "rising in at most 200 steps",
		"criticalGap=0:1:0":       "rising in at most 200 steps",
		"criticalGap=0:1:0.001":   "rising in at most 200 steps",
		"criticalGap=0:NaN:1":     "rising in at most 200 steps",
		"criticalGap":             "write param=from:to:step",
		"criticalGapp=0:1:1":      `did you mean "criticalGap"?`,
	} {
		_, _, err := ruleset.Sweep(base, sweep)
		assert.ErrorContains(t, err, want, sweep)
	}
}
