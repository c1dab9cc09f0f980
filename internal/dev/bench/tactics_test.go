package bench

import (
	"compress/gzip"
	"encoding/csv"
	"hash/crc32"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// A puzzle is an error and the line that punishes it.
type puzzle struct {
	blunder, solution predicates.Line
	themes            []string
	isRandom          bool // it was not picked for its theme
	rating            int  // 0 if it has none
}

// puzzles reads one half of the corpus. A hash of a puzzle's id says which it is in.
func puzzles(b *testing.B, heldBack bool) []puzzle {
	b.Helper()
	file, err := os.Open(testenv.Shared(b, "corpus/puzzles.csv.gz"))
	require.NoError(b, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	require.NoError(b, err)
	rows, err := csv.NewReader(unzipped).ReadAll()
	require.NoError(b, err)
	require.Equal(b, []string{"PuzzleId", "FEN", "Moves", "Rating", "Themes", "Sample"}, rows[0])

	var half []puzzle
	for _, row := range rows[1:] {
		id, fen, moves, tags, sample := row[0], row[1], row[2], row[4], row[5]
		if isOdd := crc32.ChecksumIEEE([]byte(id))%2 == 1; isOdd != heldBack {
			continue
		}
		line, err := predicates.ParseLine(fen, strings.Fields(moves)...)
		require.NoError(b, err, id)
		blunder := line.First(1)
		rating, _ := strconv.Atoi(row[3])
		half = append(half, puzzle{
			blunder, predicates.Line{Start: blunder.End(), Moves: line.Moves[1:]}, strings.Fields(tags), sample == "random", rating,
		})
	}
	return half
}

// A share is how many of some puzzles something holds for.
type share struct{ hits, of float64 }

func (s *share) add(hit bool) {
	if s.of++; hit {
		s.hits++
	}
}

func (s share) value() float64 { return s.hits / max(1, s.of) }

// An agreement is how one tactic stands against its theme.
type agreement struct {
	recall, decisive share
	// inRandom and inAll are the precision in the random sample, and in every puzzle.
	inRandom, inAll share
}

func (a *agreement) add(p puzzle, name tactics.Name, findings []tactics.Finding) {
	tagged := slices.Contains(p.themes, name.Theme())
	found := slices.ContainsFunc(findings, func(f tactics.Finding) bool { return f.Name == name })
	if tagged {
		a.recall.add(found)
		a.decisive.add(slices.ContainsFunc(findings, func(f tactics.Finding) bool { return f.Name == name && f.Decisive }))
	}
	if found {
		a.inAll.add(tagged)
	}
	if found && p.isRandom {
		a.inRandom.add(tagged)
	}
}

// precision comes from the random sample, unless the tactic is too rare to be found there.
func (a *agreement) precision() float64 {
	if a.inRandom.of == 0 {
		return a.inAll.value()
	}
	return a.inRandom.value()
}

func (a *agreement) f1() float64 {
	if a.recall.hits == 0 {
		return 0
	}
	return 2 * a.precision() * a.recall.value() / (a.precision() + a.recall.value())
}

// BenchmarkTactics measures the detectors against Lichess's themes. Tune on
// BenchmarkTactics/tuning alone, so that the other half stays a fair test.
func BenchmarkTactics(b *testing.B) {
	b.Run("tuning", func(b *testing.B) { measureTactics(b, puzzles(b, false)) })
	b.Run("held-back", func(b *testing.B) { measureTactics(b, puzzles(b, true)) })
}

func measureTactics(b *testing.B, half []puzzle) {
	b.Helper()
	findings := make([][]tactics.Finding, len(half))
	b.ResetTimer()
	for i, p := range half {
		findings[i] = tactics.Find(p.blunder, p.solution)
	}
	perLine := float64(b.Elapsed().Microseconds()) / float64(len(half))

	var sum, weak, measured float64
	for _, tactic := range tactics.All() {
		if tactic.Name.Theme() == "" {
			continue
		}
		var a agreement
		for i, p := range half {
			a.add(p, tactic.Name, findings[i])
		}
		sum, measured = sum+a.f1(), measured+1
		if a.f1() < 0.6 {
			weak++
		}
		b.Run(string(tactic.Name), func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(a.f1(), "F1")
			b.ReportMetric(a.precision(), "precision")
			b.ReportMetric(a.recall.value(), "recall")
			b.ReportMetric(a.decisive.value(), "decisive")
			b.ReportMetric(a.inRandom.of, "calls")
		})
	}
	b.Run("all", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(sum/measured, "mean-F1")
		b.ReportMetric(weak, "under-0.6")
		b.ReportMetric(float64(len(half)), "puzzles")
		b.ReportMetric(perLine, "µs/line")
	})
}
