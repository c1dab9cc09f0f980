package bench

import (
	"context"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/testenv"
	"github.com/kibitz/kibitz/internal/uci"
)

// An analysis is the label of each move of some games, and what that cost.
type analysis struct {
	labels []string
	nodes  int64
}

// BenchmarkSearch compares demand-driven search with the way of other reviewers:
// plain Stockfish at depth 16, with two lines on every position and the hash kept.
func BenchmarkSearch(b *testing.B) {
	games := mixedGames(b)
	require.GreaterOrEqual(b, len(games), 20)
	ours := func(rules string, options kibitz.Options) (a analysis) {
		for _, game := range review(b, kibitz.Config{NoCache: true}, options, rules, games) {
			a.nodes += game.Nodes
			for _, v := range game.Reviews[0].Verdicts {
				a.labels = append(a.labels, v.Label())
			}
		}
		return a
	}
	baseline := plainStockfish(b, games)
	b.ReportMetric(float64(len(baseline.labels)), "moves")
	b.ReportMetric(float64(baseline.nodes)/float64(len(games)), "baseline-nodes/game")
	b.ReportMetric(float64(baseline.nodes)/float64(ours("kibitz", kibitz.Options{}).nodes), "kibitz-x-fewer-nodes")
	for name, a := range map[string]analysis{
		"standard": ours("wintrchess", kibitz.Options{}), "exhaustive": ours("wintrchess", kibitz.Options{Exhaustive: true}),
	} {
		var differ, badges, kept float64
		for i, want := range baseline.labels {
			if coarse(want) != coarse(a.labels[i]) {
				differ++
			}
			if want == "brilliant" || want == "critical" {
				if badges++; a.labels[i] == want {
					kept++
				}
			}
		}
		b.ReportMetric(float64(baseline.nodes)/float64(a.nodes), name+"-x-fewer-nodes")
		b.ReportMetric(100*differ/float64(len(a.labels)), name+"-%-differ")
		b.ReportMetric(100*kept/badges, name+"-%-badges-kept")
		b.ReportMetric(badges, "baseline-badges")
	}
}

func coarse(label string) string {
	if slices.Contains([]string{"excellent", "okay"}, label) {
		return "best"
	}
	return label
}

func plainStockfish(b *testing.B, games []*kibitz.Game) (all analysis) {
	b.Helper()
	stockfish := testenv.Program(b, "stockfish")
	rules, err := kibitz.LoadRules("wintrchess")
	require.NoError(b, err)
	results := make([]analysis, len(games))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, game := range games {
		group.Go(func() (err error) {
			results[i], err = analysePlainly(b.Context(), stockfish, rules, engine.Game{Line: game.Line})
			return err
		})
	}
	require.NoError(b, group.Wait())
	for _, result := range results {
		all.labels, all.nodes = append(all.labels, result.labels...), all.nodes+result.nodes
	}
	return all
}

func analysePlainly(ctx context.Context, stockfish string, rules *engine.Rules, game engine.Game) (a analysis, err error) {
	patience := uci.Patience{Silence: time.Hour, Total: time.Hour}
	process, err := uci.Start(ctx, []string{stockfish}, patience)
	if err != nil {
		return a, err
	}
	defer process.Close()
	if err := process.Configure(ctx, patience, uci.Option{Name: "MultiPV", Value: "2"}); err != nil {
		return a, err
	}
	request := uci.Request{FEN: game.Start.FEN(), Depth: 16, KeepHash: true}
	lines := make([][]uci.Line, len(game.Moves)+1)
	for ply := range lines {
		if ply > 0 {
			request.Moves = append(request.Moves, game.Moves[ply-1].String())
		}
		if game.First(ply).End().CanMove() {
			result, err := process.Search(ctx, request, patience)
			if err != nil {
				return a, err
			}
			lines[ply], a.nodes = result.Lines, a.nodes+result.Nodes
		}
	}
	for ply := range game.Moves {
		evidence := engine.Recorded{engine.ProbeTop: recordOf(lines[ply][0]), engine.ProbeSecond: nil}
		if len(lines[ply]) > 1 {
			evidence[engine.ProbeSecond] = recordOf(lines[ply][1])
		}
		if len(lines[ply+1]) > 0 {
			evidence[engine.ProbeAfter] = &engine.Record{Score: -recordOf(lines[ply+1][0]).Score}
		}
		verdict, err := rules.Judge(ctx, game, ply, evidence, engine.Options{})
		if err != nil {
			return a, err
		}
		a.labels = append(a.labels, verdict.Label())
	}
	return a, nil
}

func recordOf(line uci.Line) *engine.Record {
	if line.IsMate {
		return &engine.Record{Score: engine.MateIn(line.Score), Moves: line.Moves[:1]}
	}
	return &engine.Record{Score: engine.Centipawns(line.Score), Moves: line.Moves[:1]}
}
