//go:build unix

package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/rules"
)

// An outcome is the verdict on each move of some games, and what that cost.
type outcome struct {
	moves []judged
	nodes int64
	cpu   time.Duration
	games []outcome
}

func (o *outcome) add(game outcome) {
	o.moves, o.games = append(o.moves, game.moves...), append(o.games, game)
	o.nodes, o.cpu = o.nodes+game.nodes, o.cpu+game.cpu
}

// tens sums up each ten games.
func (o *outcome) tens() (tens []outcome) {
	for games := range slices.Chunk(o.games, 10) {
		var ten outcome
		for _, game := range games {
			ten.add(game)
		}
		tens = append(tens, ten)
	}
	return tens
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

// reviewWith runs the program on some games, with one job.
func reviewWith(b *testing.B, program, cache string, games []*kibitz.Game, flags ...string) (o outcome) {
	b.Helper()
	var text, out bytes.Buffer
	for _, game := range games {
		require.NoError(b, game.WritePGN(&text))
	}
	o.cpu = measure(b, &out, program,
		append(flags, "review", saved(b, text.Bytes()), "--cache", cache, "--jobs", "1", "--format", "json")...).cpu
	for reviews := json.NewDecoder(&out); reviews.More(); {
		var review struct {
			Engine struct{ Nodes int64 }
			Moves  []judged
		}
		require.NoError(b, reviews.Decode(&review))
		o.add(outcome{moves: review.Moves, nodes: review.Engine.Nodes})
	}
	return o
}

// reportAgreement sets one outcome's verdicts against another's.
func reportAgreement(b *testing.B, want, got outcome) {
	b.Helper()
	require.Len(b, got.moves, len(want.moves))
	var badges, kept, added float64
	one := map[bool]float64{true: 1}
	for i, w := range want.moves {
		g := got.moves[i]
		badges += one[w.Badge != ""]
		kept += one[w.Badge != "" && g.Badge == w.Badge]
		added += one[w.Badge == "" && g.Badge != ""]
	}
	b.ReportMetric(float64(len(want.moves)), "moves")
	b.ReportMetric(differing(want, got), "%-differ")
	b.ReportMetric(badges, "badges")
	b.ReportMetric(100*kept/badges, "%-badges-kept")
	b.ReportMetric(added, "badges-added")
}

// differing is the percentage of verdicts that differ.
func differing(want, got outcome) float64 {
	differ := 0
	for i, w := range want.moves {
		if w.label() != got.moves[i].label() {
			differ++
		}
	}
	return 100 * float64(differ) / float64(len(want.moves))
}

// reportSpread gives the least and the most of two figures, over sets of ten games.
func reportSpread(b *testing.B, plain, ours outcome) {
	b.Helper()
	figures, ourTens := map[string][]float64{}, ours.tens()
	for i, ten := range plain.tens() {
		figures["x-fewer-nodes"] = append(figures["x-fewer-nodes"], float64(ten.nodes)/float64(ourTens[i].nodes))
		figures["%-differ"] = append(figures["%-differ"], differing(ten, ourTens[i]))
	}
	for unit, values := range figures {
		b.ReportMetric(slices.Min(values), unit+"-least")
		b.ReportMetric(slices.Max(values), unit+"-most")
	}
}

// BenchmarkSearch compares standard effort with the way of other reviewers.
func BenchmarkSearch(b *testing.B) {
	program := testenv.Build(b)
	for name, games := range map[string][]*kibitz.Game{"tuning": tuningGames(b), "held-back": heldBackGames(b)} {
		b.Run(name+"/wintrchess", func(b *testing.B) {
			ours, plain := reviewWith(b, program, newCache(b), games, "--rules", "wintrchess"), judgePlainly(b, games)
			reportCost(b, plain, ours)
			reportSpread(b, plain, ours)
			reportAgreement(b, plain, ours) // two lines are not enough for any other rule set
		})
		b.Run(name+"/kibitz", func(b *testing.B) {
			// The second run finds every search in the cache but those that the causes need.
			cache := newCache(b)
			bare := reviewWith(b, program, cache, games, "--rules", withoutCauses(b))
			causes := reviewWith(b, program, cache, games, "--rules", "kibitz")
			reportCost(b, judgePlainly(b, games), outcome{nodes: bare.nodes + causes.nodes, cpu: bare.cpu + causes.cpu})
			b.ReportMetric(100*float64(causes.nodes)/float64(bare.nodes), "%-nodes-added-by-causes")
		})
	}
}

func reportCost(b *testing.B, plain, ours outcome) {
	b.Helper()
	b.ReportMetric(float64(plain.nodes)/float64(len(plain.moves)), "baseline-nodes/move")
	b.ReportMetric(float64(plain.nodes)/float64(ours.nodes), "x-fewer-nodes")
	b.ReportMetric(plain.cpu.Seconds()/ours.cpu.Seconds(), "x-less-cpu")
}

// withoutCauses writes the default rule set, less its causes section.
func withoutCauses(b *testing.B) string {
	b.Helper()
	set, err := ruleset.Builtin(rules.Default)
	require.NoError(b, err)
	text := "extends: kibitz\ncauses:\n"
	removed := map[string]bool{}
	for _, c := range set.Conditions() {
		if c.Section == engine.SectionCauses && !removed[c.Rule] {
			removed[c.Rule] = true
			text += fmt.Sprintf("  - {id: %s, remove: true}\n", c.Rule)
		}
	}
	return ruleFile(b, text)
}

func newCache(b *testing.B) string {
	b.Helper()
	return filepath.Join(b.TempDir(), "cache.db")
}

// BenchmarkScores compares the expected points that each move loses with what it loses by
// Lichess's much deeper scores.
func BenchmarkScores(b *testing.B) {
	loss := ruleFile(b, "extends: wintrchess\naccuracy: {move: 100 * loss}")
	program, online := testenv.Build(b), heldBackGames(b)[:20]
	for _, run := range []struct {
		effort string
		games  []*kibitz.Game
	}{{"quick", online}, {"standard", online}, {"deep", online[:2]}} {
		b.Run(run.effort, func(b *testing.B) {
			lichess := reviewWith(b, program, newCache(b), run.games, "--rules", loss, "--no-engine")
			ours := reviewWith(b, program, newCache(b), run.games, "--rules", loss, "--effort", run.effort)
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
	set, err := kibitz.LoadRules("wintrchess")
	require.NoError(b, err)
	for _, game := range games {
		found := baselineOf(b, game)
		one := outcome{nodes: found.Nodes, cpu: found.CPU}
		for ply := range game.Moves {
			v, err := set.Judge(b.Context(), engine.Game{Line: game.Line}, ply, found.evidence(ply), engine.Options{})
			require.NoError(b, err)
			one.moves = append(one.moves, judged{Grade: v.Grade, Badge: v.Badge})
		}
		o.add(one)
	}
	return o
}
