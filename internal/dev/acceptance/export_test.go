package acceptance

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/predicates"
)

func lineOf(t *testing.T, fen, moves string) predicates.Line {
	t.Helper()
	line, err := predicates.ParseLine(fen, strings.Fields(moves)...)
	require.NoError(t, err)
	return line
}

func TestAGameThatTheCallerBuilt(t *testing.T) {
	game := &kibitz.Game{Tags: map[string]string{"Annotator": "Cy", "White": "Ana"}, Result: "1-0"}
	game.Moves, game.WhiteRating = lineOf(t, "", "e4 e5").Moves, 1500
	game.Clocks = map[int]time.Duration{0: time.Hour, 1: 61500 * time.Millisecond}
	assert.Equal(t, roster("Ana", "1-0")+"[Annotator \"Cy\"]\n[WhiteElo \"1500\"]\n\n"+
		"1. e4 {[%clk 1:00:00]} 1... e5 {[%clk 0:01:01.5]} 1-0\n\n", asPGN(t, []*kibitz.Game{game}))
	assert.Empty(t, reviewed.Marks(t, game)[0])
	assert.Equal(t, roster("?", "*")+"\n*\n\n", asPGN(t, []*kibitz.Game{{}}))

	rules := load(t, "lichess")[0]
	judged, err := rules.Review(t.Context(), game.Game, engine.Recorded{engine.ProbeTop: {}, engine.ProbeAfter: {Score: -500}},
		engine.Options{})
	require.NoError(t, err)
	game.Reviews = []kibitz.Review{{Review: *judged, Rules: rules}}
	assert.Contains(t, asPGN(t, []*kibitz.Game{game}), "e5 $4")

	game.Moves = game.Moves[:1]
	assert.EqualError(t, game.WritePGN(io.Discard), "review 1 needs its rules, and a verdict for each of the game's 1 moves")
	assert.Error(t, game.WriteJSON(io.Discard))
	game.Moves = []predicates.Move{{}}
	assert.ErrorContains(t, game.WritePGN(io.Discard), "ply 1 is illegal")
	assert.ErrorContains(t, (&kibitz.Game{Tags: map[string]string{"a b": ""}}).WritePGN(io.Discard), "cannot be a tag's name")
}

func TestAVerdictIsTheSameJSONByValue(t *testing.T) {
	v, err := load(t, "kibitz")[0].Judge(t.Context(), engine.Game{Line: lineOf(t, "", "e4")}, 0, engine.Recorded{}, engine.Options{})
	require.NoError(t, err)
	data, err := json.Marshal(map[string]engine.Verdict{"e4": *v, "zero": {}})
	require.NoError(t, err)
	assert.Contains(t, string(data), `{"e4":{"ply":1,"san":"e4","uci":"e2e4",`)
	assert.Contains(t, string(data), `"zero":{"ply":0,"san":"","uci":"",`)
}

func TestASearchNeedsNoHistory(t *testing.T) {
	reviewer := kibitz.New(stockfish(t))
	defer reviewer.Close()
	_, evidence, err := reviewer.Evidence(t.Context())
	require.NoError(t, err)
	line := lineOf(t, "", "f3 e5 g4")
	for _, q := range []engine.Query{{Board: line.End(), Depth: 4}, {History: line, Depth: 4}} {
		reading, err := evidence.Search(t.Context(), q)
		require.NoError(t, err)
		assert.Equal(t, engine.MateIn(1), reading.Score)
	}
	_, err = evidence.Search(t.Context(), engine.Query{Board: line.Start, History: line, Depth: 4})
	assert.ErrorContains(t, err, "not to its board")
}

// roster is the seven tags that every PGN has.
func roster(white, result string) string {
	return fmt.Sprintf("[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White %q]\n[Black \"?\"]\n[Result %q]\n",
		white, result)
}
