//go:build unix

package bench

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// mostMegabytes is what no input of BenchmarkBounds may take.
const mostMegabytes = 300

// BenchmarkBounds measures the peak memory on the largest inputs that are accepted.
func BenchmarkBounds(b *testing.B) {
	kibitz := testenv.Build(b)
	standIn := func(b *testing.B) []string {
		b.Helper()
		return []string{
			"--engine", strconv.Quote(os.Args[0]) + " " + standInArgument, "--jobs", "2", "--cache", filepath.Join(b.TempDir(), "cache.db"),
		}
	}
	long, branched, crowd := saved(b, []byte(longGame(pgn.MaxPlies))), saved(b, variations()), saved(b, strangers(50_000))
	for _, c := range []struct {
		name string
		args []string
	}{
		{"long-game-html", append(standIn(b), "review", long, "--format", "html")},
		{"long-game-diff", append(standIn(b), "diff", long, "--rules", "kibitz", "--rules", "chesscom")},
		{"variations", []string{"review", branched, "--no-engine", "--format", "pgn"}},
		{"players", []string{"stats", crowd, "--no-engine", "--rules", "lichess", "--format", "json"}},
	} {
		b.Run(c.name, func(b *testing.B) { reportPeak(b, peakMegabytes(b, kibitz, c.args...)) })
	}
	b.Run("request", func(b *testing.B) {
		game := fmt.Sprintf("[White %q]\n\n%s", strings.Repeat("x", 200_000), longGame(6000))
		server, address := serve(b, kibitz, standIn(b)...)
		reportPeak(b, peakDuring(b, server, func() error {
			return post(b, address+"api/review", map[string]string{"pgn": game, "format": "csv"})
		}))
	})
}

func reportPeak(b *testing.B, megabytes float64) {
	b.Helper()
	b.ReportMetric(megabytes, "MB")
	require.Less(b, megabytes, float64(mostMegabytes))
}

// serve starts a workbench on a free port of loopback, until the benchmark ends.
func serve(b *testing.B, kibitz string, args ...string) (server *os.Process, address string) {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), kibitz, append(args, "serve", "--addr", "127.0.0.1:0", "--no-open", "--library=false")...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	out, err := cmd.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, cmd.Start())
	b.Cleanup(func() { _ = cmd.Wait() })
	greeting, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(b, err)
	return cmd.Process, regexp.MustCompile(`http://\S+`).FindString(greeting)
}

// post waits for the whole answer, and discards it.
func post(b *testing.B, url string, fields map[string]string) error {
	b.Helper()
	answer, err := ask(b, url, fields)
	if err != nil {
		return err
	}
	defer answer.Close()
	_, err = io.Copy(io.Discard, answer)
	return err
}

// ask posts a value as JSON, and returns as soon as the answer begins.
func ask(b *testing.B, url string, value any) (io.ReadCloser, error) {
	b.Helper()
	body, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(b.Context(), http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		return nil, fmt.Errorf("the server answered %s", response.Status)
	}
	return response.Body, nil
}

// longGame is a random game in which nothing is taken, so that the board stays full.
func longGame(plies int) string {
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for board := predicates.Start(); plies > 0; {
		moves := board.LegalMoves()
		m := moves[random.IntN(len(moves))]
		if next := board.Play(m); board.MaterialWon(m) == 0 && !next.InCheck() && len(next.LegalMoves()) > 10 {
			fmt.Fprintln(&text, board.SAN(m))
			board, plies = next, plies-1
		}
	}
	return text.String() + "*\n"
}

// variations is a game that is as large as one may be, and nearly all variations.
func variations() []byte {
	const variation = "(d4 d5 (Nf6 c4) c4)\n"
	return []byte("1. e4 {[%eval 0.3]}\n" + strings.Repeat(variation, pgn.MaxGameBytes/len(variation)-10) + "e5 {[%eval 0.3]} *\n")
}

// strangers are games with scores and clocks, in which no player appears twice.
func strangers(games int) []byte {
	const plies = 30
	random := rand.New(rand.NewPCG(1, 1))
	var text bytes.Buffer
	for game := range games {
		fmt.Fprintf(&text, "[White \"White %d\"]\n[Black \"Black %d\"]\n\n", game, game)
		for ply, san := range testenv.RandomGame(random, predicates.Start(), plies).SAN() {
			fmt.Fprintf(&text, "%s {[%%eval %.2f] [%%clk 0:00:%d]}\n", san, random.NormFloat64(), 2*(plies-ply)-1)
		}
		text.WriteString("*\n\n")
	}
	return text.Bytes()
}
