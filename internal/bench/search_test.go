//go:build unix

package bench

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/testenv"
)

// An outcome is the verdict on each move of some games, and what that cost.
type outcome struct {
	moves []judged
	nodes int64
	cpu   time.Duration
}

type judged struct {
	Grade, Badge string
	Accuracy     *float64
}

// label counts the grades that are no error as one.
func (j judged) label() string {
	switch {
	case j.Badge != "":
		return j.Badge
	case slices.Contains([]string{"excellent", "good", "okay"}, j.Grade):
		return "best"
	default:
		return j.Grade
	}
}

// reviewCold runs the program on some games, with one job and no cache.
func reviewCold(b *testing.B, program string, games []*kibitz.Game, flags ...string) (o outcome) {
	b.Helper()
	var text, out bytes.Buffer
	for _, game := range games {
		require.NoError(b, game.WritePGN(&text))
	}
	o.cpu = measure(b, &out, program, append(flags, "review", saved(b, text.Bytes()), "--no-cache", "--jobs", "1", "--format", "json")...).cpu
	for reviews := json.NewDecoder(&out); reviews.More(); {
		var review struct {
			Engine struct{ Nodes int64 }
			Moves  []judged
		}
		require.NoError(b, reviews.Decode(&review))
		o.moves, o.nodes = append(o.moves, review.Moves...), o.nodes+review.Engine.Nodes
	}
	return o
}

// reportAgreement sets one outcome's verdicts against another's.
func reportAgreement(b *testing.B, want, got outcome) {
	b.Helper()
	require.Len(b, got.moves, len(want.moves))
	var differ, badges, kept, added float64
	one := map[bool]float64{true: 1}
	for i, w := range want.moves {
		g := got.moves[i]
		differ += one[w.label() != g.label()]
		badges += one[w.Badge != ""]
		kept += one[w.Badge != "" && g.Badge == w.Badge]
		added += one[w.Badge == "" && g.Badge != ""]
	}
	b.ReportMetric(float64(len(want.moves)), "moves")
	b.ReportMetric(100*differ/float64(len(want.moves)), "%-differ")
	b.ReportMetric(badges, "badges")
	b.ReportMetric(100*kept/badges, "%-badges-kept")
	b.ReportMetric(added, "badges-added")
}

// BenchmarkSearch compares standard effort with the way of other reviewers.
func BenchmarkSearch(b *testing.B) {
	program := testenv.Build(b)
	for _, set := range []struct {
		name  string
		games []*kibitz.Game
	}{{"tuning", tuningGames(b)}, {"held-back", heldBackGames(b)}} {
		b.Run(set.name, func(b *testing.B) {
			plain := judgePlainly(b, set.games)
			for _, rules := range []string{"wintrchess", "kibitz"} {
				b.Run(rules, func(b *testing.B) {
					ours := reviewCold(b, program, set.games, "--rules", rules)
					b.ReportMetric(float64(plain.nodes)/float64(len(set.games)), "baseline-nodes/game")
					b.ReportMetric(float64(plain.nodes)/float64(ours.nodes), "x-fewer-nodes")
					b.ReportMetric(plain.cpu.Seconds()/ours.cpu.Seconds(), "x-less-cpu")
					if rules == "wintrchess" { // the only one that two lines are enough for
						reportAgreement(b, plain, ours)
					}
				})
			}
		})
	}
}

// BenchmarkScores compares the expected points that each move loses with what it loses by
// Lichess's much deeper scores.
func BenchmarkScores(b *testing.B) {
	rules := filepath.Join(b.TempDir(), "loss.yaml")
	require.NoError(b, os.WriteFile(rules, []byte("extends: wintrchess\naccuracy: {move: 100 * loss}"), 0o600))
	program, online := testenv.Build(b), heldBackGames(b)[:20]
	for _, run := range []struct {
		effort string
		games  []*kibitz.Game
	}{{"quick", online}, {"standard", online}, {"deep", online[:5]}} {
		b.Run(run.effort, func(b *testing.B) {
			lichess := reviewCold(b, program, run.games, "--rules", rules, "--no-engine")
			ours := reviewCold(b, program, run.games, "--rules", rules, "--effort", run.effort)
			var sum, moves float64
			for i, theirs := range lichess.moves {
				if theirs.Accuracy != nil {
					sum, moves = sum+math.Abs(*theirs.Accuracy-*ours.moves[i].Accuracy)/100, moves+1
				}
			}
			b.ReportMetric(moves, "moves")
			b.ReportMetric(sum/moves, "mean-error")
			b.ReportMetric(float64(ours.nodes)/float64(len(run.games)), "nodes/game")
		})
	}
}

// judgePlainly judges games under wintrchess from their baselines.
func judgePlainly(b *testing.B, games []*kibitz.Game) (o outcome) {
	b.Helper()
	rules, err := kibitz.LoadRules("wintrchess")
	require.NoError(b, err)
	for _, game := range games {
		found := baselineOf(b, game)
		o.nodes, o.cpu = o.nodes+found.Nodes, o.cpu+found.CPU
		for ply := range game.Moves {
			v, err := rules.Judge(b.Context(), engine.Game{Line: game.Line}, ply, found.evidence(ply), engine.Options{})
			require.NoError(b, err)
			o.moves = append(o.moves, judged{Grade: v.Grade, Badge: v.Badge})
		}
	}
	return o
}
