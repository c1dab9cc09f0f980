package tune_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/tune"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/ruleset"
)

func builtin(t *testing.T, name string) *engine.Rules {
	t.Helper()
	rules, err := ruleset.Builtin(name)
	require.NoError(t, err)
	return rules
}

func valueOf(t *testing.T, d tune.Draft, name string) string {
	t.Helper()
	params := d.Rules.Params()
	at := slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == name })
	require.GreaterOrEqual(t, at, 0, "no param %s in\n%s", name, d.Text)
	return params[at].String()
}

func TestAScaffoldChangesNothingAndCanBeUncommented(t *testing.T) {
	for _, name := range ruleset.Loader.Names() {
		base := builtin(t, name)
		file := tune.Scaffold("club: juniors", base)
		head, sample, _ := strings.Cut(file, "# badges:")
		uncommented := strings.ReplaceAll(head, "\n  # ", "\n  ") + "badges:" + strings.ReplaceAll(sample, "\n# ", "\n")
		for _, text := range []string{file, uncommented} {
			set, err := tune.Parse(text, nil)
			require.NoError(t, err, name)
			assert.Equal(t, "club: juniors", set.Name())
			assert.Equal(t, base.Params(), set.Params(), name)
			assert.Empty(t, set.Notes(), name)
		}
	}
}

func TestASettingIsWrittenIntoTheFile(t *testing.T) {
	const head, unknownFact, notYAML = "extends: wintrchess\n", "badges: [{label: x, when: nope}]\n", "badges:\n  - when: [a,\n"
	for file, want := range map[string]string{
		"":                                       "params:\n  criticalGap: 0.3\n",
		"\nparams:\n  criticalGap: 0.2 # mine\n": "\nparams:\n  criticalGap: 0.3 # mine\n",
		"params:\n  # criticalGap: 0.1  # doc\n": "params:\n  criticalGap: 0.3 # doc\n",
		"params:\n    theory: false\n":           "params:\n    criticalGap: 0.3\n    theory: false\n",
		"params:\n  criticalGap:\n":              "params:\n  criticalGap: 0.3\n",
		"params:\n  criticalGap: 0,2 or so\n":    "params:\n  criticalGap: 0.3\n",

		"params:\n  # criticalGap: 0.1\n  criticalGap: 0.2\n":   "params:\n  # criticalGap: 0.1\n  criticalGap: 0.3\n",
		"params:\n  criticalGap: {max: 0.5, value: 0.2}\n":      "params:\n  criticalGap: {max: 0.5, value: 0.3}\n",
		"params:\n  criticalGap:\n    max: 1\n    value: 0.2\n": "params:\n  criticalGap:\n    max: 1\n    value: 0.3\n",
		"labels:\n  criticalGap: {name: A}\nparams: # of mine\n": "labels:\n  criticalGap: {name: A}\nparams: # of mine\n  " +
			"criticalGap: 0.3\n",
	} {
		for _, fault := range []string{"", unknownFact, notYAML} {
			edited, err := tune.Read(head+fault+file, nil, builtin(t, "wintrchess")).With("criticalGap=0.3")
			require.NoError(t, err, file)
			assert.Equal(t, head+fault+want, edited.Text)
			assert.Equal(t, fault != "", edited.Faults != nil, edited.Text)
			assert.Equal(t, "0.3", valueOf(t, edited, "criticalGap"))
		}
	}
}

