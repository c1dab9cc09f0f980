package bench

import (
	"slices"
	"testing"

	"github.com/kibitz/kibitz"
)

const (
	goodMark      = 1 // !
	brilliantMark = 3 // !!
)

// A count is how a rule set's calls of !! stand against the marks in some games.
type count struct {
	moves, marked, calls, hits, praised float64
	motifs                              map[string]float64
}

// countCalls uses the evidence cache, since no figure here depends on it.
func countCalls(b *testing.B, rules string, games []*kibitz.Game) count {
	b.Helper()
	c := count{motifs: map[string]float64{}}
	one := map[bool]float64{true: 1}
	for _, game := range review(b, kibitz.Config{}, kibitz.Options{}, rules, games) {
		written, err := game.AsRecord()
		if err != nil {
			b.Fatal(err)
		}
		r := written.Reviews[0]
		for ply, v := range r.Verdicts {
			called, marked := r.Mark(&v).NAG == brilliantMark, slices.Contains(game.Marks(ply), brilliantMark)
			c.moves++
			c.marked += one[marked]
			c.calls += one[called]
			c.hits += one[called && marked]
			c.praised += one[called && (marked || slices.Contains(game.Marks(ply), goodMark))]
			for _, motif := range v.Motifs {
				c.motifs[motif]++
			}
		}
	}
	return c
}

// BenchmarkAccuracy measures Brilliant on the games that were held back from tuning.
func BenchmarkAccuracy(b *testing.B) {
	annotated := every(slices.DeleteFunc(corpus(b, "annotated.pgn"), func(g *kibitz.Game) bool {
		for ply := range g.Moves {
			if slices.Contains(g.Marks(ply), brilliantMark) {
				return false
			}
		}
		return true
	}), 1, 2)
	chessCom := every(slices.DeleteFunc(corpus(b, "chesscom.pgn"), func(g *kibitz.Game) bool { return g.Tags["Labels"] != "brilliant-only" }), 1, 2)
	ordinary := every(corpus(b, "lichess.pgn"), 4, 8)

	for _, rules := range []string{"kibitz", "wintrchess", "sacrifice"} {
		b.Run("annotated/"+rules, func(b *testing.B) {
			c := countCalls(b, rules, annotated)
			b.ReportMetric(100*c.hits/c.marked, "%-found")
			b.ReportMetric(100*c.praised/c.calls, "%-praised")
			b.ReportMetric(c.marked, "marked")
			b.ReportMetric(c.calls, "calls")
		})
		b.Run("ordinary/"+rules, func(b *testing.B) {
			c := countCalls(b, rules, ordinary)
			b.ReportMetric(c.moves, "moves")
			b.ReportMetric(1000*c.calls/c.moves, "calls/1000")
			for motif, n := range c.motifs {
				b.ReportMetric(1000*n/c.moves, motif+"/1000")
			}
		})
	}
	for _, rules := range []string{"chesscom", "wintrchess", "sacrifice"} {
		b.Run("chesscom/"+rules, func(b *testing.B) {
			c := countCalls(b, rules, chessCom)
			b.ReportMetric(100*c.hits/c.marked, "%-found")
			b.ReportMetric(1000*(c.calls-c.hits)/c.moves, "further/1000")
		})
	}
}
