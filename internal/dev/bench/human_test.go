package bench

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	rated "github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/predicates/human"
)

const clubRating, easyPuzzle, hardPuzzle = 1500, 1100, 1900

// halves runs a benchmark on the data to tune by, and on that which is held back.
func halves(b *testing.B, run func(b *testing.B, heldBack bool)) {
	b.Helper()
	b.Run("tuning", func(b *testing.B) { run(b, false) })
	b.Run("held-back", func(b *testing.B) { run(b, true) })
}

// A calibration compares chances with what happened, in bands of chance.
type calibration [len(bandTops)]struct {
	share
	chances float64
}

var bandTops = [...]float64{0.01, 0.03, 0.1, 0.3, 0.5, 0.8, 1}

func (c *calibration) add(chance float64, happened bool) {
	band, _ := slices.BinarySearch(bandTops[:], chance)
	c[band].add(happened)
	c[band].chances += chance
}

func (c *calibration) print() {
	for i, band := range c {
		fmt.Printf("up to %3.0f%%: %8.0f moves, given %5.2f%%, played %5.2f%%\n", 100*bandTops[i], band.of,
			100*band.chances/max(1, band.of), 100*band.value())
	}
}

// BenchmarkHumanMoves measures the model on up to 2,000 games that it has not learnt from.
func BenchmarkHumanMoves(b *testing.B) {
	parts, err := rated.Read(testenv.Shared(b, "corpus/players.pgn.gz"))
	require.NoError(b, err)
	halves(b, func(b *testing.B, heldBack bool) {
		b.Helper()
		games := parts[map[bool]rated.Part{false: rated.Validation, true: rated.HeldBack}[heldBack]]
		var first, firstThree, withoutPast share
		var chances calibration
		var asking, listing time.Duration
		byRating := map[int]*share{0: {}, 1200: {}, 1600: {}, 2000: {}}
		for _, game := range games[:min(len(games), 2000)] {
			for _, c := range game.Choices(human.Memory)[min(rated.OpeningPlies, len(game.Moves)):] {
				board, start := c.Past.End(), time.Now()
				choices := human.LikelyMoves(c.Past, c.Rating)
				asked := time.Now()
				board.LegalMoves()
				asking, listing = asking+asked.Sub(start), listing+time.Since(asked)

				place := slices.IndexFunc(choices, func(choice human.Choice) bool { return choice.Move == c.Played })
				first.add(place == 0)
				firstThree.add(place < 3)
				cmp.Or(byRating[min(c.Rating/400*400, 2000)], byRating[0]).add(place == 0)
				for i, choice := range choices {
					chances.add(choice.Chance, i == place)
				}
				if int(first.of)%5 == 0 {
					withoutPast.add(human.LikelyMoves(c.Remembering(0).Past, c.Rating)[0].Move == c.Played)
				}
			}
		}
		chances.print()
		b.ReportMetric(first.of, "moves")
		b.ReportMetric(100*first.value(), "%-first")
		b.ReportMetric(100*firstThree.value(), "%-first-three")
		b.ReportMetric(100*withoutPast.value(), "%-first-without-past")
		for from, s := range byRating {
			b.ReportMetric(100*s.value(), fmt.Sprintf("%%-first-of-%.0f-rated-from-%d", s.of, from))
		}
		b.ReportMetric(float64(asking)/float64(listing), "times-LegalMoves")
	})
}

