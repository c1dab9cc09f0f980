package acceptance

import (
	"encoding/csv"
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates"
)

var reasonGames = flag.Int("reasons", 8, "in how many real games to check every reason")

func TestTheCheckOfReasonsCanFail(t *testing.T) {
	line, err := predicates.ParseLine("", "e4", "e5", "Nf3")
	require.NoError(t, err)
	for reason, want := range map[string][]string{
		"Attacks the pawn on e5. 2.Nc3 was best: it develops the knight and defends the pawn on e4.": nil,
		"Leaves the pawn on e4 to be taken.":                              {"Leaves the pawn on e4 to be taken"},
		"Pins the pawn on e5 to the king.":                                {"Pins the pawn on e5 to the king"},
		"See the rook on b1. 2.Nc3 Nf6 is best, not 2.Nc3+ or 3.Nc3.":     {"rook on b1", "2.Nc3+", "3.Nc3"},
		"Allows 2...Bb4, forking the pawn on d2 and the rook on a1.":      {"forking the pawn on d2 and the rook on a1"},
		"Hangs the pawn on e4 to 2...Nf6.":                                {"Hangs the pawn on e4"},
		"Loses a knight to 2...Nf6 3.d3. Allows mate in 1: 2...Qh4.":      {"Loses a knight", "mate in 1: "},
		"Threatens 3.Nxe5. Threatens 3.Nxd4. Allows 3.Nxe5.":              {"3.Nxd4", "3.Nxe5"},
		"The knight no longer guards e2. The knight no longer guards d4.": {"no longer guards d4"},
		"Blocks the check. Supports the pawn on e4.":                      {"Blocks the check", "Supports the pawn on e4"},
		"Keeps the queen on d8 away from h4.":                             nil,
		"Keeps the queen on d8 away from f6.":                             {"Keeps the queen on d8 away from f6"},
		"Opens the way for the rook on h1.":                               nil,
		"Opens the way for the bishop on f1.":                             {"Opens the way for the bishop on f1"},
		"Gives the king a flight square on g1.":                           {"a flight square on g1"},
		"No move stops mate: 2...Qh4. Doubles the pawns on the f-file.":   {"stops mate: ", "Doubles the pawns on the f-file"},
		"White goes from level to winning, and keeps +0.20.":              {"goes from level to winning", "+0.20"},
	} {
		v := &engine.Verdict{Board: line.First(2).End(), Move: line.Moves[2]}
		v.Reason, v.Eval = reason, new(engine.Score(20).ForWhite(line.Start.Turn()))
		assert.ElementsMatch(t, want, falsehoods(v, nil), reason)
	}
}

func TestReasonsAreTrueInTheGallery(t *testing.T) {
	if testing.Short() {
		t.Skip("it judges the gallery by every rule set")
	}
	gallery, err := golden.Builtin()
	require.NoError(t, err)
	for _, set := range allRules(t) {
		run, err := gallery.Run(t.Context(), set)
		require.NoError(t, err)
		for _, c := range run.Cases {
			assert.Empty(t, falsehoods(c.Verdict, nil), "%s, %s: %s", set.Name(), c.Name, c.Verdict.Reason)
			if c.Verdict.Badge != "" {
				assert.NotEmpty(t, c.Verdict.Reason, "%s, %s: a badge needs a reason", set.Name(), c.Name)
			}
		}
	}
}

// Random games are full of hanging pieces, checks and promotions.
func TestReasonsAreTrueInRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var games strings.Builder
	for range 2 {
		games.WriteString(testenv.RandomGame(random, predicates.Start(), 100).String() + " *\n")
	}
	assertReasonsAreTrue(t, kibitz.Options{Depth: 5, Rules: allRules(t)}, games.String())
}

func TestReasonsAreTrueInRealGames(t *testing.T) {
	corpus, err := os.ReadFile(testenv.Shared(t, "corpus/lichess.pgn"))
	require.NoError(t, err)
	games := strings.SplitAfterN(string(corpus), "\n\n[Event ", *reasonGames+1)
	assertReasonsAreTrue(t, kibitz.Options{Depth: 5},
		strings.TrimSuffix(strings.Join(games[:min(len(games), *reasonGames)], ""), "[Event "))
}

func assertReasonsAreTrue(t *testing.T, options kibitz.Options, games string) {
	t.Helper()
	checked := 0
	for _, game := range review(t, stockfish(t), options, games) {
		for _, r := range game.Reviews {
			var earlier *predicates.Board
			for _, v := range r.Verdicts {
				assert.Empty(t, falsehoods(&v, earlier), "%s, %s in %s: %s", r.Rules.Name(), v.SAN, v.Board.FEN(), v.Reason)
				earlier, checked = v.Board, checked+1
			}
		}
	}
	assert.Greater(t, checked, 400)
	t.Log(checked, "reasons checked")
}

// Each row has a move, the words that its labels and reason must hold, and those that they must not.
func TestReasonsSayWhatACoachWould(t *testing.T) {
	file, err := os.Open("testdata/reasons.tsv")
	require.NoError(t, err)
	defer file.Close()
	table := csv.NewReader(file)
	table.Comma, table.Comment = '\t', '#'
	rows, err := table.ReadAll()
	require.NoError(t, err)
	reviewer := kibitz.New(stockfish(t))
	t.Cleanup(func() { reviewer.Close() })
	for _, row := range rows {
		fen, move, wanted, unwanted := row[0], row[1], row[2], row[3]
		t.Run(move, func(t *testing.T) {
			t.Parallel()
			v, err := reviewer.Classify(t.Context(), kibitz.Options{Depth: 14}, fen, move)
			require.NoError(t, err)
			said := strings.Join(append([]string{v.Grade, v.Badge, v.Reason}, v.Motifs...), " | ")
			assert.Regexp(t, wanted, said)
			assert.NotRegexp(t, unwanted, said)
			assert.Empty(t, falsehoods(v, nil))
		})
	}
}

func verdictsIn(t *testing.T, name string) []engine.Verdict {
	t.Helper()
	game, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return review(t, stockfish(t), kibitz.Options{}, string(game))[0].Reviews[0].Verdicts
}

func TestPlayGoesOnAfterARepetition(t *testing.T) {
	var remarks []string
	for _, v := range verdictsIn(t, "play-on-after-threefold.pgn")[4:] {
		if assert.Empty(t, v.Badge, v.SAN); len(v.Causes) > 0 || v.Grade == "blunder" || v.Grade == "mistake" {
			remarks = append(remarks, v.Reason)
		}
	}
	require.Len(t, remarks, 1)
	assert.Contains(t, remarks[0], "Allows a draw by repetition.")
}

func TestAQueenHungOnTheFiftiethMoveIsNoSacrifice(t *testing.T) {
	reviewer := kibitz.New(stockfish(t))
	defer reviewer.Close()
	v, err := reviewer.Classify(t.Context(), kibitz.Options{Depth: 10}, "3r2k1/5ppp/8/8/8/8/Q4PPP/6K1 w - - 99 80", "Qd5")
	require.NoError(t, err)
	assert.Equal(t, "blunder", v.Grade)
	assert.Empty(t, v.Motifs)
	assert.NotEmpty(t, v.Causes)
}

func TestAQuietMoveInAMatingAttackSpeaksOfMate(t *testing.T) {
	v := verdictsIn(t, "queen-offer-book-puzzle.pgn")[4]
	assert.Equal(t, "brilliant", v.Badge)
	assert.Contains(t, v.Reason, "mate")
}
