package lang_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// The vocabulary of these tests is a greengrocer's.
type (
	fruit struct {
		name   string
		weight int
	}
	// A shop is a subject that counts what it is asked.
	shop struct{ asked map[string]int }
)

func (*shop) Occasion() string        { return "while shopping" }
func (*shop) Words() speech.Words     { return speech.Words{"and": "&", "decimal": ","} }
func (*shop) Word(text string) string { return "<" + text + ">" }

const (
	needsTill lang.Needs = 1 << iota
	needsClock
)

var errFire = errors.New("the shop is on fire")

func grocery() *lang.Vocabulary {
	kind := lang.Type{Go: lang.Text.Go, Domain: "fruit"}
	v := &lang.Vocabulary{
		Facts:   map[string]*lang.Fact{},
		Domains: map[lang.Domain][]string{"fruit": {"apple", "pear", "plum"}}, Spoken: []lang.Domain{"fruit"},
		Fleeting: needsClock, Where: func(lang.Needs) string { return "at the till" },
		Records: []*lang.Record{{
			Name: "fruit", Go: reflect.TypeFor[fruit](),
			Show: func(value any, _ speech.Words) string { f, _ := value.(fruit); return "one " + f.name },
			Fields: []lang.Field{
				{Name: "name", Type: kind, Get: func(_ *lang.Frame, owner any) (any, error) { f, _ := owner.(fruit); return f.name, nil }},
				{Name: "weight", Type: lang.Integer.Type, Get: func(_ *lang.Frame, owner any) (any,
					error) {
					f, _ := owner.(fruit)
					return f.weight, nil
				}},
			},
		}},
		Functions: map[string]*lang.Function{"price": {
			Name: "price", Params: []lang.Parameter{{Name: "kind", Kind: "a fruit", Type: kind}, lang.Integer}, Defaults: []any{1},
			Result: lang.Integer.Type, Cost: 1000,
			Call: func(_ *lang.Frame, args []any) (any, error) {
				if args[0] == "plum" {
					return nil, lang.Inapplicable("plums are out of season")
				}
				n, _ := args[1].(int)
				return 3 * n, nil
			},
		}},
	}
	fact := func(name string, needs lang.Needs, value any, err error) {
		kind := lang.Type{Go: reflect.TypeOf(value)}
		v.Facts[name] = &lang.Fact{Name: name, Type: kind, Needs: needs, Compute: func(f *lang.Frame) (any, error) {
			s, _ := f.Subject.(*shop)
			if s.asked[name]++; err != nil {
				return nil, err
			}
			return value, nil
		}}
	}
	fact("basket", 0, []fruit{{"apple", 150}, {"plum", 40}}, nil)
	fact("shop.isOpen", 0, true, nil)
	fact("shop.staff", 0, 2, nil)
	fact("shop.rent", 0, 0, lang.Lacking(errors.New("nobody says")))
	fact("shop.alarm", 0, false, lang.Halt(errFire))
	fact("total", needsTill, 12, nil)
	fact("hour", needsClock, 9, nil)
	return v
}

func source(value string, layer int) rulefile.Text {
	return rulefile.Text{
		Value: value, Viewpoint: rulefile.Viewpoint{Layer: layer},
		Place: func(offset int) rulefile.Place { return rulefile.Place{File: "list", Line: 1, Column: offset + 1} },
	}
}

func let(name, value string, layer int) *rulefile.Definition {
	return &rulefile.Definition{Kind: rulefile.KindLet, Name: name, Since: layer, Body: &rulefile.Body{Value: new(source(value, layer))}}
}

func compile(r lang.Request, definitions ...*rulefile.Definition) (*lang.Expression, *lang.Program, error) {
	var scope rulefile.Scope
	var faults rulefile.Log
	for _, def := range definitions {
		scope.Add(def)
	}
	c := lang.NewCompiler(grocery(), &scope, nil, &faults)
	e := c.Expression(r)
	return e, c.Program(), faults.Err()
}

