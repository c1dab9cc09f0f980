package engine_test

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates/tactics"
	"github.com/kibitz/kibitz/rules"
)

// builtinNames lists the names of all facts and functions, each up to its first dot.
func builtinNames() (names []string) {
	for _, topic := range engine.Reference() {
		for _, entry := range topic.Entries {
			if name := entry.Name[:strings.IndexAny(entry.Name+".", ".(")]; name != "" && name != "known" &&
				!strings.HasPrefix(topic.Title, "Params") {
				names = append(names, name)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// helperNames lists the helpers of the default rule set.
func helperNames(t *testing.T) (names []string) {
	t.Helper()
	parts, err := fs.Glob(rules.FS, "packs/*/*.yaml")
	require.NoError(t, err)
	for _, part := range parts {
		data, err := fs.ReadFile(rules.FS, part)
		require.NoError(t, err)
		var file struct{ Helpers map[string]any }
		require.NoError(t, yaml.Unmarshal(data, &file))
		names = slices.AppendSeq(names, maps.Keys(file.Helpers))
	}
	return names
}

// ownMeanings holds each way to define a name, with how to read it.
var ownMeanings = []struct{ definition, use string }{
	{"params: {%s: 77}", "%s"}, {"let: {%s: 70 + 7}", "%s"}, {"functions: {%s: {params: {x: number}, value: x + 7}}", "%s(70)"},
}

func TestAFileMayTakeAnyBuiltinName(t *testing.T) {
	for _, name := range builtinNames() {
		for _, m := range ownMeanings {
			file := fmt.Sprintf(m.definition+"\ngrades: [{label: a, reason: '{{ "+m.use+" }}'}]", name, name)
			assert.Equal(t, "77", judge(t, parse(t, file), nil, "e4").Reason, file)
		}
	}
}

func TestInheritedRulesKeepTheirMeaning(t *testing.T) {
	review := func(set *engine.Rules) (verdicts []string) {
		evidence := &scripted{score: func(q engine.Query) engine.Score { return engine.Score(q.Ply%3*150 - 40*len(q.Probe)) }}
		r, err := set.Review(t.Context(), game(t, "", strings.Fields("e4 e5 Bc4 Nc6 Bxf7+ Kxf7 Qh5+ g6")...), evidence, engine.Options{})
		require.NoError(t, err)
		for _, v := range r.Verdicts {
			verdicts = append(verdicts, fmt.Sprint(v.Phase, v.Grade, v.Badge, v.Motifs, v.Reason))
		}
		return append(verdicts, fmt.Sprint(*r.White.ACPL))
	}
	base := parse(t, "extends: kibitz")
	locals := helperNames(t)
	require.NotEmpty(t, locals)
	const fitInASum = 200
	for names := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(append(builtinNames(), locals...)))), fitInASum) {
		for _, m := range ownMeanings {
			section, entry, _ := strings.Cut(m.definition, ": ")
			names := slices.DeleteFunc(slices.Clone(names), func(name string) bool { // writing an inherited param sets it
				return section == "params" && slices.ContainsFunc(base.Params(), func(p engine.Param) bool { return p.Name == name })
			})
			var entries, uses []string
			for _, name := range names {
				entries, uses = append(entries, fmt.Sprintf(entry[1:len(entry)-1], name)), append(uses, fmt.Sprintf(m.use, name))
			}
			sum := strings.Join(uses, " + ")
			set := parse(t, fmt.Sprintf("extends: kibitz\n%s: {%s}\nmotifs: [{label: own, when: '%s == 0'}]", section,
				strings.Join(entries, ", "), sum))
			assert.Equal(t, review(base), review(set), section)
			assert.Equal(t, fmt.Sprint(77*len(names)), valueOf(t, set, sum), section)
		}
	}
}

func TestShadowingReachesTheFilesThatExtend(t *testing.T) {
	set := inFolder(t,
		"top.yaml", "extends: middle.yaml\nmotifs: [{label: top, reason: '{{ phase }}'}]",
		"middle.yaml", "extends: base.yaml\nlet: {phase: '\"mine\"'}\nmotifs: [{label: middle, reason: '{{ phase }}'}]",
		"base.yaml", "grades: [{label: a, reason: '{{ phase }}'}]")
	assert.Equal(t, "opening mine mine", judge(t, set, nil, "e4").Reason)
}

func TestLocalNames(t *testing.T) {
	const (
		base = `
params: {open: 1, shut: {value: 2, local: true}}
let: {hidden: {value: 3, local: true}}
grades: [{label: a, reason: "{{ open }} {{ shut }} {{ hidden }}"}]`
		reads = "\nmotifs: [{label: m, reason: '/ {{ open }} {{ shut }} {{ hidden }}'}]"
	)
	for _, c := range []struct {
		name, child, want string
		notes             int
	}{
		{"they can be read", reads, "1 2 3 / 1 2 3", 0},
		{"a file's own only shadow them", "params: {open: 7}\nlet: {shut: 8, hidden: 9}" + reads, "7 2 3 / 7 8 9", 2},
		{"a param is set, though the file reads it", "params: {shut: 8}" + reads, "1 8 3 / 1 8 3", 0},
		{"amend changes them", "params: {shut: {value: 8, amend: true}}\nlet: {hidden: {value: 9, amend: true}}" +
			reads, "1 8 9 / 1 8 9", 0},
		{"and if it does not", "params: {shut: 8}", "1 8 3", 0},
	} {
		set := inFolder(t, "child.yaml", "extends: base.yaml\n"+c.child, "base.yaml", base)
		assert.Equal(t, c.want, judge(t, set, nil, "e4").Reason, c.name)
		assert.Len(t, set.Notes(), c.notes, c.name)
	}
}

func TestHelpersBelongToTheirFile(t *testing.T) {
	const base = `
helpers: {n: 1, twice: {params: {x: number}, value: 2 * x}}
sentences: {told: "{{ twice(n) }}"}
grades: [{label: a, reason: [{use: told}]}]`
	for name, c := range map[string]struct{ child, want string }{
		"another file's name is its own":    {"let: {n: 5}\nmotifs: [{label: m, reason: '{{ n }}'}]", "2 5"},
		"and so is its helper":              {"helpers: {n: 5}\nmotifs: [{label: m, reason: '{{ n }}'}]", "2 5"},
		"a translation reads them":          {"sentences: {told: 'zwei mal {{ n }}'}", "zwei mal 1"},
		"unless it has a name of its own":   {"let: {n: 5}\nsentences: {told: '{{ twice(n) }}'}", "10"},
		"so does an amended rule":           {"grades: [{id: a, amend: true, reason: '{{ n }}'}]", "1"},
		"and one that takes a rule's place": {"grades: [{label: a, reason: '{{ n }}'}]", "1"},
	} {
		set := inFolder(t, "child.yaml", "extends: base.yaml\n"+c.child, "base.yaml", base)
		assert.Equal(t, c.want, judge(t, set, nil, "e4").Reason, name)
		assert.Empty(t, set.Notes(), name)
	}

	packs := engine.Loader{Builtins: fstest.MapFS{"base.yaml": {Data: []byte(base)}}}
	_, err := packs.Parse("mine.yaml", []byte("extends: base\nmotifs: [{label: m, when: n > 0}]"))
	assert.EqualError(t, err, `mine.yaml:2:27: rule "m": unknown name "n": it is a helper of base.yaml, and only that pack reads it`)
	_, err = packs.Parse("mine.yaml", []byte("let: {n: 1}\nhelpers: {n: 2}"+anyGrade))
	assert.EqualError(t, err, `mine.yaml:2:11: the name "n" is taken on line 1 of mine.yaml`)
}

func TestACaseThatIsLacking(t *testing.T) {
	const file = "let: {stage: {by: phase, cases: {opening: 1, middlegame: null}}}\ngrades: [{label: a, reason: '{{ stage }}'}]"
	const complaint = `.yaml:1:7: let "stage" has no case for endgame: give each a value, or null for none`
	set := parse(t, file)
	assert.Equal(t, "1", judge(t, set, nil, "e4").Reason)
	assert.ErrorContains(t, set.Notes(), complaint, "a stored file may be older than the value")

	_, err := engine.Loader{Builtins: fstest.MapFS{"own.yaml": {Data: []byte(file)}}}.Load("own")
	assert.EqualError(t, err, "own"+complaint)
}

func TestEveryTacticHasItsWords(t *testing.T) {
	for _, tactic := range tactics.All() {
		assert.Contains(t, speech.English(), "tactic-"+string(tactic.Name))
	}
	lacking := parse(t, "functions: {doing: {params: {t: tactic}, by: t.name, cases: {fork: 1}}}"+anyGrade)
	assert.ErrorContains(t, lacking.Notes(), "has no case for smothered-mate")
}

func TestPacks(t *testing.T) {
	set := inFolder(t, "club/mine.yaml", `
use: [points, labels, ../packs/left.yaml, ../packs/right.yaml]
params: {own: 3}
grades: [{label: blunder, reason: "{{ points(cp(0)) }} {{ shared }} {{ later }} {{ own }}"}]`,
		"packs/left.yaml", "use: common.yaml\nparams: {shared: 1, later: 1}",
		"packs/right.yaml", "use: ./common.yaml\nparams: {later: 2}\nlimits: [Right.]",
		"packs/common.yaml", "name: common\nparams: {shared: 0, later: 0, own: 0}\nmotifs: [{label: m}]\nlimits: [Common.]")
	v := judge(t, set, nil, "e4")
	assert.Equal(t, "0.5 1 2 3", v.Reason, "a pack is applied once, a later one wins, and the file wins over all")
	assert.Equal(t, []string{"m"}, v.Motifs)
	assert.Equal(t, "mine", set.Name())
	assert.Equal(t, "??", set.Label("blunder").Glyph)
	assert.Equal(t, []string{"Common.", "Right."}, set.Outline().Limits)
	assert.Len(t, set.Files(), 4)
}

func TestAPackThatTheBaseUsesUndoesNothing(t *testing.T) {
	set := inFolder(t, "mine.yaml", "extends: base.yaml\nuse: points", "base.yaml", "use: points\nparams: {curve: 0.01}"+anyGrade)
	assert.Equal(t, "0.01", valueOf(t, set, "curve"))
}

func TestEveryBuiltinPackStandsAlone(t *testing.T) {
	require.NotEmpty(t, loader.Packs())
	for _, pack := range loader.Packs() {
		_, err := loader.Parse("test.yaml", []byte("use: "+pack+anyGrade))
		assert.NoError(t, err, pack)
	}
}

func TestAFileInMemoryReadsNoPackFromDisk(t *testing.T) {
	_, err := loader.Parse("test.yaml", []byte("use: ../docs/examples/habits.yaml"+anyGrade))
	assert.ErrorContains(t, err, "only a built-in pack can be named here")
}
