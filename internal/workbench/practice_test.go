package workbench_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/workbench"
)

type practice struct {
	Puzzles, Due int
	HasGame      bool
	Wrong        string
	Puzzle       *workbench.PuzzleView
}

// forkPuzzle is the one in anasFork, as the library's first game.
var forkPuzzle = puzzle.Puzzle{
	ID: "fork", FEN: "r3k3/1p5p/8/1N6/8/8/1P3PP1/4K3 b - - 0 1", Moves: []string{"h7h6", "b5c7", "e8d7", "c7a8"}, Kind: puzzle.Better,
	Tactics: []string{"fork"}, Rating: 1100, Game: 1, Ply: 2, Title: "Ana – <b>Cy</b>", Played: "2.g3??", Reason: "It misses a fork.",
	Cost: 0.5,
}

func serveFork(t *testing.T, more ...puzzle.Puzzle) shelf {
	t.Helper()
	s := serveLibrary(t, kibitz.Options{Depth: 8}, anasFork, "Ana")
	require.NoError(t, s.KeepPuzzles(t.Context(), append([]puzzle.Puzzle{forkPuzzle}, more...)))
	return s
}

// attempts tells of each at the first puzzle whether it solved.
func (s shelf) attempts(t *testing.T) (solved []bool) {
	t.Helper()
	cards, err := s.Cards(t.Context())
	require.NoError(t, err)
	for _, attempt := range cards[0].History {
		solved = append(solved, attempt.Solved)
	}
	return solved
}

func TestPuzzlesAreMadeFromTheUsersSideOnce(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{Depth: 9}, anasMates(1)+anasFork, "Ana")
	assert.Equal(t, 2, askShelf[sweepLine](t, s, "practice/make", object{})[0].AllGames)
	next := askShelf[practice](t, s, "practice", object{})[0]
	assert.Equal(t, []int{2, 2}, []int{next.Puzzles, next.Due})
	assert.True(t, next.HasGame)
	assert.Equal(t, 0, askShelf[sweepLine](t, s, "practice/make", object{})[0].AllGames)
}

func TestWhatCountsAsAnAttempt(t *testing.T) {
	first, last := object{"move": "Sc7"}, object{"found": []string{"b5c7"}, "move": "Nxa8"}
	for name, c := range map[string]struct {
		requests []object
		solved   []bool
	}{
		"looking":                  {[]object{{}, {"found": []string{"b5c7", "c7a8"}}}, nil},
		"half of it":               {[]object{first}, nil},
		"solving, twice":           {[]object{first, last, last}, []bool{true}},
		"a wrong move, then right": {[]object{{"move": "g3"}, {"move": "g4"}, first, last}, []bool{false}},
		"a hint, then a reload":    {[]object{{"isHelped": true}, {}, first, last}, []bool{false}},
	} {
		s := serveFork(t)
		for _, request := range c.requests {
			request["puzzle"] = "fork"
			askShelf[practice](t, s, "practice", request)
		}
		assert.Equal(t, c.solved, s.attempts(t), name)
	}
}

func TestAMoveThatIsNoneCostsNothing(t *testing.T) {
	s := serveFork(t)
	status, body := post(t, s.address+"/workbench/practice", object{"puzzle": "fork", "move": "Qh5"})
	assert.Equal(t, http.StatusUnprocessableEntity, status)
	assert.Contains(t, body, "Qh5 is illegal here")
	status, body = post(t, s.address+"/workbench/practice", object{"puzzle": "fork", "found": []string{"g2g3"}})
	assert.Equal(t, http.StatusBadRequest, status)
	assert.Contains(t, body, "no move of the puzzle's solution")
	assert.Empty(t, s.attempts(t))
}

func TestAPuzzleOutlivesItsGame(t *testing.T) {
	s := serveFork(t)
	askShelf[object](t, s, "library/remove", object{"game": 1})
	next := askShelf[practice](t, s, "practice", object{})[0]
	assert.Equal(t, "fork", next.Puzzle.ID)
	assert.False(t, next.HasGame)
}