// ready compiles an expression of layer 1, and gives it a frame.
func ready(t *testing.T, text string, want lang.Want, definitions ...*rulefile.Definition) (*lang.Expression, *lang.Frame, *shop) {
	t.Helper()
	e, program, err := compile(lang.Request{Text: source(text, 1), Available: needsTill | needsClock, Want: want}, definitions...)
	require.NoError(t, err, text)
	s := &shop{map[string]int{}}
	return e, program.NewFrame(s), s
}

// outcome is an expression's value as JSON, or its error.
func outcome(t *testing.T, text string, definitions ...*rulefile.Definition) string {
	t.Helper()
	e, f, _ := ready(t, text, lang.WantAnything, definitions...)
	value, err := e.JSON(f)
	if err != nil {
		return err.Error()
	}
	return string(value)
}

func TestOutcomes(t *testing.T) {
	for text, want := range map[string]string{
		"shop.staff * 2":                    "4",
		"basket[0]":                         `{"name":"apple","weight":150}`,
		"sum(map(basket, .weight))":         "190",
		`[price("pear"), price("pear", 4)]`: "[3,12]",
		"shop.rent + 1":                     "shop.rent is unknown: nobody says",
		"shop.isOpen or shop.rent > 1":      "true",
		"map(basket, price(.name))":         "plums are out of season",
		"map(basket, price(.name) ?? 0)":    "[3,0]",
		"[known(shop.rent), known(basket)]": "[false,true]",
		"basket[2].weight ?? -1":            "-1",
		"shop.alarm ?? false":               "the shop is on fire",
		"1 / (shop.staff - 2)":              "list:1:17: division by zero, while shopping",
		`price("pear", shop.staff / 4)`:     `list:1:1: price: n must be a whole number, and is "0.5", while shopping`,
		`count(1..900, price("pear") > 0)`:  "900",
		`count(1..1100, price("pear") > 0)`: "list:1:16: the rules are over the work limit of 1,000,000 steps a move, while shopping",
	} {
		assert.Equal(t, want, outcome(t, text), text)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"shop.isOpne":               `list:1:1: unknown name "shop.isOpne" (did you mean "shop.isOpen"?)`,
		"basket[0].wieght > 1":      `list:1:11: a fruit has no field "wieght" (did you mean "weight"?)`,
		`basket[0].name == "appel"`: `list:1:19: there is no fruit "appel" (did you mean "apple"?)`,
		`price("peer") > 1`:         `list:1:7: there is no fruit "peer" (did you mean "pear"?)`,
		"price(1) > 1":              "list:1:1: argument 1 of price(kind, n?) must be a fruit, not a number",
		"basket[0] > 1":             "list:1:11: a fruit is not a number: compare one of its fields, such as .weight",
		"total > 1":                 "list:1:1: total can be read only at the till",
		"due > 1":                   "list:1:1: due can be read only at the till",
		"basket":                    `list:1:1: "basket" must be true or false, but is a list of fruits`,
		"hen":                       "list:1:1: the lets form a cycle: hen -> egg -> hen",
	} {
		_, _, err := compile(lang.Request{Text: source(text, 1), Want: lang.WantBoolean}, let("due", "total", 1), let("hen", "egg", 1),
			let("egg", "hen", 1))
		assert.EqualError(t, err, want, text)
	}
}

func TestAFrameAsksOnceUntilItIsReleased(t *testing.T) {
	e, f, s := ready(t, "shop.staff + twice + hour + hour > 0 or shop.isOpen", lang.WantBoolean, let("twice", "2 * shop.staff", 1))
	for range 2 {
		holds, err := e.Holds(f)
		require.NoError(t, err)
		assert.True(t, holds)
	}
	assert.Equal(t, map[string]int{"shop.staff": 1, "hour": 4}, s.asked, "only what is fleeting is asked again")

	e, program, err := compile(lang.Request{Text: source("shop.isOpen", 1)})
	require.NoError(t, err)
	for range 2 {
		f := program.NewFrame(s)
		_, err := e.Holds(f)
		require.NoError(t, err)
		f.Release()
	}
	assert.Equal(t, 2, s.asked["shop.isOpen"])
}

