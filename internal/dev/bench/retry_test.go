//go:build unix

package bench

import (
	"bytes"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/player/retry"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human"
)

// BenchmarkHTMLReport compares the HTML report, with the answers of its retry, to the text.
func BenchmarkHTMLReport(b *testing.B) {
	var text bytes.Buffer
	for _, game := range heldBackGames(b)[:8] {
		require.NoError(b, game.WritePGN(&text))
	}
	program, games, dir := testenv.Build(b), saved(b, text.Bytes()), b.TempDir()
	wall := func(format, cache string) float64 {
		return measure(b, nil, program, "review", games, "--format", format, "--cache", filepath.Join(dir, cache)).wall.Seconds()
	}
	b.ReportMetric(wall("html", "of-html.db")/wall("text", "of-text.db"), "x-text-cold")
	for _, cache := range []string{"of-html", "of-text"} {
		b.ReportMetric(median(9, func() float64 { return wall("html", cache+".db") / wall("text", cache+".db") }), "x-text-warm-"+cache)
	}
}

// BenchmarkRetry compares a report's answers with the workbench's, for the ten moves that a player of
// 1500 is most likely to try in place of each error. It gives the share of them that is answered, and of
// those the shares that are wrongly refused and wrongly accepted.
func BenchmarkRetry(b *testing.B) {
	config := kibitz.Config{Engine: testenv.Program(b, "stockfish")}
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	var tried, answered, refused, accepted atomic.Int64
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, game := range review(b, config, kibitz.Options{}, "kibitz", heldBackGames(b)[:6]) {
		written, err := game.AsRecord()
		require.NoError(b, err)
		require.NoError(b, retry.Prepare(b.Context(), reviewer, game, &written.Game))
		for i := range game.Moves {
			j, past := written.At(0, i), game.First(i)
			if !j.HasBetter() {
				continue
			}
			likely := human.LikelyMoves(past, 1500)
			for _, choice := range likely[:min(len(likely), 10)] {
				uci := choice.Move.String()
				if uci == j.Move.UCI || uci == j.Verdict.Best.Opener().UCI {
					continue
				}
				tried.Add(1)
				try, isKnown := answerTo(uci, j.Verdict.Retry)
				if !isKnown {
					continue
				}
				answered.Add(1)
				group.Go(func() error {
					line := predicates.Line{Start: past.Start, Moves: append(slices.Clone(past.Moves), choice.Move)}
					verdicts, err := reviewer.ClassifyLast(b.Context(), kibitz.Options{}, engine.Game{Line: line})
					if err != nil {
						return err
					}
					switch isError := verdicts[0].IsError; {
					case !isError && try.Verdict.IsError:
						refused.Add(1)
					case isError && !try.Verdict.IsError:
						accepted.Add(1)
					}
					return nil
				})
			}
		}
	}
	require.NoError(b, group.Wait())
	b.ReportMetric(float64(tried.Load()), "tries")
	b.ReportMetric(100*float64(answered.Load())/float64(tried.Load()), "%answered")
	b.ReportMetric(100*float64(refused.Load())/float64(answered.Load()), "%refused")
	b.ReportMetric(100*float64(accepted.Load())/float64(answered.Load()), "%accepted")
}

// answerTo is what the report says of a move that is tried.
func answerTo(uci string, v *record.Retry) (_ record.Try, isKnown bool) {
	if at := slices.IndexFunc(v.Tries, func(t record.Try) bool { return t.UCI == uci }); at >= 0 {
		return v.Tries[at], !v.Tries[at].IsClose
	}
	return record.Try{Verdict: record.Verdict{IsError: true}}, v.RestAreBad
}
