package workbench_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/workbench"
	"github.com/kibitz/kibitz/predicates"
)

type practice struct {
	Puzzles, Due int
	HasGame      bool
	Wrong        *struct{ Reply []record.Step }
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
	s := serveLibrary(t, byDefault(t), anasFork, "Ana")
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

func TestAMoveThatAlsoWinsSolves(t *testing.T) {
	game, err := predicates.ParseLine("", strings.Fields(`d4 d5 Nd2 Nc6 e3 e5 c4 Be6 Qa4 Bd6 Ngf3 Qf6 Nxe5 Bxe5 dxe5 Qxe5 Nf3 Qf6 Nd4 Ne7
		cxd5 Bxd5 b3 O-O Bb2 Qg6 O-O-O Bxg2 Bxg2 Qxg2 Rhg1 Qxf2 Nxc6 Nxc6 Rxg7+`)...)
	require.NoError(t, err)
	options := byDefault(t)
	options.Depth = 14
	s := serveLibrary(t, options, anasFork, "Ana")
	require.NoError(t, s.KeepPuzzles(t.Context(), []puzzle.Puzzle{{ID: "mate", FEN: game.End().FEN(), Moves: []string{"g8h8", "g7g8"}}}))
	answer := askShelf[practice](t, s, "practice", object{"move": "Qh4"})[0]
	assert.Nil(t, answer.Wrong)
	assert.Equal(t, "19.Rg8+", answer.Puzzle.Instead)
	assert.Equal(t, []bool{true}, s.attempts(t))
}

func TestWithoutAnEngineAnotherMoveDoesNotCount(t *testing.T) {
	s := serveShelf(t, kibitz.Options{NoEngine: true}, serveFork(t).Library)
	_, body := post(t, s.address+"/workbench/practice", object{"move": "g3"})
	assert.Contains(t, body, "g3 is not the puzzle's own move, and does not count")
	assert.Empty(t, s.attempts(t))
}

func TestAPunishmentSaysWhoseErrorItWas(t *testing.T) {
	punish := forkPuzzle
	punish.Kind, punish.Title = puzzle.Punish, "Ben – Ana"
	assert.Equal(t, "1...h6 was your error. Take White's side, and punish it.",
		askShelf[practice](t, serveFork(t, punish), "practice", object{})[0].Puzzle.Task)
}
