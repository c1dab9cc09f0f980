package bench

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/weaknesses"
	"github.com/kibitz/kibitz/internal/record"
)

// BenchmarkLibrary times what a user waits for, in libraries of two sizes. They are made of 50
// real games, each added under many round numbers and judged once.
func BenchmarkLibrary(b *testing.B) {
	const distinct = 50
	var judge library.Judge
	var records []*record.Game
	for _, game := range review(b, kibitz.Config{Engine: testenv.Program(b, "stockfish")}, kibitz.Options{Depth: 4}, "kibitz",
		corpus(b, "lichess.pgn")[:distinct]) {
		written, err := game.AsRecord()
		require.NoError(b, err)
		records = append(records, &written.Game)
	}
	small := map[string]time.Duration{}
	for _, size := range []int{1000, 10000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			l := filled(b, size, judge, records)
			filter, err := selection.Selection{Player: "ana"}.Filter()
			require.NoError(b, err)
			list := func(filter selection.Filter) []library.Entry {
				games, err := l.Pick(b.Context(), &filter)
				require.NoError(b, err)
				return games
			}
			blitz, err := selection.Selection{Speed: "blitz", Since: "2020-01-01", Color: "white", Player: "ana"}.Filter()
			require.NoError(b, err)
			for name, work := range map[string]func() error{
				"list":   func() error { return library.WriteList(io.Discard, terminal.Style{}, true, list(filter)) },
				"filter": func() error { return library.WriteList(io.Discard, terminal.Style{}, true, list(blitz)) },
				"open": func() error {
					_, err := pgn.NewReader(l.Inputs(b.Context(), []library.Entry{{ID: size / 2}})[0]).Next()
					return err
				},
				"stats": func() error {
					games := list(filter)
					due, err := l.Unjudged(b.Context(), judge, games)
					require.NoError(b, err)
					require.Empty(b, due)
					players, err := l.Sums(b.Context(), judge, &records[0].Reviews[0], games, filter)
					require.NoError(b, err)
					return weaknesses.NewReport(io.Discard, terminal.Style{}, "text", players).Finish()
				},
			} {
				start := time.Now()
				require.NoError(b, work())
				took := time.Since(start)
				if b.ReportMetric(took.Seconds()*1000, name+"-ms"); small[name] == 0 {
					small[name] = took
				} else {
					b.ReportMetric(float64(took)/float64(small[name]), name+"-growth")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func filled(b *testing.B, size int, judge library.Judge, records []*record.Game) *library.Library {
	b.Helper()
	l, err := library.Create(b.Context(), filepath.Join(b.TempDir(), "library.db"))
	require.NoError(b, err)
	b.Cleanup(l.Close)
	file, err := os.Open(testenv.Shared(b, "corpus/lichess.pgn"))
	require.NoError(b, err)
	defer file.Close()
	reader, games := pgn.NewReader(file), make([]*pgn.Game, len(records))
	for i := range games {
		games[i], err = reader.Next()
		require.NoError(b, err)
	}
	for round := range size / len(games) {
		var intake library.Intake
		for i, game := range games {
			game.Tags = append(game.Tags[:2:2], pgn.Tag{Name: "Round", Value: fmt.Sprint(round + 1)},
				pgn.Tag{Name: "White", Value: "Ana"}, pgn.Tag{Name: "Black", Value: "Ben"},
				pgn.Tag{Name: "TimeControl", Value: []string{"180+2", "600"}[i%2]}, pgn.Tag{
					Name: "Site", Value: fmt.Sprint("https://example.org/", round, "/", i),
				})
		}
		require.NoError(b, l.Add(b.Context(), games, &intake))
		require.Equal(b, len(games), intake.New)
		for i, written := range records {
			written.Index, written.Tags = intake.IDs[i], games[i].TagMap()
		}
		require.NoError(b, l.KeepDigests(b.Context(), judge, records...))
	}
	return l
}

// BenchmarkAddingLikeGames adds games that share their moves, and differ in one tag. Four times as
// many should take four times as long.
func BenchmarkAddingLikeGames(b *testing.B) {
	add := func(games int) time.Duration {
		l, err := library.Create(b.Context(), filepath.Join(b.TempDir(), "library.db"))
		require.NoError(b, err)
		defer l.Close()
		var file strings.Builder
		for i := range games {
			fmt.Fprintf(&file, "[White \"pupil%d\"]\n[Black \"Coach\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n", i)
		}
		var intake library.Intake
		start := time.Now()
		require.NoError(b, l.AddAll(b.Context(), strings.NewReader(file.String()), &intake, func(err error) { b.Error(err) }))
		require.Equal(b, games, intake.New)
		return time.Since(start)
	}
	few, many := add(500), add(2000)
	b.ReportMetric(many.Seconds()*1000, "2000-ms")
	b.ReportMetric(float64(many)/float64(few), "growth")
	b.ReportMetric(0, "ns/op")
}
