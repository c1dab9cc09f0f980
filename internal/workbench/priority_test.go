package workbench_test

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
)

// holdsEndgames is a chess engine that knows 1. e4 e5. In an endgame it leaves a file, and
// never answers.
const holdsEndgames = `while read -r line; do case $line in
	uci) echo uciok;;
	isready) echo readyok;;
	"position fen 7k"*) touch "$0.held"; sleep 3600;;
	position*" w "*) move=e2e4;;
	position*) move=e7e5;;
	go*) echo info depth 1 score cp 0 pv $move; echo bestmove $move;;
esac; done`

func TestAMoveDoesNotWaitForAReview(t *testing.T) {
	script := filepath.Join(t.TempDir(), "engine")
	require.NoError(t, os.WriteFile(script, []byte(holdsEndgames), 0o600))
	// At this depth the server waits longer for a search than the test does for anything.
	address := serveWith(t, kibitz.Config{Engine: "sh '" + script + "'", Jobs: 1, NoCache: true}, kibitz.Options{Depth: 60})
	ctx, abandon := context.WithTimeout(t.Context(), time.Minute)
	defer abandon()

	reviewed := make(chan error)
	request := newPost(ctx, t, address+"/api/review",
		map[string]any{"pgn": "[FEN \"7k/8/8/8/8/8/8/KQ6 w - - 0 1\"]\n1. Qc1 *", "rules": []string{"lichess"}})
	go func() {
		response, err := http.DefaultClient.Do(request)
		if err == nil {
			_ = response.Body.Close()
		}
		reviewed <- err
	}()
	require.Eventually(t, func() bool { _, err := os.Stat(script + ".held"); return err == nil }, time.Minute, time.Millisecond)

	status, answer := send(t,
		newPost(ctx, t, address+"/api/classify", map[string]any{"moves": []string{"e4"}, "rules": []string{"lichess"}}))
	assert.Equal(t, http.StatusOK, status)
	assert.Contains(t, answer, `"best":"e4"`)
	abandon()
	assert.ErrorIs(t, <-reviewed, context.Canceled, "the review held its chess engine all along")
}