func TestNamesGoByLayer(t *testing.T) {
	assert.Equal(t, "7", outcome(t, "total", let("total", "7", 1)))
	assert.Equal(t, "12", outcome(t, "total", let("total", "7", 2)), "a later file takes no fact away")
	assert.Equal(t, "7", outcome(t, "tip", let("tip", "7", 2)), "a later file may supply what an earlier one lacks")
	assert.Equal(t, "40", outcome(t, "shop.weight", let("shop", "basket[1]", 1)))
}

func TestErrorsKeepTheirKind(t *testing.T) {
	errorOf := func(text string, absent lang.Needs) error {
		e, f, _ := ready(t, text, lang.WantBoolean)
		f.Absent = absent
		_, err := e.Holds(f)
		return err
	}
	assert.True(t, lang.AsUnknown(errorOf("shop.rent > 1", 0)).Lacking)
	assert.False(t, lang.AsUnknown(errorOf(`price("plum") > 1`, 0)).Lacking)
	assert.True(t, lang.IsUnknown(errorOf("total > 1", needsTill)))
	assert.Equal(t, errFire, lang.Cause(errorOf("not shop.alarm", 0)))
	assert.ErrorAs(t, lang.Failure(errorOf("1 % (total - 12) > 0", 0)), new(rulefile.Faults))
}

func TestTheBudgetIsTheFramesAndCanBeWidened(t *testing.T) {
	e, f, _ := ready(t, `all(1..600, price("pear") > 0)`, lang.WantBoolean)
	_, err := e.Holds(f)
	require.NoError(t, err)
	_, err = e.Holds(f)
	require.ErrorContains(t, err, "work limit")

	e, f, _ = ready(t, "len(1..30000) > 0", lang.WantBoolean)
	_, err = e.Holds(f)
	require.ErrorContains(t, err, "memory limit")
	f.Widen(1000)
	_, err = e.Holds(f)
	assert.NoError(t, err)
}

func TestSay(t *testing.T) {
	for text, want := range map[string]string{
		"basket": "one apple & one plum", "map(basket, .name)": "<apple> & <plum>", "2 / 3": "0,6667",
		`basket[0].name == "apple" ? "a " + basket[1].name : "pear"`: "a <plum>", "last(map(basket, .name))": "<plum>",
	} {
		e, f, _ := ready(t, text, lang.WantWords)
		said, err := e.Say(f)
		require.NoError(t, err)
		assert.Equal(t, want, said, text)
	}
}

func TestValuesHoldOnlyWhatWasRead(t *testing.T) {
	double := &rulefile.Definition{
		Kind: rulefile.KindFunction, Name: "double", Since: 1,
		Arguments: []rulefile.Argument{{Name: "x", Type: source("number", 1)}}, Body: &rulefile.Body{Value: new(source("2 * x", 1))},
	}
	e, f, _ := ready(t, "(shop.rent ?? hands) > 1 or shop.isOpen", lang.WantBoolean, let("hands", "double(shop.staff)", 1), double)
	f.Tracing = true
	_, err := e.Holds(f)
	require.NoError(t, err)
	assert.Equal(t, []traces.Value{
		{Name: "shop.rent", Value: "unknown (nobody says)"},
		{Name: "hands", Value: "4", At: e.At(), From: []traces.Value{
			{Name: "shop.staff", Value: "2"}, {Name: "double(shop.staff)", Value: "4", From: []traces.Value{{Name: "x", Value: "2"}}},
		}},
	}, f.Values(e))
}
