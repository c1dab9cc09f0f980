package syntax_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/traces"
)

var loader = syntax.Loader{
	Params: []rulefile.Param{{Name: "depth", Value: 4.0, Max: new(9.0)}},
	Builtins: fstest.MapFS{
		"base.yaml": {Data: []byte(`
use: shared
params: {gap: {value: 1, max: 5, doc: A gap.}}
let: {wide: gap > 1}
grades:
  - {label: First, when: [a, b], reason: One.}
  - {label: last}`)},
		"packs/shared.yaml": {Data: []byte("labels: {first: {glyph: '!', color: '#ABC'}, spare: {glyph: '?'}}")},
	},
}

func parse(t *testing.T, file string) *syntax.Spec {
	t.Helper()
	var faults rulefile.Log
	spec := loader.Parse("mine.yaml", []byte(file), &faults)
	require.NoError(t, faults.Err())
	return spec
}

func values(texts []rulefile.Text) []string {
	return lists.Map(texts, func(t rulefile.Text) string { return t.Value })
}

func TestRulesAreLaidOverTheBase(t *testing.T) {
	spec := parse(t, `
extends: base
grades:
  - {id: first, amend: true, reason: Two.}
  - {label: new, when: c, before: first}
  - {id: last, remove: true}`)
	grades := spec.Rules[traces.SectionGrades]
	require.Len(t, grades, 2)
	assert.Equal(t, "new", grades[0].ID)
	assert.Equal(t, []string{"a", "b"}, values(grades[1].When))
	assert.Equal(t, "Two.", grades[1].Reason[0].Say.Value)
	assert.Less(t, grades[1].When[0].Layer, grades[1].Reason[0].Say.Layer, "each text is read as its own file means it")
	assert.Contains(t, spec.EverGiven[traces.SectionGrades], "last")
	assert.False(t, spec.Gives("last"))
	assert.Equal(t, "mine [base]", fmt.Sprint(spec.Name, " ", spec.Bases))
}

func TestAnOverrideKeepsItsPlaceAndBounds(t *testing.T) {
	spec := parse(t, "extends: base\nparams: {gap: 2}\nlet: {wide: {when: [x, y]}}")
	assert.Equal(t, rulefile.Param{Name: "gap", Value: 2.0, Doc: "A gap.", Max: new(5.0)},
		spec.Scope.Find(rulefile.KindParam, "gap", rulefile.TopLayer).Param)
	wide := spec.Scope.Find(rulefile.KindLet, "wide", spec.Rules[traces.SectionGrades][0].When[0].Layer)
	assert.Nil(t, wide.Body.Value)
	assert.Equal(t, []string{"x", "y"}, values(wide.Body.When), "the base's rules see the new one")
}

func TestABuiltinSetKeepsOnlyTheLabelsThatItGives(t *testing.T) {
	spec := parse(t, "extends: base\nlabels: {first: {name: Erster}}")
	assert.Equal(t, map[string]*record.Label{"first": {ID: "first", Name: "Erster", Glyph: "!", Color: "#aabbcc"}}, spec.Labels)
	assert.Equal(t, []string{"first", "spare"}, parse(t, "extends: base\nuse: shared").LabelOrder)
}

func TestSettingsChangeACopy(t *testing.T) {
	spec := parse(t, "extends: base")
	depth := func(s *syntax.Spec) any {
		return s.Scope.Find(rulefile.KindParam, "depth", rulefile.TopLayer).Param.Value
	}
	var faults rulefile.Log
	assert.Equal(t, []any{7.0, 4.0}, []any{depth(spec.With([]string{"depth = 7"}, &faults)), depth(spec)})
	spec.With([]string{"depth=10", "gaps=1"}, &faults)
	assert.EqualError(t, faults.Err(),
		"--set depth=10: 10 is out of range: the most is 9\n"+`--set gaps=1: unknown param "gaps" (did you mean "gap"?)`)
}

func TestATextKnowsWhereItsCharactersStand(t *testing.T) {
	when := parse(t, `grades:
  - label: a
    when:
      - é + X
      - "quoted X"
      - >-
        one and
        X`).Rules[traces.SectionGrades][0].When
	places := lists.Map(when, func(text rulefile.Text) string {
		at := text.Place(len([]rune(text.Value)) - 1)
		return fmt.Sprint(at.Line, ":", at.Column)
	})
	assert.Equal(t, []string{"4:13", "5:17", "8:9"}, places)
}

func TestAFallbackNeedsNoQuotesInBrackets(t *testing.T) {
	rule := parse(t, "grades: [{label: a, when: [x ?? false, y], reason: 'Why ?? so'}]").Rules[traces.SectionGrades][0]
	assert.Equal(t, []string{"x ?? false", "y"}, values(rule.When))
	assert.Equal(t, "Why ?? so", rule.Reason[0].Say.Value)
}

func TestAListOfSentencesSharesItsConditions(t *testing.T) {
	reason := parse(t, "grades: [{label: a, reason: {when: a, say: [One., {when: b, use: two}]}}]").Rules[traces.SectionGrades][0].Reason
	assert.Equal(t, [][]string{{"a"}, {"a", "b"}}, lists.Map(reason, func(s rulefile.Sentence) []string { return values(s.When) }))
}

func TestWithoutItsBaseAFileIsNotCompiled(t *testing.T) {
	var faults rulefile.Log
	assert.Nil(t, loader.Parse("mine.yaml", []byte("extends: bsae\ngrades: [{id: first, remove: true}]"), &faults))
	assert.EqualError(t, faults.Err(),
		`mine.yaml:1:10: cannot extend "bsae": it is neither a built-in rule set nor a .yaml file (did you mean "base"?)`)
}
