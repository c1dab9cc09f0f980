package traces_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record/traces"
)

func rule(id, ply string) *traces.Rule {
	early := traces.Value{
		Name: "early", Value: "false", From: []traces.Value{{Name: "ply", Value: ply, From: []traces.Value{{Name: "deep", Value: "1"}}}},
	}
	return &traces.Rule{Section: traces.SectionBadges, ID: id, Label: "wow", Result: traces.ResultFalse, Conditions: []traces.Condition{
		{Text: "true", Result: traces.ResultTrue, Values: []traces.Value{}},
		{Text: "early", Result: traces.ResultFalse, Values: []traces.Value{early}},
		{Text: "later", Result: traces.ResultSkipped, Values: []traces.Value{}},
	}}
}

func TestTheStopperSaysWhy(t *testing.T) {
	assert.Equal(t, "early  [early = false (ply = 9)]", rule("a", "9").Stopper().String())
	assert.Nil(t, new(traces.Rule).Stopper())
}

func TestATraceTableStoresEachPartOnce(t *testing.T) {
	var table traces.Table
	rules := []*traces.Rule{rule("a", "1"), rule("b", "1"), rule("a", "2"), rule("a", "1")}
	indices := lists.Map(rules, func(r *traces.Rule) int32 {
		index, ok := table.Add(r)
		require.True(t, ok)
		return index
	})
	assert.Equal(t, []int32{0, 1, 2, 0}, indices)

	table.Seal()
	data, err := json.Marshal(&table)
	require.NoError(t, err)
	var read traces.Table
	require.NoError(t, json.Unmarshal(data, &read))
	assert.Equal(t, rules, table.Trace(indices).Rules)
	assert.Equal(t, rules, read.Trace(indices).Rules)
}
