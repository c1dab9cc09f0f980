// Package npm installs the npm package as a site's author would, for its tests and benchmarks.
package npm

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates"
)

// A Site is a copy of the example site outside the checkout, with the package and Stockfish installed.
type Site struct{ Folder, Tarball string }

// Install makes the package, and sets the site up with it and the scripts of testdata.
func Install(tb testing.TB) Site {
	tb.Helper()
	testenv.Program(tb, "npm")
	s, ui := Site{Folder: tb.TempDir()}, Site{Folder: filepath.Join(testenv.Root(), "internal", "ui")}
	if _, err := os.Stat(filepath.Join(ui.Folder, "node_modules")); err != nil {
		tb.Skip("the front end's packages are not installed: make test installs them")
	}
	s.Tarball = strings.TrimSpace(ui.Run(tb, "go", "run", "./bundle", "v1.2.3", tb.TempDir()))
	for _, folder := range []string{"docs/examples/site", "internal/dev/npm/testdata"} {
		require.NoError(tb, os.CopyFS(s.Folder, os.DirFS(filepath.Join(testenv.Root(), folder))))
	}
	s.Run(tb, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", s.Tarball)
	return s
}

// Run returns what a command prints in the site's folder.
func (s Site) Run(tb testing.TB, name string, args ...string) string {
	tb.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(tb.Context(), name, args...)
	cmd.Dir, cmd.Stderr = s.Folder, &complaints
	out, err := cmd.Output()
	require.NoError(tb, err, "%s %q:\n%.9000s\n%.9000s", name, args, out, complaints.String())
	return string(out)
}

// Write saves a file in the site's folder.
func (s Site) Write(tb testing.TB, name string, content []byte) {
	tb.Helper()
	require.NoError(tb, os.WriteFile(filepath.Join(s.Folder, name), content, 0o600))
}

type line struct {
	CP   *int     `json:"cp,omitempty"`
	Mate *int     `json:"mate,omitempty"`
	PV   []string `json:"pv"`
}

type position struct {
	Lines []line `json:"lines"`
}

// RowOf writes a game as a line of JSON, with the first two choices that some evidence has for each position from a ply on.
func RowOf(tb testing.TB, game engine.Game, evidence engine.Evidence, from, depth int) []byte {
	tb.Helper()
	positions := make([]position, len(game.Moves)+1)
	for ply := from; ply < len(positions); ply++ {
		board := game.First(ply).End()
		q := engine.Query{Probe: engine.ProbeTop, Ply: ply, Mover: board.Turn(), Board: board, Depth: depth}
		if ply == len(game.Moves) {
			q.Probe, q.Ply, q.Mover = engine.ProbeAfter, ply-1, board.Turn().Other()
		}
		positions[ply].Lines = linesOf(tb, evidence, q)
	}
	row, err := json.Marshal(struct {
		Tags      map[string]string `json:"tags"`
		FEN       string            `json:"fen"`
		Moves     []string          `json:"moves"`
		Positions []position        `json:"positions"`
	}{game.Tags, game.First(0).End().FEN(), game.SAN(), positions})
	require.NoError(tb, err)
	return append(row, '\n')
}

func linesOf(tb testing.TB, evidence engine.Evidence, q engine.Query) (lines []line) {
	tb.Helper()
	for len(lines) < 2 {
		reading, err := evidence.Search(tb.Context(), q)
		if errors.Is(err, engine.ErrUnknown) || errors.Is(err, engine.ErrNoLine) {
			break
		}
		require.NoError(tb, err)
		l := line{CP: new(int(reading.Score)), PV: lists.Map(reading.Moves, predicates.Move.String)}
		if moves, isMate := reading.Score.Mate(); isMate {
			l.CP, l.Mate = nil, &moves
		}
		lines = append(lines, l)
		isFound := func(m predicates.Move) bool { return len(reading.Moves) == 0 || m == reading.Moves[0] }
		q.Only = slices.DeleteFunc(q.Board.LegalMoves(), isFound)
		if len(q.Only) == 0 || q.Probe == engine.ProbeAfter {
			break
		}
		q.Probe = engine.ProbeSecond
	}
	return lines
}

// RowsOf is [RowOf] for some games, by Stockfish.
func RowsOf(tb testing.TB, games []*kibitz.Game, depth int) (rows []byte) {
	tb.Helper()
	reviewer := kibitz.New(kibitz.Config{Engine: testenv.Program(tb, "stockfish"), NoCache: true})
	defer reviewer.Close()
	for _, game := range games {
		_, evidence, err := reviewer.Evidence(tb.Context())
		require.NoError(tb, err)
		rows = append(rows, RowOf(tb, game.Game, evidence, 0, depth)...)
	}
	return rows
}
