package analysis

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/search/uci"
	"github.com/kibitz/kibitz/predicates"
)

func TestWhichOptionsNamePaths(t *testing.T) {
	for option, want := range map[[2]string][]string{
		{"syzygypath", "a" + string(filepath.ListSeparator) + "b"}: {"a", "b"},
		{"EvalFileSmall", "small.nnue"}:                            {"small.nnue"},
		{"Network", "nets/big.pb"}:                                 {"nets/big.pb"},
		{"WeightsFile", "<autodiscover>"}:                          nil,
		{"SyzygyPath", ""}:                                         nil,
		{"Use Book File", "true"}:                                  nil,
		{"Debug Log File", "logs/new.txt"}:                         nil,
		{"Profile", "solid"}:                                       nil,
		{"Server", "https://example.org/uci"}:                      nil,
	} {
		assert.Equal(t, want, pathsIn(uci.Option{Name: option[0], Value: option[1]}), option)
	}
}

func TestContentsChangeWithWhatAChessEngineReads(t *testing.T) {
	t.Chdir(t.TempDir())
	var warnings []string
	files := filesOf("engine", []uci.Option{{Name: "SyzygyPath", Value: "."}, {Name: "EvalFile", Value: "net"}},
		func(err error) { warnings = append(warnings, err.Error()) })
	assert.Equal(t, []string{`the chess engine option EvalFile names "net", which does not exist on this machine`}, warnings)
	assert.Empty(t, files.contents())

	for i, step := range []struct {
		file, text string
		changes    bool
	}{
		{"KQvK.rtbw", "half", true}, {"KQvK.rtbw", "the whole", true}, {"KRvK.rtbw", "more", true}, {"report.json", "{}", false},
		{"net", "one", true}, {"net", "two", true}, {"net", "two", false},
	} {
		before := files.contents()
		require.NoError(t, os.WriteFile(step.file, []byte(step.text), 0o600))
		require.NoError(t, os.Chtimes(step.file, time.Time{}, time.Unix(int64(i), 0)))
		assert.Equal(t, step.changes, files.contents() != before, step)
	}
}

// rookTable is a Syzygy table of king and rook against king, with one value for each side to
// move: the rook wins. That is true but for a few stalemates, since captures are not looked up.
func rookTable() []byte {
	const split, kings, rooks, enemyKings, singleValue, win, loss = 1, 0x66, 0x44, 0xee, 0x80, 4, 0
	table := make([]byte, 80)
	copy(table, []byte{0x71, 0xe8, 0x23, 0x5d, split, 0, kings, rooks, enemyKings, 0, singleValue, win, singleValue, loss})
	return table
}

func TestAddedTablebasesBringBackNoStaleScore(t *testing.T) {
	stockfish, tables, cache := testenv.Program(t, "stockfish"), t.TempDir(), filepath.Join(t.TempDir(), "cache.db")
	line, err := predicates.ParseLine("8/8/8/4k3/8/8/8/R3K3 w - - 0 1")
	require.NoError(t, err)
	open := func(command string) *Analyst {
		analyst, err := New(Config{
			Command: command, Options: []string{"SyzygyPath=" + tables}, Jobs: 1, Cache: cache, Warn: func(err error) { t.Error(err) },
		})
		require.NoError(t, err)
		t.Cleanup(analyst.Close)
		return analyst
	}
	search := func(analyst *Analyst) (won, searched bool) {
		session, err := analyst.NewSession(t.Context())
		require.NoError(t, err)
		reading, err := session.Search(t.Context(), engine.Query{Board: line.End(), Depth: 2})
		require.NoError(t, err)
		return reading.Score > 8000, session.Nodes() > 0
	}
	type answer struct{ won, searched bool }
	expect := func(want answer, analyst *Analyst, when string) {
		won, searched := search(analyst)
		assert.Equal(t, want, answer{won, searched}, when)
	}
	// The last stands for a chess engine on another machine, whose files kibitz cannot see.
	running, later, elsewhere := open(stockfish), open(stockfish), func() *Analyst {
		analyst := open("env " + stockfish)
		analyst.files.paths = nil
		return analyst
	}
	expect(answer{false, true}, running, "without the table")
	expect(answer{false, false}, elsewhere(), "from the cache")
	require.NoError(t, os.WriteFile(filepath.Join(tables, "KRvK.rtbw"), rookTable(), 0o600))
	expect(answer{true, true}, running, "in a server that was running")
	expect(answer{true, false}, later, "from the cache, with the table")
	expect(answer{true, true}, elsewhere(), "on another machine")
}
