package acceptance

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/record"
)

func marshal[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func stored(t *testing.T, game *kibitz.Record) *kibitz.Record {
	t.Helper()
	var read kibitz.Record
	require.NoError(t, json.Unmarshal([]byte(marshal(t, *game)), &read))
	return &read
}

func TestAStoredRecordHoldsTheGame(t *testing.T) {
	games := reviewed.WithPGN(t, reviewed.Club, "lichess")
	game := stored(t, games[0])
	assert.Equal(t, record.Move{
		Step: record.Step{Number: "3...", SAN: "Nf6", UCI: "g8f6"}, Ply: 6, Clock: new(9.5), Marks: []int{4},
		FEN: "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3",
	}, game.Moves[5])
	assert.Equal(t, games[0].Reviews[0].Verdicts, game.Reviews[0].Verdicts)
	assert.Equal(t, 900, game.WhiteRating)

	damaged := stored(t, games[1])
	assert.Contains(t, damaged.Error, "game 2")
	assert.Empty(t, damaged.Reviews)

	assert.Equal(t, engine.Checkmate, game.Reviews[0].Verdicts[6].Eval.Score())
	assert.Equal(t, -engine.Checkmate, stored(t, games[2]).Reviews[0].Verdicts[3].Eval.Score(), "it still tells who was mated")
}

func TestAStoredRecordTakesBackItsRulesEarlierWords(t *testing.T) {
	const (
		rules = `grades: [{label: fine, reason: "The move {{ move.san }} will do."}]`
		// An editor has dropped the fingerprints from an earlier review's comment.
		game = "1. e4 {[%eval 0.2]} {[%kibitz 0] The move d4 will do. I was nervous. [%kibitz end]} *"
	)
	fresh := reviewed.WithPGN(t, game, rules)[0]
	for _, r := range []*kibitz.Record{fresh, stored(t, fresh), stored(t, stored(t, fresh))} {
		var written strings.Builder
		require.NoError(t, r.WritePGN(&written))
		assert.NotContains(t, written.String(), "d4")
		assert.Contains(t, written.String(), "I was nervous.")
	}
}

func TestWhatIsNoRecordIsRefused(t *testing.T) {
	game := reviewed.WithPGN(t, reviewed.Club, "lichess")[0]
	var report strings.Builder
	require.NoError(t, game.WriteJSON(&report))
	for data, want := range map[string]string{
		`{"format":2,"moves":"new"}`: "the record has format 2, and this version of kibitz reads format 1",
		`{}`:                         "the record has format 0",
		`[]`:                         "the JSON is not a stored record",
		report.String():              "the JSON is not a stored record",
		`{"format":1,"reviews":[{"verdicts":[{}]}]}`: "the record's review 1 has 1 verdicts for 0 moves",
	} {
		assert.ErrorContains(t, json.Unmarshal([]byte(data), new(kibitz.Record)), want)
	}
	assert.EqualError(t, stored(t, &kibitz.Record{Game: record.Game{Format: record.Format}}).WritePGN(&report),
		"the record lacks the PGN of its game")
}
