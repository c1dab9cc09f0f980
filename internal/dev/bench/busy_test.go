//go:build unix

package bench

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// BenchmarkBusyServer compares /api/classify during a review of 20 games with the same request
// to an idle server. Each move is timed on a server that has not seen it.
func BenchmarkBusyServer(b *testing.B) {
	program, game := testenv.Build(b), famous(b)[9]
	var games strings.Builder
	for _, g := range corpus(b, "lichess.pgn")[:20] {
		require.NoError(b, g.WritePGN(&games))
	}
	classify := func(address string, ply int) float64 {
		move := map[string]string{"fen": game.First(ply).End().FEN(), "move": game.Moves[ply].String()}
		began := time.Now()
		require.NoError(b, post(b, address+"api/classify", move))
		return time.Since(began).Seconds()
	}
	times := func(address string) (each []float64, sum float64) {
		for ply := 12; ply < 36; ply += 3 {
			each = append(each, classify(address, ply))
			sum += each[len(each)-1]
		}
		return each, sum
	}

	_, address := serve(b, program, "--no-cache")
	classify(address, 1) // starts the chess engine
	idle, idleSum := times(address)

	_, address = serve(b, program, "--no-cache")
	ended := startReview(b, address, games.String())
	busy, busySum := times(address)
	require.False(b, ended.Load(), "the review ended too soon")

	for i := range busy {
		busy[i] /= idle[i]
	}
	b.ReportMetric(busySum/idleSum, "x-idle")
	b.ReportMetric(slices.Max(busy), "x-idle-at-worst")
	b.ReportMetric(idleSum/float64(len(idle)), "idle-s")
}

// startReview returns once a move has been judged. The review goes on until the benchmark ends.
func startReview(b *testing.B, address, games string) (ended *atomic.Bool) {
	b.Helper()
	taken, err := ask(b, address+"workbench/games", map[string]string{"pgn": games})
	require.NoError(b, err)
	defer taken.Close()
	var request struct {
		Games []string `json:"games"`
	}
	require.NoError(b, json.NewDecoder(taken).Decode(&request))
	progress, err := ask(b, address+"workbench/review", request)
	require.NoError(b, err)
	b.Cleanup(func() { _ = progress.Close() })
	var line struct{ Done int }
	for lines := json.NewDecoder(progress); line.Done == 0; {
		require.NoError(b, lines.Decode(&line))
	}
	ended = new(atomic.Bool)
	go func() {
		_, _ = io.Copy(io.Discard, progress) // it is cut off
		ended.Store(true)
	}()
	return ended
}
