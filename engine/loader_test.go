package engine_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/rules"
)

var (
	update = flag.Bool("update", false, "write the expected faults anew")
	loader = engine.Loader{Builtins: rules.FS}
)

func parse(t *testing.T, source string, settings ...string) *engine.Rules {
	t.Helper()
	set, err := loader.Parse("test.yaml", []byte(source), settings...)
	require.NoError(t, err)
	return set
}

// Rule authors read these messages, so their whole text is pinned. In the archive
// each NAME.yaml is followed by NAME.faults.
func TestFaults(t *testing.T) {
	path, err := filepath.Abs("testdata/faults.txtar")
	require.NoError(t, err)
	archive, err := txtar.ParseFile(path)
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	for _, file := range archive.Files {
		require.NoError(t, os.WriteFile(file.Name, file.Data, 0o600))
	}
	for i, file := range archive.Files {
		if name, ok := strings.CutSuffix(file.Name, ".faults"); ok {
			_, err := loader.Load(name + ".yaml")
			require.ErrorAs(t, err, new(engine.Faults), name)
			if archive.Files[i].Data = []byte(err.Error() + "\n"); !*update {
				assert.Equal(t, string(file.Data), err.Error()+"\n")
			}
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o600))
	}
}

func TestSettings(t *testing.T) {
	_, err := loader.Load("wintrchess", "criticalGap=2", "criticalGpa=0.1", "criticalGap=0,15", "theory=maybe", "theory")
	assert.EqualError(t, err, `--set criticalGap=0,15: 0,15 has a decimal comma: write 0.15
--set criticalGap=2: 2 is out of range: it goes from 0 to 1
--set criticalGpa=0.1: unknown param "criticalGpa" (did you mean "criticalGap"?)
--set theory: a setting has the form param=value
--set theory=maybe: "maybe" is not true or false`)
}

func TestHashFollowsMeaningOnly(t *testing.T) {
	const file = "format: 1\nextends: wintrchess\nparams:\n  criticalGap: 0.15\nbadges:\n  - label: wow\n    when: move.isCheck\n    " +
		"reason: Échec.\n"
	want := parse(t, file).Hash()
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(file, "\n", "\r\n"))
	require.NoError(t, err)
	for _, same := range []string{
		"\ufeff" + file, utf16, strings.ReplaceAll(file, " ", "\u00a0"), strings.ReplaceAll(file, "É", "\xc9"),
		"# mine\n" + strings.ReplaceAll(file, "0.15", ".150 # mine"),
	} {
		assert.Equal(t, want, parse(t, same).Hash())
	}
	assert.NotEqual(t, want, parse(t, file, "criticalGap=0.2").Hash())
	assert.NotEqual(t, want, parse(t, strings.ReplaceAll(file, "isCheck", "isCapture")).Hash())
}

func TestExtends(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "club"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "base.yaml"), []byte(`
params: {a: 1, b: 2}
let: {total: a + b}
grades:
  - {label: first, when: "false"}
  - {label: second, when: total == 3}
  - {label: third, when: "false"}
  - {label: last, reason: "{{ total }}"}`), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "club", "mine.yaml"), []byte(`
extends: ../base.yaml
params: {b: 5}
let: {total: a * b}
grades:
  - {id: first, label: replaced, when: total < 0}
  - {id: third, remove: true}
  - {label: added, before: second, when: total < 0}`), 0o600))
	set, err := loader.Load(filepath.Join(dir, "club", "mine.yaml"), "a=2")
	require.NoError(t, err)
	var order []string
	for _, label := range set.Labels() {
		order = append(order, label.ID)
	}
	assert.Equal(t, "mine", set.Name())
	assert.Equal(t, []string{"replaced", "added", "second", "last"}, order)
	assert.Equal(t, "10", judge(t, set, engine.Recorded{}, "e4").Reason)
}

func TestUnnamedRulesReplaceNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("base.yaml", []byte("grades: [{label: a}]\nverify: [{when: move.isCheck}]"), 0o600))
	load := func(child string) *engine.Rules {
		require.NoError(t, os.WriteFile("child.yaml", []byte(child), 0o600))
		set, err := loader.Load("child.yaml")
		require.NoError(t, err)
		return set
	}
	const child = "extends: base.yaml\nverify: [{when: move.isCapture}]"
	assert.Len(t, load(child).Outline().Sections[1].Rules, 2)
	assert.Equal(t, load(child).Hash(), load("# a comment\n"+child).Hash())
	assert.Len(t, load("extends: base.yaml\nverify: [{id: line 2, remove: true}]").Outline().Sections, 1)
}

func TestLimitsOfAFile(t *testing.T) {
	bomb := "limits: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("k%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8))
	}
	when := func(condition string) string { return "grades: [{label: x, when: '" + condition + "'}]" }
	for limit, file := range map[string]string{
		"1 MB a rule file":      "# " + strings.Repeat("x", 1<<20),
		"aliases expand":        bomb,
		"limit of 10000 nodes":  "limits: &self [*self]",
		"limit of 1000 terms":   when(strings.Repeat("1+", 600) + "1 > 0"),
		"of 10000 characters":   when(strings.Repeat(" ", 10001) + "true"),
		"only a built-in":       "extends: base.yaml",
		`unknown function "now`: when("now() != nil"),
	} {
		_, err := loader.Parse("test.yaml", []byte(file))
		assert.ErrorContains(t, err, limit)
	}
}

func TestBudgetOfAnExpression(t *testing.T) {
	doubling := "let:\n  s0: '\"0123456789\"'\n"
	for i := 1; i <= 40; i++ {
		doubling += fmt.Sprintf("  s%d: '[s%d, s%[2]d]'\n", i, i-1)
	}
	for _, c := range []struct{ lets, condition, want string }{
		{"", "all(1..999, all(1..999, all(1..999, # > 0)))", "limit"},
		{"", "len(1..1000000000) > 0", "memory limit"},
		{"", "let xs = 1..9000; all(xs, all(xs, # > 0))", "work limit"},
		{"", "let xs = 1..9000; all(xs, # in xs)", "work limit"},
		{"", "all(1..9000, mobility(board, \"white\") > 0)", "work limit"},
		{doubling, "s40 == s40", "memory limit"},
		{"", "1 / (move.ply - 1) > 0", `test.yaml:1:42: rule "x": division by zero, while judging e4`},
	} {
		set := parse(t, "grades: [{label: x, when: '"+c.condition+"'}]\n"+c.lets)
		_, err := set.Judge(t.Context(), game(t, "", "e4"), 0, engine.Recorded{}, engine.Options{})
		assert.ErrorContains(t, err, c.want, c.condition)
	}
}

func FuzzRuleFile(f *testing.F) {
	archive, err := txtar.ParseFile("testdata/faults.txtar")
	require.NoError(f, err)
	for _, file := range archive.Files {
		f.Add(file.Data)
	}
	f.Add([]byte("params: {a: {value: 1, min: 0}}\nlet: {b: 'map(1..3, # * a)'}\ngrades: [{label: x, when: 'len(b) > 1', reason: '{{ b " +
		"}} {{ line.top }}'}]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := loader.Parse("fuzz.yaml", data)
		if err == nil {
			set.Outline()
			set.Conditions()
			_, err = set.Review(t.Context(), game(t, "", "e4", "e5"), engine.Recorded{}, engine.Options{Trace: true})
		}
		if err != nil {
			require.ErrorAs(t, err, new(engine.Faults))
			require.NotContains(t, err.Error(), "goroutine")
		}
	})
}

// A built-in rule set is compiled only as it runs, so this is where a fault in one shows.
func TestTheBuiltinsAreSoundInWhole(t *testing.T) {
	loader := engine.Loader{Builtins: struct{ fs.FS }{rules.FS}}
	for _, name := range loader.Names() {
		_, err := loader.Load(name)
		require.NoError(t, err)
		_, err = loader.LoadUsing("puzzles", name)
		require.NoError(t, err)
	}
}
