package mutation_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/rules"
)

var mutatesAll = flag.Bool("all", false, "also mutate the rule sets that share the default's causes, which takes minutes")

// TestTheGalleryHoldsTheBuiltinRules keeps the figure of docs/gallery.md, and its list of exceptions.
func TestTheGalleryHoldsTheBuiltinRules(t *testing.T) {
	if testing.Short() {
		t.Skip("it judges the whole gallery many times")
	}
	data, err := os.ReadFile("../../../golden/unnoticed.yaml")
	require.NoError(t, err)
	var groups []struct {
		Why     string
		Mutants []string
	}
	require.NoError(t, yaml.Unmarshal(data, &groups))
	stillUnnoticed := map[string]bool{}
	for _, group := range groups {
		require.NotEmpty(t, group.Why)
		for _, mutant := range group.Mutants {
			stillUnnoticed[mutant] = false
		}
	}
	gallery, err := golden.Builtin()
	require.NoError(t, err)
	for _, name := range ruleset.Loader.Names() {
		set, err := ruleset.Builtin(name)
		require.NoError(t, err)
		if !*mutatesAll && name != rules.Default && len(set.Causes()) > 0 {
			continue
		}
		s, err := mutation.New(t.Context(), gallery, set)
		require.NoError(t, err)
		unnoticed, all, err := s.Mutate(t.Context())
		require.NoError(t, err)
		assert.LessOrEqual(t, 100*len(unnoticed), 5*all, "%s: the gallery misses %d of %d mutants, which is over 5%%", name,
			len(unnoticed), all)
		for _, m := range unnoticed {
			if _, explained := stillUnnoticed[m.String()]; !explained {
				t.Errorf("%s: add a fixture that notices this, or explain it in golden/unnoticed.yaml: %s", name, m)
			}
			stillUnnoticed[m.String()] = true
		}
	}
	for mutant, unnoticed := range stillUnnoticed {
		assert.True(t, unnoticed || !*mutatesAll, "take this out of golden/unnoticed.yaml: %s", mutant)
	}
}

// A mutant is compared with the watched rules, so those must judge as the plain ones do.
func TestWatchingChangesNoVerdict(t *testing.T) {
	if testing.Short() {
		t.Skip("it judges the whole gallery many times")
	}
	gallery, err := golden.Builtin()
	require.NoError(t, err)
	sets, err := ruleset.Load([]string{"chesskit", "lichess", "wintrchess", "../../../docs/examples/kibitz-de.yaml"}, nil)
	require.NoError(t, err)
	for _, set := range sets {
		for _, fixture := range gallery.Fixtures {
			game, evidence, options := fixture.Setting()
			plain, err := set.Review(t.Context(), game, evidence, options)
			require.NoError(t, err)
			options.Trial = &engine.Trial{}
			watched, err := set.Review(t.Context(), game, evidence, options)
			require.NoError(t, err)
			assert.Equal(t, golden.EntriesOf(plain), golden.EntriesOf(watched), "%s, %s", set.Name(), fixture.ID)
		}
	}
}
