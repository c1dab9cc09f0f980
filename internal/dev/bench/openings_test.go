package bench

import (
	"io"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/openings"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"

	rated "github.com/kibitz/kibitz/internal/dev/corpus"
)

// BenchmarkOpenings sets the tree of 10,000 different games, all with one colour, against listing them. The step is the widest,
// from the start, and includes asking whether the library has changed.
func BenchmarkOpenings(b *testing.B) {
	ctx := b.Context()
	parts, err := rated.Read(testenv.Shared(b, "corpus/players.pgn.gz"))
	require.NoError(b, err)
	l, err := library.Create(ctx, filepath.Join(b.TempDir(), "library.db"))
	require.NoError(b, err)
	defer l.Close()
	games := make([]*pgn.Game, 10000)
	for i := range games {
		games[i] = pgn.FromLine(parts[rated.HeldBack][i].Line)
		require.NoError(b, games[i].SetHeader(map[string]string{"White": "Ana", "Black": strconv.Itoa(i)}, "*"))
	}
	require.NoError(b, l.Add(ctx, games, &library.Intake{}))
	filter, err := selection.Selection{Player: "ana"}.Filter()
	require.NoError(b, err)
	watch, err := l.Watch(ctx)
	require.NoError(b, err)
	defer watch.Close()
	rules := &record.Review{Thresholds: *defaultThresholds(b)}

	start := time.Now()
	entries, err := l.Pick(ctx, &filter)
	require.NoError(b, err)
	require.NoError(b, library.WriteList(io.Discard, terminal.Style{}, true, entries))
	listed := time.Now()
	career, err := l.Career(ctx, library.Judge{}, rules, entries, filter)
	require.NoError(b, err)
	tree, built := openings.NewTree(career), time.Now()
	_, err = watch.Version(ctx)
	require.NoError(b, err)
	require.Equal(b, len(games), tree.At("white", predicates.Start()).Games)
	b.ReportMetric(float64(time.Since(built))/float64(listed.Sub(start)), "step/list")
	b.ReportMetric(float64(built.Sub(listed))/float64(listed.Sub(start)), "build/list")
}
