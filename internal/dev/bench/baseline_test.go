//go:build unix

package bench

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/search/uci"
)

// A baseline is a game as other reviewers search it: plain Stockfish at depth 16, with two
// lines on every position and the hash kept.
type baseline struct {
	Lines [][]uci.Line // for each position; none where the game is over
	Nodes int64
	CPU   time.Duration
}

// keptFolder is where slow searches are kept from one run to the next, or "".
func keptFolder() string { return os.Getenv("KIBITZ_BENCH_CACHE") }

// baselineOf searches a game, unless it is kept. Its CPU time is then the earlier run's.
func baselineOf(b *testing.B, game *kibitz.Game) (found baseline) {
	b.Helper()
	folder := keptFolder()
	if folder == "" {
		return searchPlainly(b, game)
	}
	path := filepath.Join(folder, fmt.Sprintf("%.8x.json", sha256.Sum256(fmt.Append(nil, game.Moves))))
	if data, err := os.ReadFile(path); err == nil {
		require.NoError(b, json.Unmarshal(data, &found))
		return found
	}
	found = searchPlainly(b, game)
	data, err := json.Marshal(found)
	require.NoError(b, err)
	require.NoError(b, os.WriteFile(path, data, 0o600))
	return found
}

func searchPlainly(b *testing.B, game *kibitz.Game) (found baseline) {
	b.Helper()
	patience, began := uci.Patience{Silence: time.Hour, Total: time.Hour}, childrenCPU(b)
	process, err := uci.Start(b.Context(), []string{testenv.Program(b, "stockfish")}, patience)
	require.NoError(b, err)
	defer process.Close()
	require.NoError(b, process.Configure(b.Context(), patience, uci.Option{Name: "MultiPV", Value: "2"}))
	request := uci.Request{FEN: game.Start.FEN(), Depth: 16, KeepHash: true}
	found.Lines = make([][]uci.Line, len(game.Moves)+1)
	for ply := range found.Lines {
		if ply > 0 {
			request.Moves = append(request.Moves, game.Moves[ply-1].String())
		}
		if game.First(ply).End().CanMove() {
			result, err := process.Search(b.Context(), request, patience)
			require.NoError(b, err)
			found.Lines[ply], found.Nodes = result.Lines, found.Nodes+result.Nodes
		}
	}
	process.Close()
	found.CPU = childrenCPU(b) - began
	return found
}

// childrenCPU is the CPU time of all the programs that have ended so far.
func childrenCPU(b *testing.B) time.Duration {
	b.Helper()
	var used syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_CHILDREN, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// evidence is what the baseline knows of one move.
func (b baseline) evidence(ply int) engine.Recorded {
	here, next := b.Lines[ply], b.Lines[ply+1]
	evidence := engine.Recorded{engine.ProbeTop: recordOf(here[0]), engine.ProbeSecond: nil}
	if len(here) > 1 {
		evidence[engine.ProbeSecond] = recordOf(here[1])
	}
	if len(next) > 0 {
		evidence[engine.ProbeAfter] = &engine.Record{Score: -recordOf(next[0]).Score}
	}
	return evidence
}

func recordOf(line uci.Line) *engine.Record {
	if line.IsMate {
		return &engine.Record{Score: engine.MateIn(line.Score), Moves: line.Moves[:1]}
	}
	return &engine.Record{Score: engine.Centipawns(line.Score), Moves: line.Moves[:1]}
}