// BenchmarkHumanOnlyMoves measures how often players find the only good move, where the model gives
// it little chance. It looks at the answers to the mistakes and blunders of ordinary games.
func BenchmarkHumanOnlyMoves(b *testing.B) {
	const mistakeMark, blunderMark = 2, 4
	set, err := kibitz.LoadRules("kibitz")
	require.NoError(b, err)
	expression, err := set.Compile(`let chance = chanceOf(head(line.top, 1), rating.mover);
		chance <= 0.3 and rating.mover < 2400 and gap >= greatGap ? {Chance: chance, Played: isTop} : nil`)
	require.NoError(b, err)
	reviewer := kibitz.New(kibitz.Config{})
	defer reviewer.Close()
	halves(b, func(b *testing.B, heldBack bool) {
		b.Helper()
		var chances calibration
		for _, game := range every(corpus(b, "lichess.pgn"), map[bool]int{false: 1}[heldBack], 2) {
			marked := reviewed.Marks(b, game)
			for ply := 1; ply < len(game.Moves); ply++ {
				if marks := marked[ply-1]; !slices.Contains(marks, mistakeMark) && !slices.Contains(marks, blunderMark) {
					continue
				}
				q := engine.Question{Game: game.Game, HasMove: true}
				q.Game.Line = game.First(ply + 1)
				value, _, err := reviewer.Eval(b.Context(), kibitz.Options{Depth: 10}, expression, q)
				require.NoError(b, err)
				var found *struct {
					Chance float64
					Played bool
				}
				if require.NoError(b, json.Unmarshal(value, &found)); found != nil {
					chances.add(found.Chance, found.Played)
				}
			}
		}
		chances.print()
	})
}

func ratedPuzzles(b *testing.B, heldBack bool) []puzzle {
	b.Helper()
	return slices.DeleteFunc(puzzles(b, heldBack), func(p puzzle) bool { return p.rating == 0 })
}

// BenchmarkHumanPuzzles compares the chance that a club player finds a solution with the puzzle's rating.
func BenchmarkHumanPuzzles(b *testing.B) {
	halves(b, func(b *testing.B, heldBack bool) {
		b.Helper()
		var ratings, byFirst, byAll []float64
		for _, p := range ratedPuzzles(b, heldBack) {
			ratings = append(ratings, float64(p.rating))
			byFirst = append(byFirst, -human.ChanceOf(p.blunder, p.solution.First(1), clubRating))
			byAll = append(byAll, -human.ChanceOf(p.blunder, p.solution, clubRating))
		}
		b.ReportMetric(float64(len(ratings)), "puzzles")
		b.ReportMetric(rankCorrelation(ratings, byAll), "rank-correlation")
		b.ReportMetric(tellsHardFromEasy(ratings, byFirst), "AUC-first-move")
		b.ReportMetric(tellsHardFromEasy(ratings, byAll), "AUC-solution")
	})
}

// ranks count from 0, and equal values share the mean of theirs.
func ranks(xs []float64) []float64 {
	sorted, places := slices.Sorted(slices.Values(xs)), make([]float64, len(xs))
	for i, x := range xs {
		from, _ := slices.BinarySearch(sorted, x)
		to, _ := slices.BinarySearch(sorted, math.Nextafter(x, math.Inf(1)))
		places[i] = float64(from+to-1) / 2
	}
	return places
}

func rankCorrelation(xs, ys []float64) float64 {
	xs, ys = ranks(xs), ranks(ys)
	mean := float64(len(xs)-1) / 2
	var xy, xx, yy float64
	for i := range xs {
		x, y := xs[i]-mean, ys[i]-mean
		xy, xx, yy = xy+x*y, xx+x*x, yy+y*y
	}
	return xy / math.Sqrt(xx*yy)
}

// tellsHardFromEasy is how often a hard puzzle seems harder than an easy one.
func tellsHardFromEasy(ratings, seeming []float64) float64 {
	var hard, easy []float64
	for i, rating := range ratings {
		if rating > hardPuzzle {
			hard = append(hard, seeming[i])
		} else if rating < easyPuzzle {
			easy = append(easy, seeming[i])
		}
	}
	n, above := float64(len(hard)), 0.0
	for _, rank := range ranks(slices.Concat(hard, easy))[:len(hard)] {
		above += rank
	}
	return (above - n*(n-1)/2) / n / float64(len(easy))
}
