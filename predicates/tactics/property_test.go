package tactics_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// randomLines branches off random games, each time for a move of history and a line. These
// favour checks and captures, where the tactics are.
func randomLines(visit func(history, line predicates.Line)) {
	random := rand.New(rand.NewPCG(1, 2))
	shuffled := testenv.Chess960Starts()
	for n := range 100 {
		first, length := predicates.Start(), 120
		if n >= 40 {
			first, length = testenv.Thinned(random, shuffled[random.IntN(len(shuffled))]), 4
		}
		for start, m := range testenv.RandomGame(random, first, length).Plies() {
			history := predicates.Line{Start: start, Moves: []predicates.Move{m}}
			line := predicates.Line{Start: history.End()}
			for b, plies := line.Start, 1+random.IntN(8); len(line.Moves) < plies && b.CanMove(); {
				moves := b.LegalMoves()
				next := moves[random.IntN(len(moves))]
				for tries := 0; tries < 20 && b.MaterialWon(next) == 0 && !b.Play(next).InCheck(); tries++ {
					next = moves[random.IntN(len(moves))]
				}
				line.Moves, b = append(line.Moves, next), b.Play(next)
			}
			visit(history, line)
		}
	}
}

func TestFindingsAreTrueOfTheBoard(t *testing.T) {
	seen := map[tactics.Name]bool{}
	randomLines(func(history, line predicates.Line) {
		for _, f := range tactics.Find(history, line) {
			seen[f.Name] = true
			where := []any{"%s in %s after %s", f.Name, line, line.Start.FEN()}
			before := line.First(f.Ply).End()
			require.Equal(t, line.Start.Turn(), before.Turn(), where...)
			require.Equal(t, line.Moves[f.Ply], f.Move, where...)
			require.NotEmpty(t, f.Pieces, where...)
			for _, man := range f.Pieces {
				stands := before.Play(f.Move).At(man.Square) == man || before.Captured(f.Move) == man
				require.True(t, stands && man.Type != chess.NoPieceType, where...)
				require.Contains(t, f.Squares, man.Square, where...)
			}
			require.GreaterOrEqual(t, f.Gain, 0, where...)
			require.True(t, !f.Decisive || f.Gain > 0 || line.End().IsCheckmate(), where...)
		}
	})
	require.GreaterOrEqual(t, len(seen), 19, "all but the rare mates should turn up")
}

// mirrored turns the board over and swaps the colours.
func mirrored(t *testing.T, l predicates.Line) predicates.Line {
	t.Helper()
	swapCase := func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}
	fields := strings.Fields(l.Start.ShredderEPD())
	ranks := strings.Split(strings.Map(swapCase, fields[0]), "/")
	slices.Reverse(ranks)
	castling := []rune(strings.Map(swapCase, fields[2]))
	slices.Sort(castling)
	start, err := predicates.ParseFEN(strings.Join([]string{
		strings.Join(ranks, "/"), l.Start.Turn().Other().String(), string(castling),
		strings.NewReplacer("3", "6", "6", "3").Replace(fields[3]),
	}, " "))
	require.NoError(t, err)
	image := predicates.Line{Start: start}
	for _, m := range l.Moves {
		image.Moves = append(image.Moves, predicates.Move{From: m.From ^ 56, To: m.To ^ 56, Promotion: m.Promotion})
	}
	return image
}

func TestAMirroredLineGivesTheSameNames(t *testing.T) {
	names := func(history, line predicates.Line) (names []tactics.Name) {
		for _, f := range tactics.Find(history, line) {
			names = append(names, f.Name)
		}
		return names
	}
	randomLines(func(history, line predicates.Line) {
		require.Equal(t, names(history, line), names(mirrored(t, history), mirrored(t, line)), "%s after %s", line, line.Start.FEN())
	})
}
