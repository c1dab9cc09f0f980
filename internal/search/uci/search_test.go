package uci

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// standIn is a chess engine that takes a while over each new game, and counts them in $games.
func standIn(t *testing.T, onGo, onStop string) *Engine {
	t.Helper()
	script := `games=0; while read -r command _; do case $command in
		uci) echo uciok;; isready) echo readyok;; ucinewgame) sleep 0.05; games=$((games+1));;
		go) ` + onGo + `;; stop) ` + onStop + `;; esac; done`
	e, err := Start(t.Context(), []string{"sh", "-c", script}, Patience{Silence: time.Minute, Total: time.Minute})
	require.NoError(t, err)
	t.Cleanup(e.Close)
	return e
}

const answersWithGames = `echo info depth 3 score cp $games nodes 50 pv e2e4; echo bestmove e2e4`

func TestAStoppedSearchGivesWhatItHasFound(t *testing.T) {
	e := standIn(t, ":", answersWithGames)
	for i, patience := range []Patience{{Silence: time.Millisecond, Total: time.Minute}, {Silence: time.Minute, Total: time.Millisecond}} {
		patience.Grace, patience.Loading = time.Minute, time.Minute
		result, err := e.Search(t.Context(), Request{Depth: 20, KeepHash: i > 0}, patience)
		require.NoError(t, err)
		assert.True(t, result.Stopped)
		assert.Equal(t, Line{3, i + 1, false, []string{"e2e4"}}, result.Lines[0], "what a stopped search leaves in the hash is cleared")
	}
}

func TestAChessEngineThatIgnoresStopFails(t *testing.T) {
	const short = time.Millisecond
	_, err := standIn(t, ":", ":").
		Search(t.Context(), Request{}, Patience{Silence: short, Total: time.Minute, Grace: short, Loading: time.Minute})
	assert.EqualError(t, err, "it was silent for 1ms, and did not obey stop")
}

func TestAnAnswerPastTheNodeBoundDoesNotDependOnWhenStopArrives(t *testing.T) {
	e := standIn(t, `echo info depth 1 score cp 0 nodes 2000 pv a2a3; echo info depth 2 score cp $games nodes 3000 pv d2d4`,
		`echo info depth 3 score cp 99 nodes 9000 pv e2e4; echo bestmove e2e4`)
	for games := 1; games <= 2; games++ {
		result, err := e.Search(t.Context(), Request{Depth: 20, Nodes: 1000, KeepHash: games > 1},
			Patience{Silence: time.Minute, Total: time.Minute})
		require.NoError(t, err)
		assert.False(t, result.Stopped)
		assert.EqualValues(t, 3000, result.Nodes)
		assert.Equal(t, Line{2, games, false, []string{"d2d4"}}, result.Lines[0])
	}
}
