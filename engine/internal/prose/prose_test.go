package prose_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/prose"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A world is a subject with the facts a, b and c, which hold; x and y, which are 2; and
// lost, which is unknown.
type world struct{}

func (world) Occasion() string        { return "" }
func (world) Words() speech.Words     { return nil }
func (world) Word(text string) string { return text }

func (world) TellMotif(label string) (string, error) {
	return map[string]string{"fork": "A fork."}[label], nil
}

func (world) TellCauses(bool) (string, error) { return "", nil }

func newCompiler() *prose.Compiler {
	v := &lang.Vocabulary{Facts: map[string]*lang.Fact{}}
	declare := func(t lang.Type, value any, err error, names ...string) {
		for _, name := range names {
			v.Facts[name] = &lang.Fact{
				Name: name, Doc: strings.ToUpper(name), Type: t, Compute: func(*lang.Frame) (any, error) { return value, err },
			}
		}
	}
	declare(lang.Boolean.Type, true, nil, "a", "b", "c", "either")
	declare(lang.Integer.Type, 2, nil, "x", "y")
	declare(lang.Integer.Type, nil, lang.Inapplicable("it is lost"), "lost")
	v.Facts["either"].Doc = "this or that"
	scope, faults := &rulefile.Scope{}, &rulefile.Log{}
	scope.Add(&rulefile.Definition{Kind: rulefile.KindParam, Name: "limit", Param: rulefile.Param{Value: 0.5}})
	scope.Add(&rulefile.Definition{Kind: rulefile.KindSentence, Name: "named", Sentences: []rulefile.Sentence{{Say: written("Named.")}}})
	return &prose.Compiler{Expressions: lang.NewCompiler(v, scope, nil, faults), Scope: scope, Faults: faults}
}

func written(value string) *rulefile.Text {
	return &rulefile.Text{
		Value: value, Place: func(offset int) rulefile.Place { return rulefile.Place{File: "f", Line: 1, Column: offset + 1} },
	}
}

func TestPhrase(t *testing.T) {
	for source, want := range map[string]string{
		"a and b and c":       "A and B and C",
		"(a or b) and c":      "(A or B) and C",
		"a or b and c":        "A or (B and C)",
		"not a and b":         "(it is not so that A) and B",
		"not (a and b)":       "it is not so that (A and B)",
		"either and a":        "(this or that) and A",
		"x - y - 1 > limit":   "X minus Y minus 1 is above 0.5 (`limit`)",
		"x - (y - 1) >= 0":    "X minus (Y minus 1) is at least 0",
		"-(x + y) < 0":        "-(X plus Y) is below 0",
		"(x + 1) * y != 2":    "`(x + 1) * y` is not 2",
		"(x > 1) == (y > 1)":  "(X is above 1) is (Y is above 1)",
		"(lost ?? 0) <= 1":    "(LOST or, if that is unknown, 0) is at most 1",
		"(lost > 1) ?? false": "(LOST is above 1) or, if that is unknown, false",
		"x not in [1, 2]":     "X is not among 1, 2",
		"known(lost)":         "the evidence gives `lost`",
	} {
		c := newCompiler()
		e := c.Expressions.Expression(lang.Request{Text: *written(source)})
		require.NoError(t, c.Faults.Err())
		assert.Equal(t, want, prose.Phrase(e), source)
	}
}

func TestTell(t *testing.T) {
	c := newCompiler()
	reason := c.Reason([]rulefile.Sentence{
		{Say: written(" {{ x }} and {{ x + y }}. ")},
		{Say: written("Left out for {{ lost }}.")},
		{When: []rulefile.Text{*written("a"), *written("not b")}, Say: written("Not so.")},
		{When: []rulefile.Text{*written("lost > 1")}, Say: written("Not known.")},
		{Motif: written("pin")}, {Motif: written("Fork")}, {Use: written("named")},
	}, prose.Setting{})
	require.NoError(t, c.Faults.Err())
	told, err := reason.Tell(c.Expressions.Program().NewFrame(world{}), world{})
	require.NoError(t, err)
	assert.Equal(t, "2 and 4. A fork. Named.", told)
}

func TestAFaultInATemplateHasItsColumn(t *testing.T) {
	c := newCompiler()
	c.Reason([]rulefile.Sentence{{Say: written("Größe {{ x }} {{ lots }} {{ y")}}, prose.Setting{Owner: "rule"})
	assert.EqualError(t, c.Faults.Err(), "f:1:18: rule: unknown name \"lots\" (did you mean \"lost\"?)\nf:1:26: rule: this {{ has no }}")
}

func TestJoinCutsByCharacters(t *testing.T) {
	assert.Equal(t, "A. B.", prose.Join(prose.Join(prose.Join("", "A."), ""), "B."))
	fits := strings.Repeat("ö", prose.LongestReason)
	assert.Equal(t, fits, prose.Join("", fits))
	assert.Equal(t, fits+"…", prose.Join(fits, "More."))
}

func TestRecognizer(t *testing.T) {
	c := newCompiler()
	c.Reason([]rulefile.Sentence{{Say: written("{{ x }} was best. It is {{ a ? 'safe' : 'wild' }}.")}, {Say: written("{{ y }}.")}},
		prose.Setting{})
	couldSay := c.Recognizer(speech.Words{"letters": "KDTLS", "queen": "Dame"})
	for sentence, want := range map[string]bool{
		"Sxf7+ was best.": true, "Dame on d1 was best.": true, "It is wild.": true,
		"My coach says Sf3 was best.": false, "It is dull.": false, "e4.": false,
	} {
		assert.Equal(t, want, couldSay(sentence), sentence)
	}
}

func TestSplits(t *testing.T) {
	trace := func(id string, results ...traces.Result) *traces.Trace {
		r := &traces.Rule{Section: traces.SectionBadges, ID: id, Label: id, Result: results[len(results)-1]}
		for i, result := range results {
			r.Conditions = append(r.Conditions, traces.Condition{Text: []string{"first", "second"}[i], Result: result})
		}
		return &traces.Trace{Rules: []*traces.Rule{r}}
	}
	matched, stopped := trace("wow", traces.ResultTrue, traces.ResultTrue), trace("wow", traces.ResultTrue, traces.ResultUnknown)
	splits := prose.Splits(traces.SectionBadges, stopped, matched)
	require.Len(t, splits, 1)
	assert.False(t, splits[0].Second)
	assert.Equal(t, `rule "wow" is unknown at: second`, splits[0].String())

	alone := prose.Splits(traces.SectionBadges, trace("other", traces.ResultFalse), matched)
	require.Len(t, alone, 1)
	assert.True(t, alone[0].Second)
	assert.Equal(t, `rule "wow" is true at: second`, alone[0].String())

	assert.Empty(t, prose.Splits(traces.SectionBadges, matched, matched))
	assert.Empty(t, prose.Splits(traces.SectionGrades, stopped, matched))
}
