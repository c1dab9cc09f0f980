package library

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/player/puzzle"
)

func exportOf(t *testing.T, l *Library) string {
	t.Helper()
	var written strings.Builder
	require.NoError(t, l.Export(t.Context(), &written, all(t, l)))
	return written.String()
}

func cardsOf(t *testing.T, l *Library) []puzzle.Card {
	t.Helper()
	cards, err := l.Cards(t.Context())
	require.NoError(t, err)
	return cards
}

var (
	ofSecond = puzzle.Puzzle{ID: "second", Game: 2, FEN: "4k3/8/8/8/8/8/8/R3K3 b - - 0 1", Moves: []string{"e8d8", "a1a8"}}
	ofThird  = puzzle.Puzzle{ID: "third", Game: 3, FEN: "4k3/8/8/8/8/8/8/R3K3 b - - 0 1", Moves: []string{"e8f8", "a1a8"}}
)

// used has a name, a removed game, one with two texts, one in Windows-1252, a puzzle with a history and a removed one.
func used(t *testing.T) *Library {
	t.Helper()
	l := fresh(t)
	add(t, l, numbered(1, 3)+"[Round \"2\"]\n\n1. e4 {Another.} e5 1-0\n")
	add(t, l, "[White \"M\xfcller\"]\n\n1. d4 1-0\n")
	require.NoError(t, removeGames(t, l, 1))
	require.NoError(t, l.SetNames(t.Context(), []string{"Ana"}, true))
	require.NoError(t, l.KeepPuzzles(t.Context(), []puzzle.Puzzle{ofSecond, ofThird}))
	require.NoError(t, l.KeepAttempt(t.Context(), "second", puzzle.Attempt{At: time.Unix(1e9, 0), Solved: true}))
	require.NoError(t, l.SetRemoved(t.Context(), []string{"third"}, true))
	return l
}

func TestAnExportRestoresAllOnce(t *testing.T) {
	original := used(t)
	exported := exportOf(t, original)
	for _, saved := range []string{exported, "\ufeff" + strings.ReplaceAll(exported, "}\n", "}\r\n\r\n")} {
		restored := fresh(t)
		assert.Equal(t, "2 games added, and 2 puzzles", new(add(t, restored, saved)).String())
		assert.Equal(t, "0 games added, 2 there already", new(add(t, restored, saved)).String())
		assert.Equal(t, exported, exportOf(t, restored))
		assert.Equal(t, textOf(t, original), textOf(t, restored))
	}
}

func TestAnExportJoinsALibraryThatIsInUse(t *testing.T) {
	l := fresh(t)
	add(t, l, numbered(7, 10))
	require.NoError(t, l.SetNames(t.Context(), []string{"Ben"}, true))
	intake := add(t, l, exportOf(t, used(t)))
	assert.Equal(t, []int{4, 5}, intake.IDs)
	assert.Equal(t, []string{"Ana"}, intake.Strangers)
	assert.Equal(t, 4, cardsOf(t, l)[0].Game)
}

func TestADamagedExportAddsNothing(t *testing.T) {
	exported, l := exportOf(t, used(t)), fresh(t)
	for saved, says := range map[string]string{
		exported[:len(exported)-9]:                        "entry 6",
		strings.Replace(exported, "1. d4", "1. d5", 1):    "entry 3",
		`{"format": 9}`:                                   "format 9",
		`{"format": 1, "game": 1, "rules": "a review's"}`: "entry 1",
	} {
		assert.ErrorContains(t, l.AddAll(t.Context(), strings.NewReader(saved), &Intake{}, nil), says)
		assert.Empty(t, all(t, l))
	}
}

func TestAGameGoesWithItsPuzzlesAndComesBackWithThem(t *testing.T) {
	l := used(t)
	before, cards := textOf(t, l), cardsOf(t, l)
	gone, err := l.Remove(t.Context(), []int{2})
	require.NoError(t, err)
	assert.Empty(t, cardsOf(t, l))
	assert.Equal(t, []int{2}, add(t, l, string(gone)).IDs)
	assert.Equal(t, before, textOf(t, l))
	assert.Equal(t, cards, cardsOf(t, l))
}

func TestARemovedPuzzleIsNotMadeAgain(t *testing.T) {
	l, longer := used(t), ofThird
	longer.ID = "longer"
	require.NoError(t, l.KeepPuzzles(t.Context(), []puzzle.Puzzle{ofThird, longer}))
	assert.Len(t, cardsOf(t, l), 1)
	require.ErrorIs(t, l.SetRemoved(t.Context(), []string{"third", "none"}, false), ErrNoPuzzle)
	require.NoError(t, l.SetRemoved(t.Context(), []string{"third"}, false))
	assert.Len(t, cardsOf(t, l), 2)
}
