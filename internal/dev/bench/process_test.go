//go:build unix

package bench

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// usage is what one run of a program took.
type usage struct{ wall, cpu time.Duration }

// measure runs a program, and discards its output unless out is given.
func measure(b *testing.B, out *bytes.Buffer, program string, args ...string) usage {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), program, args...)
	if out != nil {
		cmd.Stdout = out
	}
	began := time.Now()
	require.NoError(b, cmd.Run())
	return usage{time.Since(began), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}
}

func median(runs int, take func() float64) float64 {
	values := make([]float64, runs)
	for i := range values {
		values[i] = take()
	}
	slices.Sort(values)
	return values[runs/2]
}

func saved(b *testing.B, data []byte) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "games.pgn")
	require.NoError(b, os.WriteFile(path, data, 0o600))
	return path
}

// sizes runs a benchmark on one game and on many.
func sizes(b *testing.B, run func(b *testing.B, kibitz, games string)) {
	b.Helper()
	program, all := testenv.Build(b), famous(b)
	for _, size := range []struct {
		name  string
		games []*kibitz.Game
	}{{"one-game", all[9:10]}, {"many-games", every(all, 0, 3)}} {
		var text bytes.Buffer
		for _, game := range size.games {
			require.NoError(b, game.WritePGN(&text))
		}
		b.Run(size.name, func(b *testing.B) { run(b, program, saved(b, text.Bytes())) })
	}
}

// BenchmarkRejudge compares a cold review with one after a change of threshold.
func BenchmarkRejudge(b *testing.B) {
	sizes(b, func(b *testing.B, kibitz, games string) {
		b.Helper()
		for rules, setting := range map[string]string{"wintrchess": "criticalGap=0.15", "kibitz": "mistakeLoss=0.18"} {
			args := []string{"review", games, "--rules", rules, "--format", "json", "--cache", filepath.Join(b.TempDir(), "cache.db")}
			cold := measure(b, nil, kibitz, args...)
			var out bytes.Buffer
			warm := median(5, func() float64 { return measure(b, &out, kibitz, append(args, "--set", setting)...).wall.Seconds() })
			require.Equal(b, strings.Count(out.String(), `"nodes":`), strings.Count(out.String(), `"nodes":0}`), "a warm run searched")
			b.ReportMetric(cold.wall.Seconds()/warm, rules+"-x-faster")
		}
	})
}

// BenchmarkJobs compares two jobs with one. The ceiling is what the machine makes of two
// Stockfish processes that share nothing.
func BenchmarkJobs(b *testing.B) {
	const pairs = 5 // each in turn, so that other work on the machine slows both
	b.Run("ceiling", func(b *testing.B) {
		stockfish := testenv.Program(b, "stockfish")
		wall := func(processes int) float64 {
			var group errgroup.Group
			began := time.Now()
			for range processes {
				group.Go(exec.CommandContext(b.Context(), stockfish, "bench").Run)
			}
			require.NoError(b, group.Wait())
			return time.Since(began).Seconds()
		}
		b.ReportMetric(median(pairs, func() float64 { return 2 * wall(1) / wall(2) }), "x-faster")
	})
	sizes(b, func(b *testing.B, kibitz, games string) {
		b.Helper()
		wall := func(jobs string) float64 {
			return measure(b, nil, kibitz, "review", games, "--no-cache", "--jobs", jobs).wall.Seconds()
		}
		b.ReportMetric(median(pairs, func() float64 { return wall("1") / wall("2") }), "x-faster")
	})
}

func withoutEngine(games string) []string {
	return []string{"review", "--rules", "lichess", "--no-engine", "--format", "json", games}
}

// BenchmarkCPU compares a review without a chess engine with merely reading the
// games.
func BenchmarkCPU(b *testing.B) {
	games, reader, kibitz := testenv.Shared(b, "corpus/lichess.pgn"), testenv.Program(b, "pgn-extract"), testenv.Build(b)
	var total time.Duration
	const runs = 15
	ratio := median(runs, func() float64 { // in turn, so that other work on the machine slows both
		ours := measure(b, nil, kibitz, withoutEngine(games)...).cpu
		total += ours
		return ours.Seconds() / measure(b, nil, reader, "-s", games).cpu.Seconds()
	})
	b.ReportMetric(ratio, "x-pgn-extract")
	b.ReportMetric(total.Seconds()/runs, "cpu-s")
}

// BenchmarkMemory compares the peak memory at ten times the games.
func BenchmarkMemory(b *testing.B) {
	games, err := os.ReadFile(testenv.Shared(b, "corpus/lichess.pgn"))
	require.NoError(b, err)
	kibitz := testenv.Build(b)
	peak := func(copies int) float64 {
		path := saved(b, bytes.Repeat(games, copies))
		return median(3, func() float64 { return peakMegabytes(b, kibitz, withoutEngine(path)...) })
	}
	once := peak(1)
	b.ReportMetric(peak(10)/once, "x-memory")
	b.ReportMetric(once, "MB")
}

func peakMegabytes(b *testing.B, program string, args ...string) float64 {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), program, args...)
	require.NoError(b, cmd.Start())
	return peakDuring(b, cmd.Process, cmd.Wait)
}

// peakDuring is the most megabytes that a process holds while some work is done. It asks
// ps, since on Linux the peak that wait reports for a child includes its parent's.
func peakDuring(b *testing.B, process *os.Process, work func() error) (peak float64) {
	b.Helper()
	done := make(chan error)
	go func() { done <- work() }()
	for {
		out, _ := exec.CommandContext(b.Context(), "ps", "-o", "rss=", "-p", strconv.Itoa(process.Pid)).Output() // it may just have ended
		kilobytes, _ := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
		peak = max(peak, kilobytes/1024)
		select {
		case err := <-done:
			require.NoError(b, err)
			return peak
		case <-time.After(10 * time.Millisecond):
		}
	}
}