func TestAnotherLayoutIsWrittenAnew(t *testing.T) {
	base := builtin(t, "wintrchess")
	for file, want := range map[string]string{
		"extends: wintrchess\nparams: {criticalGap: {value: 0.2, max: 0.5}}\n": "extends: wintrchess\nparams: {criticalGap: {value: " +
			"0.3, max: 0.5}}\n",
		"extends: wintrchess\nparams:\n  criticalGap: {max: 0.5}\n": "extends: wintrchess\nparams:\n  criticalGap: {max: " +
			"0.5, value: 0.3}\n",
	} {
		edited, err := tune.Read(file, nil, base).With("criticalGap=0.3")
		require.NoError(t, err)
		assert.Equal(t, want, edited.Text)

	}
	_, err := tune.Read("extends: wintrchess\nparams: {criticalGap: [", nil, base).With("criticalGap=0.3")
	require.ErrorIs(t, err, tune.ErrNoPlace)
	edited, err := tune.Read(`{"extends": "wintrchess"}`, nil, base).With("criticalGap=0.3")
	require.NoError(t, err)
	assert.Empty(t, edited.Faults)
	assert.Equal(t, "0.3", valueOf(t, edited, "criticalGap"))
}

// One of these is a param that every rule set has, and the text could pass for YAML's own marks.
func TestEveryKindOfParamCanBeSet(t *testing.T) {
	const file = "extends: wintrchess\nparams:\n  greeting: good day # mine\n"
	for _, setting := range []string{"glanceDepth = 3", "theory=false", "bestLoss=0.00001", `greeting=a: "b" # {c}`} {
		edited, err := tune.Read(file, nil, builtin(t, "wintrchess")).With(setting)
		require.NoError(t, err)
		name, value, _ := text.CutSetting(setting)
		assert.Empty(t, edited.Faults)
		assert.Equal(t, value, valueOf(t, edited, name))
		assert.Contains(t, edited.Text, " # mine\n")
	}
}

func TestABadSettingLeavesTheFile(t *testing.T) {
	const file = "extends: wintrchess\n"
	for setting, want := range map[string]string{
		"criticalGap=wide": `"wide" is not a number`,
		"criticalGap=2":    "2 is out of range: it goes from 0 to 1",
		"criticalGab=0.2":  `unknown param "criticalGab" (did you mean "criticalGap"?)`,
	} {
		edited, err := tune.Read(file, nil, builtin(t, "wintrchess")).With(setting)
		require.EqualError(t, err, want)
		assert.Equal(t, file, edited.Text)
	}
}

func TestAFaultyFileKeepsTheParamsThatCanBeRead(t *testing.T) {
	const params = "params:\n  bestLoss: 7\n  criticalGap: 0.25\n  okayLoss: 'open\n"
	for _, file := range []string{params, "extends: nothing\n" + params, "extends: wintrchess\nbadges: [\n" + params} {
		draft := tune.Read(file, nil, builtin(t, "wintrchess"))
		assert.NotEmpty(t, draft.Faults)
		assert.Equal(t, "0.25", valueOf(t, draft, "criticalGap"))
		assert.Equal(t, "0.01", valueOf(t, draft, "bestLoss"))
	}
	assert.NotEmpty(t, tune.Read("", nil, builtin(t, "wintrchess")).Faults)
}

func TestEverythingThatIsOfferedCanBeNamed(t *testing.T) {
	glossary := tune.NewGlossary(engine.Reference())
	assert.Contains(t, glossary.Names, engine.Entry{Name: "move.isCheck", Type: "boolean", Doc: "The move gives check."})
	assert.Contains(t, glossary.Fields["move"], engine.Entry{Name: "isCheck", Type: "boolean", Doc: "The move gives check."})

	rules, err := tune.Parse("extends: lichess\nlet: {mine: {doc: my own, value: 1}}\nfunctions: {twice: {params: {x: number}, value: "+
		"2 * x}}\n"+
		"motifs: [{label: odd, when: twice(mine) > 1}]", nil)
	require.NoError(t, err)
	assert.Subset(t, rules.Definitions(), []engine.Entry{{Name: "mine", Type: "let", Doc: "my own"}, {Name: "twice(x)", Type: "function"}})
	for fact, kind := range map[string]string{"lastOwn": "move", "score.before": "score", "line.top": "line", "after": "board"} {
		require.NotEmpty(t, glossary.Fields[kind])
		for _, field := range glossary.Fields[kind] {
			_, err := rules.Compile(fact + "." + field.Name)
			assert.NoError(t, err)
		}
	}
}
