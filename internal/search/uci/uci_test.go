package uci

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

func hear(output string) (Result, error) {
	var heard transcript
	for line := range strings.Lines(output) {
		if fields := strings.Fields(line); len(fields) > 0 && heard.add(fields) {
			break
		}
	}
	return heard.result()
}

const cutShort = `info depth 1 multipv 1 score cp 10 nodes 20 pv e2e4
info depth 1 multipv 2 score mate -3 nodes 20 pv f2f3 e7e5
info string score cp 99 pv a2a3
info depth 2 multipv 1 score cp 50 lowerbound nodes 70 pv d2d4
info depth 2 multipv 1 score cp 30 nodes 90 pv d2d4
bestmove d2d4`

func TestTheLastCompleteExactLinesCount(t *testing.T) {
	result, err := hear(cutShort)
	require.NoError(t, err)
	assert.Equal(t, Result{
		Lines: []Line{{1, 10, false, []string{"e2e4"}}, {1, -3, true, []string{"f2f3", "e7e5"}}}, BestMove: "d2d4", Nodes: 90,
	}, result)
}

func TestHalfAnAnswerIsNone(t *testing.T) {
	for _, output := range []string{
		"info depth 9 score cp 10 pv e2e4",
		"bestmove e2e4",
		"info depth 9 score cp 10 upperbound pv e2e4\nbestmove e2e4",
		"info depth 9 score cp ten pv e2e4\nbestmove e2e4",
		"info depth 9 score cp 10\nbestmove e2e4",
		"info depth 0 score mate 0\nbestmove (none)",
	} {
		_, err := hear(output)
		assert.Error(t, err, output)
	}
}

func TestStockfish(t *testing.T) {
	patience := Patience{Silence: time.Minute, Total: time.Minute}
	e, err := Start(t.Context(), []string{testenv.Program(t, "stockfish")}, patience)
	require.NoError(t, err)
	defer e.Close()
	assert.Contains(t, e.Name, "Stockfish")
	assert.Contains(t, e.Options, Option{"Skill Level", "20"})

	request := Request{FEN: "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - - 0 1", Moves: []string{"a2a3"}, Depth: 8}
	first, err := e.Search(t.Context(), request, patience)
	require.NoError(t, err)
	assert.Equal(t, Line{8, 1, true, []string{"b1b8"}}, first.Lines[0])

	request.Only = []string{"h2h3"}
	once, err := e.Search(t.Context(), request, patience)
	require.NoError(t, err)
	twice, err := e.Search(t.Context(), request, patience)
	require.NoError(t, err)
	assert.Equal(t, "h2h3", once.BestMove)
	once.Took, twice.Took = 0, 0
	assert.Equal(t, once, twice, "a search depends on its question alone")

	require.ErrorIs(t, e.Configure(t.Context(), patience, Option{"SyzygyPath", "x\nquit"}), errLineBreak)
	require.ErrorContains(t, e.Configure(t.Context(), patience, Option{"Flair", "1"}), `has no option "Flair"`)
}

func TestPatience(t *testing.T) {
	short, long := 100*time.Millisecond, time.Minute
	_, err := Start(t.Context(), []string{"sleep", "60"}, Patience{Silence: short, Total: long})
	require.ErrorContains(t, err, "it was silent")
	_, err = Start(t.Context(), []string{"yes"}, Patience{Silence: long, Total: short})
	require.ErrorContains(t, err, "it had not finished")
}

func FuzzTranscript(f *testing.F) {
	f.Add(cutShort)
	f.Add("option name Use NNUE type check default true")
	f.Fuzz(func(t *testing.T, output string) {
		_, _ = parseOption(strings.Fields(output)).spelt("1")
		if result, err := hear(output); err == nil {
			require.NotEmpty(t, result.Lines[0].Moves)
		}
	})
}
