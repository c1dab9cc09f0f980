package golden_test

import (
	"flag"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/rules"
)

var (
	update = flag.Bool("update", false, "accept the current verdicts as golden")
	loader = engine.Loader{Builtins: rules.FS}
)

func builtin(t *testing.T) *golden.Gallery {
	t.Helper()
	gallery, err := golden.Builtin()
	require.NoError(t, err)
	return gallery
}

func run(t *testing.T, gallery *golden.Gallery, name string, settings ...string) *golden.Run {
	t.Helper()
	set, err := loader.Load(name, settings...)
	require.NoError(t, err)
	r, err := gallery.Run(t.Context(), set)
	require.NoError(t, err)
	return r
}

func changes(t *testing.T, gallery *golden.Gallery, r *golden.Run) []golden.Change {
	t.Helper()
	accepted, err := gallery.Accepted(r.Rules.Name())
	require.NoError(t, err)
	return r.Against(accepted)
}

func TestBuiltinRuleSets(t *testing.T) {
	for _, name := range loader.Names() {
		t.Run(name, func(t *testing.T) {
			r := run(t, builtin(t), name)
			if *update {
				require.NoError(t, os.WriteFile(golden.FileName(name), r.File(), 0o600))
			} else {
				for _, c := range changes(t, builtin(t), r) {
					t.Errorf("%s\n- %s\n+ %s\n%s\nTo accept it: go test ./golden -update", c.Name, c.Old, c.New, strings.Join(c.Why, "\n"))
				}
			}
			tally, err := r.CheckDocumented(t.Context())
			require.NoError(t, err)
			assert.Empty(t, tally.Failures)
		})
	}
}

func TestTheSourcesCasesAreAllThere(t *testing.T) {
	for name, want := range map[string][2]int{
		"lobbychess": {41 + 12, 6}, // 41 positions, and the 12 plies of three sequences
		"wintrchess": {7, 1},
		"sacrifice":  {12, 0},
	} {
		tally, err := run(t, builtin(t), name).CheckDocumented(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, [2]int{tally.Documented, len(tally.Known)}, name)
	}
}

func TestAMovedVerdictNamesTheConditionThatFlipped(t *testing.T) {
	tweaked := run(t, builtin(t), "wintrchess", "criticalGap=0.2")
	assert.NotEmpty(t, changes(t, builtin(t), tweaked))
	moved := tweaked.MovedFrom(run(t, builtin(t), "wintrchess"))
	require.NotEmpty(t, moved)
	assert.Contains(t, strings.Join(moved[0].Why, "\n"), "criticalGap")
}

func TestEachMotifHasHitsAndNearMisses(t *testing.T) {
	hits, misses := map[string][]string{}, map[string][]string{}
	for _, fixture := range builtin(t).Fixtures {
		for _, d := range fixture.Moves[0].Documented {
			for _, motif := range d.With {
				if d.Disagreement == "" && !slices.Contains(hits[motif], fixture.FEN) {
					hits[motif] = append(hits[motif], fixture.FEN)
				}
			}
			for _, motif := range d.Without {
				misses[motif] = append(misses[motif], fixture.FEN)
			}
		}
	}
	set, err := loader.Load(rules.Default)
	require.NoError(t, err)
	require.NotEmpty(t, set.Motifs())
	for _, motif := range set.Motifs() {
		assert.GreaterOrEqual(t, len(hits[motif.ID]), 3, motif.ID)
		assert.GreaterOrEqual(t, len(misses[motif.ID]), 3, "near misses of "+motif.ID)
	}
}

func marshall(t *testing.T) string {
	t.Helper()
	data, err := fs.ReadFile(fixtures.Gallery, "famous/wintr-levitsky-marshall.yaml")
	require.NoError(t, err)
	return string(data)
}

func open(fixture string) (*golden.Gallery, error) {
	return golden.Open(fstest.MapFS{"case.yaml": {Data: []byte(fixture)}, "club.yaml": {Data: []byte("extends: kibitz")}})
}

func TestADisagreementCannotStartOrStopSilently(t *testing.T) {
	for want, fixture := range map[string]string{
		"the badge is none, not brilliant": strings.Replace(marshall(t), "disagreement:", "#", 1),
		"but now agrees":                   strings.Replace(marshall(t), "badge: brilliant", "badge: none", 1),
	} {
		gallery, err := open(fixture)
		require.NoError(t, err)
		tally, err := run(t, gallery, "wintrchess").CheckDocumented(t.Context())
		require.NoError(t, err)
		require.Len(t, tally.Failures, 1)
		assert.Contains(t, tally.Failures[0], want)
	}
}

func TestFilesSavedOnWindows(t *testing.T) {
	clean, err := open(marshall(t))
	require.NoError(t, err)
	saved := func(content string) *fstest.MapFile {
		data, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(content, "\n", "\r\n"))
		require.NoError(t, err)
		return &fstest.MapFile{Data: []byte(data)}
	}
	gallery, err := golden.Open(fstest.MapFS{
		"case.yaml": saved(marshall(t)), "verdicts/kibitz.txt": saved(string(run(t, clean, "kibitz").File())),
	})
	require.NoError(t, err)
	assert.Empty(t, changes(t, gallery, run(t, gallery, "kibitz")))
}

func TestFaultyFixtures(t *testing.T) {
	for want, edit := range map[string][2]string{
		`line 2: unknown key "titel"`:                      {"title:", "titel:"},
		"line 2: not valid YAML":                           {"title:", " title:"},
		"5,24 has a decimal comma":                         {"cp: 524", "cp: 5,24"},
		`unknown search "secnod" (did you mean "second"?)`: {" second:", " secnod:"},
		`"Qg2" is illegal`:                                 {"move: Qg3", "move: Qg2"},
		"a shallower depth is from 1 to 17, not 18":        {"    evidence:", "    shallower: {18: {}}\n    evidence:"},
		`at depth 9: unknown search "tpo"`:                 {"    evidence:", "    shallower: {9: {tpo: {cp: 0}}}\n    evidence:"},
		"a clock cannot show -4 seconds":                   {"title:", "clocks: [-4]\ntitle:"},
		"the previous moves lead to":                       {"moves: Rc5", "moves: Rb5"},
		"has format 2, and this kibitz reads format 1":     {"format: 1", "format: 2"},
		`the "top" search needs either cp or mate`:         {"cp: 524, ", ""},
		"bad FEN: the side to move is \"x\", not w or b":   {" b - - 1 23", " x - - 1 23"},
	} {
		_, err := open(strings.Replace(marshall(t), edit[0], edit[1], 1))
		assert.ErrorContains(t, err, want)
	}
}
