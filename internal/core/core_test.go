package core_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/core"
)

func TestALogSortsAndBoundsItsFaults(t *testing.T) {
	var log core.Log
	require.NoError(t, log.Err())
	for _, at := range []core.Place{
		{File: "b", Line: 10, Column: 1}, {File: "b", Line: 9, Column: 5}, {File: "b", Line: 9, Column: 2}, {File: "a"}, {File: "b", Line: 10, Column: 1},
	} {
		log.Add(at, "bad %s", "key")
	}
	require.EqualError(t, log.Err(), "a: bad key\nb:9:2: bad key\nb:9:5: bad key\nb:10:1: bad key")

	for line := range 1000 {
		log.Add(core.Place{File: "c", Line: line}, "more")
	}
	assert.True(t, log.Full())
	assert.Len(t, log.Faults(), 99)
}

func TestAScopeIsSeenByLayer(t *testing.T) {
	param := &core.Definition{Kind: core.KindParam, Name: "x", Since: 1}
	function := &core.Definition{Kind: core.KindFunction, Name: "x", Since: 1}
	let := &core.Definition{Kind: core.KindLet, Name: "x", Since: 3}
	var scope core.Scope
	for _, def := range []*core.Definition{param, function, let} {
		scope.Add(def)
	}
	assert.Nil(t, scope.Find(core.KindLet, "x", 0))
	assert.Same(t, param, scope.Find(core.KindLet, "x", 2), "params and lets share their names")
	assert.Same(t, let, scope.Find(core.KindParam, "x", 3))
	assert.Same(t, function, scope.Find(core.KindFunction, "x", core.TopLayer))
	assert.Empty(t, scope.Names(core.KindParam))
	assert.Equal(t, []*core.Definition{function, let}, scope.Visible(core.KindLet, core.KindFunction))
}

func TestLabelDefaults(t *testing.T) {
	assert.Equal(t, core.Label{ID: "élan-vital", Name: "Élan vital", Icon: "Él", Color: core.Grey, Tone: core.ToneNeutral}, core.WithDefaults(core.Label{ID: "élan-vital"}))
	assert.Equal(t, core.Label{ID: "x", Name: "X", Glyph: "?", Icon: "?", NAG: 2, ScoredAs: 2, Color: core.Grey, Tone: core.ToneError},
		core.WithDefaults(core.Label{ID: "x", Glyph: "?", NAG: 2}))
	assert.Equal(t, core.TonePraise, core.WithDefaults(core.Label{NAG: 3}).Tone)
	full := core.Label{ID: "x", Name: "N", Glyph: "!", Icon: "i", NAG: 1, ScoredAs: 9, Color: "#000000", Tone: core.ToneRoutine}
	assert.Equal(t, full, core.WithDefaults(full))
}

func TestWords(t *testing.T) {
	var english core.Words
	assert.Equal(t, "mate in 3", english.Say("mateIn", "{moves}", "3"))
	assert.Equal(t, "Nf3 1.5", english.Moves("Nf3")+" "+english.Number("1.5"))

	french := core.Words{"letters": "RDTFC", "decimal": ",", "pieceOn": "{square} ({piece})"}
	assert.Equal(t, "Rb1 Tb1 Fxb2 e8=C O-O", french.Moves("Kb1 Rb1 Bxb2 e8=N O-O"), "no letter is replaced twice")
	assert.Equal(t, "♘f3", core.Words{"letters": "♔♕♖♗♘"}.Moves("Nf3"))
	assert.Equal(t, "-1,5", french.Number("-1.5"))
	assert.Equal(t, "e4 (pion)", french.Say("pieceOn", "{piece}", "pion", "{square}", "e4"))
	assert.Equal(t, "king", french.Say("king"))
}

func rule(id, ply string) *core.RuleTrace {
	early := core.Value{Name: "early", Value: "false", From: []core.Value{{Name: "ply", Value: ply, From: []core.Value{{Name: "deep", Value: "1"}}}}}
	return &core.RuleTrace{Section: core.SectionBadges, ID: id, Label: "wow", Result: core.ResultFalse, Conditions: []core.ConditionTrace{
		{Text: "true", Result: core.ResultTrue, Values: []core.Value{}},
		{Text: "early", Result: core.ResultFalse, Values: []core.Value{early}},
		{Text: "later", Result: core.ResultSkipped, Values: []core.Value{}},
	}}
}

func TestTheStopperSaysWhy(t *testing.T) {
	assert.Equal(t, "early  [early = false (ply = 9)]", rule("a", "9").Stopper().String())
	assert.Nil(t, new(core.RuleTrace).Stopper())
}

func TestATraceTableStoresEachPartOnce(t *testing.T) {
	var table core.TraceTable
	rules := []*core.RuleTrace{rule("a", "1"), rule("b", "1"), rule("a", "2"), rule("a", "1")}
	indices := core.Each(rules, func(r *core.RuleTrace) int32 {
		index, ok := table.Add(r)
		require.True(t, ok)
		return index
	})
	assert.Equal(t, []int32{0, 1, 2, 0}, indices)

	table.Seal()
	data, err := json.Marshal(&table)
	require.NoError(t, err)
	var read core.TraceTable
	require.NoError(t, json.Unmarshal(data, &read))
	assert.Equal(t, rules, table.Trace(indices).Rules)
	assert.Equal(t, rules, read.Trace(indices).Rules)
}

func TestATraceTableIsWrittenInPartsAsItIsWhole(t *testing.T) {
	var full core.TraceTable
	full.Add(rule("a", "</script>"))
	full.Add(rule("b", "2"))
	for _, table := range []*core.TraceTable{&full, {}, nil} {
		whole, err := json.Marshal(table)
		require.NoError(t, err)
		var parts strings.Builder
		require.NoError(t, table.WriteJSON(&parts))
		assert.Equal(t, string(whole), parts.String())
	}
}
