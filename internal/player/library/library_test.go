package library

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/player/puzzle"
)

func fresh(t *testing.T) *Library {
	t.Helper()
	return at(t, filepath.Join(t.TempDir(), "new", "library.db"))
}

func at(t *testing.T, path string) *Library {
	t.Helper()
	l, err := Create(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(l.Close)
	return l
}

func add(t *testing.T, l *Library, games string) (intake Intake) {
	t.Helper()
	assert.NoError(t, l.AddAll(t.Context(), strings.NewReader(games), &intake, func(err error) { t.Error(err) }))
	return intake
}

func all(t *testing.T, l *Library) []Entry {
	t.Helper()
	games, err := l.List(t.Context())
	require.NoError(t, err)
	return games
}

func textOf(t *testing.T, l *Library) string {
	t.Helper()
	var written strings.Builder
	require.NoError(t, l.WritePGN(t.Context(), &written, all(t, l), false))
	return written.String()
}

func removeGames(t *testing.T, l *Library, ids ...int) error {
	t.Helper()
	_, err := l.Remove(t.Context(), ids)
	return err
}

func numbered(from, to int) string {
	var games strings.Builder
	for round := from; round < to; round++ {
		fmt.Fprintf(&games, "[Round \"%d\"]\n\n1. e4 {%s} e5 1-0\n\n", round, strings.Repeat("word ", 200))
	}
	return games.String()
}

func TestRemovingIsAllOrNothingAndNoOtherGameGetsTheID(t *testing.T) {
	l := fresh(t)
	add(t, l, numbered(1, 3))
	require.ErrorIs(t, removeGames(t, l, 2, 7), ErrNoGame)
	assert.Len(t, all(t, l), 2)
	require.NoError(t, removeGames(t, l, 2))
	assert.Equal(t, []int{3}, add(t, l, numbered(3, 4)).IDs)
	assert.Equal(t, []int{1, 2}, add(t, l, numbered(1, 3)).IDs)
}

func TestSeveralWritersMakeOneLibrary(t *testing.T) {
	path := filepath.Join(t.TempDir(), "library.db")
	var writers sync.WaitGroup
	for i := range 4 {
		writers.Go(func() {
			if l, err := Create(t.Context(), path); assert.NoError(t, err) {
				defer l.Close()
				add(t, l, numbered(10*i+1, 10*i+21))
			}
		})
	}
	writers.Wait()
	assert.Len(t, all(t, at(t, path)), 50)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	l := fresh(t)
	add(t, l, numbered(1, 4))
	before := textOf(t, l)
	l.db.SetMaxOpenConns(1) // the limit is a connection's
	_, err := l.db.ExecContext(t.Context(), `PRAGMA max_page_count = 30`)
	require.NoError(t, err)
	var intake Intake
	require.ErrorContains(t, l.AddAll(t.Context(), strings.NewReader(numbered(4, 190)), &intake, nil), "keeps what it held")
	assert.Zero(t, intake.New)
	assert.Equal(t, before, textOf(t, at(t, l.Path)))
}

// A copy that is taken in the middle of a transaction is what a killed process leaves.
func TestAKillLosesNothing(t *testing.T) {
	l := fresh(t)
	add(t, l, numbered(1, 60))
	before, left := textOf(t, l), filepath.Join(t.TempDir(), "left")
	tx, err := l.db.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = tx.ExecContext(t.Context(), `UPDATE copies SET pgn = hex(zeroblob(50000))`) // more than is held in memory
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(left, os.DirFS(filepath.Dir(l.Path))))
	require.NoError(t, tx.Rollback())
	require.FileExists(t, filepath.Join(left, "library.db-journal"))
	assert.Equal(t, before, textOf(t, at(t, filepath.Join(left, "library.db"))))
}

func TestAnotherFileIsNeverOverwritten(t *testing.T) {
	l := fresh(t)
	add(t, l, numbered(1, 60))
	sound, err := os.ReadFile(l.Path)
	require.NoError(t, err)
	with := func(offset int, patch []byte) []byte {
		changed := bytes.Clone(sound)
		copy(changed[offset:], patch)
		return changed
	}
	const userVersion, applicationID, page = 60, 68, 4096 // where SQLite keeps them, and its unit
	for _, c := range []struct {
		content []byte
		refusal string
	}{
		{with(userVersion, []byte{0, 0, 0, 3}), "it has format 3"},
		{with(applicationID, []byte("else")), "no kibitz library"},
		{[]byte(numbered(1, 3)), "damaged or no library"},
		{sound[:len(sound)/2], "damaged"},
		{with(len(sound)-2*page, bytes.Repeat([]byte{0xff}, page)), "damaged"},
	} {
		path := filepath.Join(t.TempDir(), "library.db")
		require.NoError(t, os.WriteFile(path, c.content, 0o600))
		opened, err := Create(t.Context(), path)
		if err == nil {
			err = opened.Check(t.Context())
			opened.Close()
		}
		require.ErrorContains(t, err, c.refusal)
		require.ErrorContains(t, err, path)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, c.content, after, c.refusal)
	}
}

func TestAPuzzleKeepsItsHistory(t *testing.T) {
	l, attempt := fresh(t), puzzle.Attempt{At: time.Unix(1e9, 0).UTC(), Solved: true}
	require.NoError(t, l.KeepPuzzles(t.Context(), []puzzle.Puzzle{{ID: "a", Rating: 900}}))
	require.NoError(t, l.KeepAttempt(t.Context(), "a", attempt))
	require.NoError(t, l.KeepPuzzles(t.Context(), []puzzle.Puzzle{{ID: "a", Rating: 950}}))
	cards, err := l.Cards(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []puzzle.Card{{Puzzle: puzzle.Puzzle{ID: "a", Rating: 950}, History: []puzzle.Attempt{attempt}}}, cards)
}

func TestALongerSolutionTakesThePlaceAndHistoryOfAShorter(t *testing.T) {
	l, attempt := fresh(t), puzzle.Attempt{At: time.Unix(1e9, 0).UTC()}
	other := puzzle.Puzzle{ID: "c", FEN: "f", Moves: []string{"a2a3", "e7e5"}}
	longer := puzzle.Puzzle{ID: "b", FEN: "f", Moves: []string{"e2e4", "e7e5", "g1f3", "b8c6"}}
	require.NoError(t, l.KeepPuzzles(t.Context(), []puzzle.Puzzle{{ID: "a", FEN: "f", Moves: longer.Moves[:2]}, other}))
	require.NoError(t, l.KeepAttempt(t.Context(), "a", attempt))
	require.NoError(t, l.KeepPuzzles(t.Context(), []puzzle.Puzzle{longer}))
	cards, err := l.Cards(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []puzzle.Card{{Puzzle: other}, {Puzzle: longer, History: []puzzle.Attempt{attempt}}}, cards)
}

func TestAGameKeepsItsIDWhenAnEarlierOneIsRemoved(t *testing.T) {
	l := fresh(t)
	add(t, l, numbered(1, 4))
	inputs := l.Inputs(t.Context(), all(t, l))
	require.NoError(t, removeGames(t, l, 1))
	var ids []int
	for game, err := range kibitz.Games(inputs...) {
		if !errors.Is(err, ErrNoGame) {
			ids = append(ids, game.Index)
		}
	}
	assert.Equal(t, []int{2, 3}, ids)
}
