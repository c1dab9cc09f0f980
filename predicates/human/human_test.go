package human_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human"
)

func ExampleLikelyMoves() {
	past, _ := predicates.ParseLine("", "e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6")
	for _, c := range human.LikelyMoves(past, 1500)[:2] {
		fmt.Println(past.End().SAN(c.Move))
	}
	// Output:
	// dxc6
	// bxc6
}

func line(tb testing.TB, fen, moves string) predicates.Line {
	tb.Helper()
	l, err := predicates.ParseLine(fen, strings.Fields(moves)...)
	require.NoError(tb, err)
	return l
}

// chance is that of some moves, after others.
func chance(t *testing.T, fen, past, moves string, rating int) float64 {
	t.Helper()
	before := line(t, fen, past)
	return human.ChanceOf(before, line(t, before.End().FEN(), moves), rating)
}

const (
	century  = "r3r1k1/pp3pbp/1qp3p1/2B5/2BP2b1/Q1n2N2/P4PPP/3R1K1R b - - 3 17"
	marshall = "5rk1/pp4pp/4p3/2R3Q1/3n4/2q4r/P1P2PPP/5RK1 b - - 1 23"
)

func TestWhatIsEasyAndWhatIsHard(t *testing.T) {
	assert.Greater(t, chance(t, "", "e4 d5 exd5 Qxd5 Nc3 Qxg2", "Bxg2", 1500), 0.9, "a free queen")
	assert.Greater(t, chance(t, "", "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#", 1500), 0.8, "a mate in one")
	assert.Less(t, chance(t, century, "", "Be6", 1500), 0.1, "Fischer's queen sacrifice")
	assert.Less(t, chance(t, marshall, "", "Qg3", 1500), 0.02, "Marshall's")
}

func TestRatingsDiffer(t *testing.T) {
	assert.Greater(t, chance(t, "", "e4 e5", "Qh5", 800), 2*chance(t, "", "e4 e5", "Qh5", 2200))
	for rating, nearest := range map[int]int{-5: 800, 1449: 1400, 1450: 1500, math.MaxInt: 2600} {
		assert.Equal(t, human.LikelyMoves(predicates.Line{}, nearest), human.LikelyMoves(predicates.Line{}, rating), rating)
	}
}

func TestTheChanceOfALine(t *testing.T) {
	first, second := chance(t, "", "e4", "e5", 1500), chance(t, "", "e4 e5 Nf3", "Nc6", 1500)
	assert.Equal(t, first*second, chance(t, "", "e4", "e5 Nf3 Nc6 Bb5", 1500), "the replies are given")
	assert.Equal(t, 1.0, chance(t, "", "e4", "", 1500))
	assert.Equal(t, 1.0, chance(t, "", "e4 f5 Qh5+", "g6", 1500), "a forced move")
	assert.NotEqual(t, second, chance(t, line(t, "", "e4 e5 Nf3").End().FEN(), "", "Nc6", 1500), "the last moves count")
	assert.Zero(t, human.ChanceOf(line(t, "", "e4"), line(t, "", "d4"), 1500), "a line from elsewhere")
	assert.Empty(t, human.LikelyMoves(line(t, "", "f3 e5 g4 Qh4#"), 1500))
}

// randomPasts are the positions of some seeded random games, which reach what real ones seldom do.
func randomPasts(tb testing.TB, games int) (pasts []predicates.Line) {
	tb.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	starts := []string{
		"", "r3k2r/pPp1qpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/Pp1BBPPP/R3K2R w KQkq - 0 1", "1r4kr/pp3ppp/8/8/8/8/PP3PPP/1R4KR w HBhb - 0 1",
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
	}
	for game := range games {
		for l := line(tb, starts[game%len(starts)], ""); len(l.Moves) < 120 && l.End().CanMove(); {
			moves := l.End().LegalMoves()
			slices.SortFunc(moves, func(a, b predicates.Move) int { return strings.Compare(a.String(), b.String()) })
			pasts, l.Moves = append(pasts, l), append(slices.Clip(l.Moves), moves[random.IntN(len(moves))])
		}
	}
	return pasts
}

// The digest changes with the weights or the features, and with nothing else: not with the
// platform, nor with what was asked before.
func TestEveryAnswerIsWholeAndAlwaysTheSame(t *testing.T) {
	var digest uint32
	for i, past := range randomPasts(t, 8) {
		choices, total := human.LikelyMoves(past, 800+i%19*100), 0.0
		require.Len(t, choices, len(past.End().LegalMoves()))
		for j, c := range choices {
			require.True(t, past.End().IsLegal(c.Move) && c.Chance > 0 && c.Chance <= choices[max(0, j-1)].Chance, past.End().FEN())
			total += c.Chance
			digest += crc32.ChecksumIEEE(fmt.Appendf(nil, "%d %s %b", i, c.Move, c.Chance))
		}
		require.InDelta(t, 1, total, 1e-9)
	}
	assert.Equal(t, "2d28d616", fmt.Sprintf("%08x", digest))
}

func TestBothSidesSeeAlike(t *testing.T) {
	mirrored := "5rk1/p1p2ppp/2Q4R/3N4/2r3q1/4P3/PP4PP/5RK1 w - - 1 23"
	assert.Equal(t, chance(t, marshall, "", "Qg3 Qxg3 Ne2+", 1900), chance(t, mirrored, "", "Qg6 Qxg6 Ne7+", 1900))
}

func TestTheWeightsAreSmall(t *testing.T) {
	info, err := os.Stat("weights.bin")
	require.NoError(t, err)
	assert.LessOrEqual(t, info.Size(), int64(2_000_000))
}

func BenchmarkLikelyMoves(b *testing.B) {
	past := line(b, century, "")
	for b.Loop() {
		human.LikelyMoves(past, 1500)
	}
}
