package bench

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/compare"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/predicates"
)

// Every benchmark here uses the evidence cache, since no figure depends on it. Where it takes a part of a list, the
// rest is for tuning.

// A count is how a rule set's reviews stand against the labels of some games.
type count struct {
	*compare.Scorecard
	motifs map[string]float64
}

func countCalls(b *testing.B, rules string, games []*kibitz.Game) count {
	b.Helper()
	judged := review(b, kibitz.Config{}, kibitz.Options{}, rules, games)
	c := count{compare.NewScorecard(judged[0].Reviews[0].Rules, "", 1), map[string]float64{}}
	for _, game := range judged {
		written, err := game.AsRecord()
		require.NoError(b, err)
		c.Add(&written.Game, &written.Reviews[0])
		for _, v := range written.Reviews[0].Verdicts {
			for _, motif := range v.Motifs {
				c.motifs[motif]++
			}
		}
	}
	c.Finish()
	b.ReportMetric(float64(c.Games), "games")
	b.ReportMetric(float64(c.Moves), "moves")
	return c
}

// report gives the figures of all the labels that stand for a mark.
func (c count) report(b *testing.B, mark string) {
	b.Helper()
	for _, m := range slices.Backward(c.Labels) {
		if m.Mark == mark && m.Calls > 0 {
			b.ReportMetric(float64(m.Marked), mark+"-marked")
			b.ReportMetric(float64(m.Calls), mark+"-calls")
			b.ReportMetric(float64(m.Hits), mark+"-hits")
			b.ReportMetric(*m.SameFamily, mark+"-%-praised")
			b.ReportMetric(1000*float64(m.Calls-m.Hits)/float64(c.Moves), mark+"-further/1000")
			b.ReportMetric(2*float64(m.Hits)/float64(m.Calls+m.Marked), mark+"-F1")
			return
		}
	}
}

// annotatedGames are the whole games with a !! move.
func annotatedGames(b *testing.B) []*kibitz.Game {
	b.Helper()
	const brilliantMark = 3
	return slices.DeleteFunc(corpus(b, "annotated.pgn"), func(g *kibitz.Game) bool {
		for _, marks := range reviewed.Marks(b, g) {
			if slices.Contains(marks, brilliantMark) {
				return false
			}
		}
		return true
	})
}

func chessComGames(b *testing.B, labels string) []*kibitz.Game {
	b.Helper()
	return slices.DeleteFunc(slices.Concat(corpus(b, "chesscom.pgn"), corpus(b, "chesscom-2.pgn")),
		func(g *kibitz.Game) bool { return g.Tags["Labels"] != labels })
}

// BenchmarkAccuracy measures the badges against people's marks and Chess.com's.
func BenchmarkAccuracy(b *testing.B) {
	tagged := corpus(b, "chesscom-accuracy.pgn")
	for _, sample := range []struct {
		name         string
		games        []*kibitz.Game
		rules, marks []string
	}{
		{"annotated", every(annotatedGames(b), 1, 2), []string{"kibitz", "wintrchess", "sacrifice"}, []string{"!!", "!"}},
		{"ordinary", every(corpus(b, "lichess.pgn"), 4, 16), []string{"kibitz"}, []string{"!!", "!"}},
		{"brilliants", chessComGames(b, "brilliant-only"), []string{"chesscom", "wintrchess", "sacrifice"}, []string{"!!"}},
		{"labelled", chessComGames(b, "complete"), []string{"chesscom"}, []string{"!", "$9"}},
		{"tagged", slices.Concat(every(tagged, 3, 6), every(tagged, 4, 6), every(tagged, 5, 6)), []string{"chesscom"}, nil},
	} {
		for _, rules := range sample.rules {
			b.Run(sample.name+"/"+rules, func(b *testing.B) {
				c := countCalls(b, rules, sample.games)
				for _, mark := range sample.marks {
					c.report(b, mark)
				}
				for motif, n := range c.motifs {
					b.ReportMetric(1000*n/float64(c.Moves), motif+"/1000")
				}
				if gap := c.Accuracy; sample.marks == nil {
					b.ReportMetric(*gap.MeanError, "mean-error")
					b.ReportMetric(*gap.Bias, "bias")
				}
			})
		}
	}
}

// BenchmarkAccuracyInPuzzles counts how often the first move of a solution gets a badge of praise.
func BenchmarkAccuracyInPuzzles(b *testing.B) {
	const each = 100
	reviewer := kibitz.New(kibitz.Config{})
	defer reviewer.Close()
	var easy, hard share
	for _, p := range ratedPuzzles(b, true) {
		band := map[bool]*share{true: &easy, false: &hard}[p.rating < easyPuzzle]
		if p.rating >= easyPuzzle && p.rating <= hardPuzzle || band.of == each {
			continue
		}
		game := engine.Game{Line: predicates.Line{Start: p.blunder.Start, Moves: slices.Concat(p.blunder.Moves, p.solution.Moves[:1])}}
		verdicts, err := reviewer.ClassifyLast(b.Context(), kibitz.Options{}, game)
		require.NoError(b, err)
		band.add(slices.Contains([]string{"great", "brilliant", "legendary"}, verdicts[0].Badge))
	}
	b.ReportMetric(100*easy.value(), "%-of-easy")
	b.ReportMetric(100*hard.value(), "%-of-hard")
}
