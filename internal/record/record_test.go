package record_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

func TestLabelDefaults(t *testing.T) {
	assert.Equal(t, record.Label{ID: "élan-vital", Name: "Élan vital", Icon: "Él", Color: record.Grey, Tone: record.ToneNeutral},
		record.WithDefaults(record.Label{ID: "élan-vital"}))
	assert.Equal(t, record.Label{
		ID: "x", Name: "X", Glyph: "?", Icon: "?", NAG: 2, ScoredAs: 2, Color: record.Grey, Tone: record.ToneError,
	},
		record.WithDefaults(record.Label{ID: "x", Glyph: "?", NAG: 2}))
	assert.Equal(t, record.TonePraise, record.WithDefaults(record.Label{NAG: 3}).Tone)
	full := record.Label{ID: "x", Name: "N", Glyph: "!", Icon: "i", NAG: 1, ScoredAs: 9, Color: "#000000", Tone: record.ToneRoutine}
	assert.Equal(t, full, record.WithDefaults(full))
}

func TestAnErrorHasItsLines(t *testing.T) {
	line, err := predicates.ParseLine("", "f3", "e5", "g4")
	require.NoError(t, err)
	set := reviewed.Rules(t, "lichess")
	v, err := set.Judge(t.Context(), engine.Game{Line: line}, 2, engine.Recorded{
		engine.ProbeTop:   {Score: -60, Moves: []string{"Nc3", "d5", "e4"}},
		engine.ProbeAfter: {Score: engine.MateIn(-1), Moves: []string{"Qh4#"}},
	}, engine.Options{})
	require.NoError(t, err)
	judged := set.Judged(v)
	assert.True(t, judged.HasBetter())
	assert.Equal(t, "??", judged.Verdict.Glyph)
	assert.Equal(t, "2.Nc3 d5 3.e4", judged.Verdict.Best.Numbered())
	assert.Equal(t, "2...Qh4#", judged.Verdict.Reply.Numbered())
	assert.Equal(t, []string{"Refutation", "First choice"}, lists.Map(judged.Backing(), func(b record.Backing) string { return b.Title }))
}
