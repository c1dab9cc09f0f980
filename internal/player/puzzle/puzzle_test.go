package puzzle_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/ruleset"
)

func made(t *testing.T, rules, side, fen string, moves ...string) []puzzle.Puzzle {
	t.Helper()
	set, err := ruleset.Loader.LoadUsing(puzzle.Pack, rules)
	require.NoError(t, err)
	reviewer, options := kibitz.New(kibitz.Config{Engine: testenv.Program(t, "stockfish"), Cache: ":memory:", Jobs: 1}), kibitz.Options{
		Depth: 9, Rules: []*engine.Rules{set},
	}
	defer reviewer.Close()
	game, err := kibitz.NewGame(fen, moves...)
	require.NoError(t, err)
	require.NoError(t, reviewer.ReviewGame(t.Context(), options, game))
	maker, err := puzzle.NewMaker(reviewer, options)
	require.NoError(t, err)
	puzzles, err := maker.From(t.Context(), game, side)
	require.NoError(t, err)
	return puzzles
}

const forkable = "r3k3/1p5p/8/1N6/8/8/1P3PP1/4K3 b - - 0 1"

func TestAMissedForkEndsWhenTheRookIsTaken(t *testing.T) {
	for _, rules := range []string{"kibitz", "lichess"} {
		puzzles := made(t, rules, "White", forkable, "h6", "g3")
		require.Len(t, puzzles, 1)
		p := puzzles[0]
		assert.Equal(t, []any{puzzle.Better, forkable, "h7h6", 2}, []any{p.Kind, p.FEN, p.Moves[0], p.Ply})
		require.Len(t, p.Solution, 3)
		assert.Equal(t, []string{"Nc7+", "Nxa8"}, []string{p.Solution[0], p.Solution[2]})
		assert.Equal(t, []string{"endgame", "fork", "short"}, p.Themes)
		assert.InDelta(t, 1100, p.Rating, 400)
	}
}

func TestAnErrorWithManyCuresAsksForItsPunishment(t *testing.T) {
	puzzles := made(t, "kibitz", "Black", "", "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6")
	require.Len(t, puzzles, 1)
	assert.Equal(t, []any{puzzle.Punish, []string{"g8f6", "h5f7"}}, []any{puzzles[0].Kind, puzzles[0].Moves})
	assert.Contains(t, puzzles[0].Themes, "mateIn1")
}

func TestTwoWaysToWinMakeNoPuzzle(t *testing.T) {
	assert.Empty(t, made(t, "kibitz", "Black", "3qk3/pp6/8/8/4P3/2N5/PP6/4K3 b - - 0 1", "Qd5"))
}

func TestARuleFilePicksThem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mates.yaml")
	require.NoError(t,
		os.WriteFile(path, []byte("extends: kibitz\nuse: puzzles\nlet:\n  findBetter: {amend: true, when: score.before.mating}\n"), 0o600))
	assert.Empty(t, made(t, path, "White", forkable, "h6", "g3"))
}

var now = time.Date(2025, 6, 1, 12, 0, 0, 0, time.UTC)

func card(tactic string, cost float64, solved ...bool) puzzle.Card {
	c := puzzle.Card{Puzzle: puzzle.Puzzle{Tactics: []string{tactic}, Cost: cost}}
	for _, wasSolved := range solved {
		c.History = append(c.History, puzzle.Attempt{At: now, Solved: wasSolved})
	}
	return c
}

func TestAFailedPuzzleComesBackSoonAndASolvedOneLater(t *testing.T) {
	wait := func(solved ...bool) time.Duration { return new(card("fork", 0, solved...)).Due().Sub(now) }
	assert.Equal(t, []time.Duration{10 * time.Minute, 72 * time.Hour, 180 * time.Hour, 72 * time.Hour},
		[]time.Duration{wait(true, false), wait(true), wait(true, true), wait(true, true, false, true)})

	cards := []puzzle.Card{card("pin", 0.9, true), card("fork", 0.1, false)}
	assert.Equal(t, -1, puzzle.Next(cards, now))
	assert.Equal(t, 1, puzzle.Next(append(cards, card("pin", 0.9)), now.Add(time.Hour)))
}

func TestPracticeLeansTowardAWeakness(t *testing.T) {
	cards := []puzzle.Card{card("pin", 0.4), card("fork", 0.2), card("fork", 0.25), card("fork", 0.3), card("fork", 0.22)}
	var order []int
	for next := puzzle.Next(cards, now); next >= 0; next = puzzle.Next(cards, now) {
		order, cards[next].History = append(order, next), []puzzle.Attempt{{At: now, Solved: true}}
	}
	assert.Equal(t, []int{3, 0, 2, 4, 1}, order)
}

func TestAMateIsPlayedOutThoughTheLastMoveHasATwin(t *testing.T) {
	// After Qxh7+ Kxh7, either rook mates on the h-file.
	puzzles := made(t, "kibitz", "White", "r2q1r1k/1pp1N1pp/8/R7/8/R7/2Q3PP/7K b - - 0 1", "b6", "h3")
	require.Len(t, puzzles, 1)
	assert.Contains(t, puzzles[0].Themes, "mateIn2")
}

func TestASaveThatWinsNothingIsNoPuzzle(t *testing.T) {
	// Only Kc1 holds the draw, and nothing is in hand after it.
	assert.Empty(t, made(t, "kibitz", "White", "8/8/8/8/2k5/2p5/2K5/8 b - - 0 1", "Kd4", "Kd1"))
}
