package tune_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/tune"
)

func TestAScaffoldChangesNothingAndCanBeUncommented(t *testing.T) {
	for _, name := range ruleset.Loader.Names() {
		base, err := ruleset.Builtin(name)
		require.NoError(t, err)
		file := tune.Scaffold("club: juniors", base)
		head, sample, _ := strings.Cut(file, "# badges:")
		uncommented := strings.ReplaceAll(head, "\n  # ", "\n  ") + "badges:" + strings.ReplaceAll(sample, "\n# ", "\n")
		for _, text := range []string{file, uncommented} {
			_, set, err := tune.Apply(text, nil)
			require.NoError(t, err, name)
			assert.Equal(t, "club: juniors", set.Name())
			assert.Equal(t, base.Params(), set.Params(), name)
			assert.Empty(t, set.Notes(), name)
		}
	}
}

func TestASettingIsWrittenIntoTheFile(t *testing.T) {
	const head = "extends: wintrchess\n"
	for file, want := range map[string]string{
		"\nparams:\n  criticalGap: 0.2 # mine\n": "\nparams:\n  criticalGap: 0.3 # mine\n",
		"params:\n  # criticalGap: 0.1\n":        "params:\n  criticalGap: 0.3\n",
		"":                                       "params:\n  criticalGap: 0.3\n",
		"params: {criticalGap: {value: 0.2, max: 0.5}}\n": "params: {criticalGap: {value: 0.3, max: 0.5}}\n",
	} {
		edited, tuned, err := tune.Apply(head+file, []string{"criticalGap=0.3"})
		require.NoError(t, err)
		assert.Equal(t, head+want, edited)
		_, reread, err := tune.Apply(edited, nil)
		require.NoError(t, err)
		assert.Equal(t, tuned.Params(), reread.Params())
	}
}

// The file must say what the returned rules do, also of a param that every rule set has.
func TestEveryParamCanBeSet(t *testing.T) {
	base, err := ruleset.Builtin("sacrifice")
	require.NoError(t, err)
	for _, setting := range []string{"glanceDepth=3", "glanceDepth = 3"} {
		edited, tuned, err := tune.Apply(tune.Scaffold("mine", base), []string{setting})
		require.NoError(t, err)
		_, reread, err := tune.Apply(edited, nil)
		require.NoError(t, err)
		assert.NotEqual(t, base.Params(), tuned.Params(), setting)
		assert.Equal(t, tuned.Params(), reread.Params(), setting)
	}
}

func TestABadSettingLeavesTheFile(t *testing.T) {
	const file = "extends: wintrchess\n"
	edited, _, err := tune.Apply(file, []string{"criticalGap=wide"})
	require.ErrorAs(t, err, new(engine.Faults))
	assert.Equal(t, file, edited)
}
