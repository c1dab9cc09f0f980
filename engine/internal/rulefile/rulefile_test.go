package rulefile_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
)

func TestALogSortsAndBoundsItsFaults(t *testing.T) {
	var log rulefile.Log
	require.NoError(t, log.Err())
	for _, at := range []rulefile.Place{
		{File: "b", Line: 10, Column: 1}, {File: "b", Line: 9, Column: 5}, {File: "b", Line: 9, Column: 2}, {File: "a"},
		{File: "b", Line: 10, Column: 1},
	} {
		log.Add(at, "bad %s", "key")
	}
	require.EqualError(t, log.Err(), "a: bad key\nb:9:2: bad key\nb:9:5: bad key\nb:10:1: bad key")

	for line := range 1000 {
		log.Add(rulefile.Place{File: "c", Line: line}, "more")
	}
	assert.True(t, log.Full())
	assert.Len(t, log.Faults(), 99)
}

func TestAScopeIsSeenByLayer(t *testing.T) {
	param := &rulefile.Definition{Kind: rulefile.KindParam, Name: "x", Since: 1}
	function := &rulefile.Definition{Kind: rulefile.KindFunction, Name: "x", Since: 1}
	let := &rulefile.Definition{Kind: rulefile.KindLet, Name: "x", Since: 3}
	var scope rulefile.Scope
	for _, def := range []*rulefile.Definition{param, function, let} {
		scope.Add(def)
	}
	assert.Nil(t, scope.Find(rulefile.KindLet, "x", 0))
	assert.Same(t, param, scope.Find(rulefile.KindLet, "x", 2), "params and lets share their names")
	assert.Same(t, let, scope.Find(rulefile.KindParam, "x", 3))
	assert.Same(t, function, scope.Find(rulefile.KindFunction, "x", rulefile.TopLayer))
	assert.Empty(t, scope.Names(rulefile.KindParam))
	assert.Equal(t, []*rulefile.Definition{function, let}, scope.Visible(rulefile.KindLet, rulefile.KindFunction))
}
