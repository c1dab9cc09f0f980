package batch_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
)

func ask(keys string) (engine.Question, error) {
	row, err := batch.ReadQuestion([]byte(`{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",` + keys + "}"))
	if err != nil {
		return engine.Question{}, err
	}
	return row.Ask()
}

func TestClocksEndWithTheMove(t *testing.T) {
	q, err := ask(`"history":"e4","move":"e5","clocks":[61,null,58.5],"blackRating":800,"timeControl":"60+1","tags":{"Event":"Cup"}`)
	require.NoError(t, err)
	assert.True(t, q.HasMove)
	assert.Equal(t, map[int]time.Duration{-1: 61 * time.Second, 1: 58500 * time.Millisecond}, q.Game.Clocks)
	assert.Equal(t, map[string]string{"Event": "Cup", "TimeControl": "60+1"}, q.Game.Tags)
	assert.Equal(t, 800, q.Game.BlackRating)
}

func TestALineStartsWhereTheHistoryEnds(t *testing.T) {
	for keys, want := range map[string]string{
		`"history":["e2e4"],"line":["c7c5","g1f3"]`:   "c5 Nf3",
		`"history":"e4","move":"e5","line":"c5 Nf3"`:  "c5 Nf3",
		`"history":"e4","move":"e5","line":"Nf3 Nc6"`: "Nf3 Nc6", // which is legal only after the move
		`"line":[]`: "",
	} {
		q, err := ask(keys)
		require.NoError(t, err)
		assert.Equal(t, want, q.Line.String())
	}
	q, err := ask(`"history":null,"move":null,"line":null,"id":7`)
	require.NoError(t, err)
	assert.False(t, q.HasMove)
	assert.Nil(t, q.Line)
}

func TestAQuestionIsRefusedInItsOwnTerms(t *testing.T) {
	for keys, want := range map[string]string{
		`"line":["e5"]`:        `line: "e5" is illegal`,
		`"histroy":["e4"]`:     `unknown key "histroy" (did you mean "history"?)`,
		`"whiteRating":"900"`:  `"whiteRating" cannot be a JSON string`,
		`"history":7`:          `"history" cannot be a JSON number`,
		`"whiteRating":-1`:     "a rating goes from 1 to 9999",
		`"clocks":[-2]`:        "a clock cannot show -2 seconds",
		`"timeControl":"fast"`: `the time control "fast" is not one such as 180+2`,
		`"fen":""`:             `a row needs "fen"`,
	} {
		_, err := ask(keys)
		assert.ErrorContains(t, err, want)
	}
}
