package workbench_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/game/sites"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/workbench"
)

// anasMates are so many blitz games, a day apart from 1 January on, in which Ana allows mate as Black.
func anasMates(games int) string {
	var all strings.Builder
	for day := 1; day <= games; day++ {
		fmt.Fprintf(&all, "[White \"Ben\"]\n[Black \"Ana\"]\n[Date \"2025.01.%02d\"]\n[TimeControl \"180+2\"]\n\n1. e4 e5 2. Bc4 Nc6 "+
			"3. Qh5 Nf6 4. Qxf7# 1-0\n\n", day)
	}
	return all.String()
}

// In anasFork she misses Nc7+, and wins all the same. Her opponent's name is no markup.
const anasFork = `[White "Ana"]
[Black "<b>Cy</b>"]
[Date "2025.03.01"]
[TimeControl "900+10"]
[FEN "r3k3/1p5p/8/1N6/8/8/1P3PP1/4K3 b - - 0 1"]

1... h6 2. g3 1-0

`

// A shelf is a server with a library.
type shelf struct {
	*library.Library
	address string
}

// serveLibrary starts a server whose library has some games, and some names as the user's.
func serveLibrary(t *testing.T, options kibitz.Options, games string, names ...string) shelf {
	t.Helper()
	l, err := library.Create(t.Context(), filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(l.Close)
	if games != "" {
		require.NoError(t, l.AddAll(t.Context(), strings.NewReader(games), &library.Intake{}, func(err error) { t.Error(err) }))
	}
	require.NoError(t, l.SetNames(t.Context(), names, true))
	return serveShelf(t, options, l)
}

func serveShelf(t *testing.T, options kibitz.Options, l *library.Library) shelf {
	t.Helper()
	config := kibitz.Config{Engine: testenv.Program(t, "stockfish"), Cache: ":memory:"}
	reviewer := kibitz.New(config)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	done := make(chan error)
	go func() {
		done <- workbench.Serve(t.Context(), listener, workbench.Config{
			Reviewer: reviewer, Engine: config.Engine, Options: options, Library: l, Sites: sites.New("test"),
			PuzzleRules: func() (*engine.Rules, error) { return ruleset.Loader.LoadUsing(puzzle.Pack, "kibitz") },
		})
	}()
	t.Cleanup(func() {
		assert.ErrorIs(t, <-done, context.Canceled)
		reviewer.Close()
	})
	return shelf{l, "http://" + listener.Addr().String()}
}

type object = map[string]any

// askShelf posts to a route of the workbench, which must succeed, and reads each line of the answer.
func askShelf[T any](t *testing.T, s shelf, route string, request object) (lines []T) {
	t.Helper()
	status, body := post(t, s.address+"/workbench/"+route, request)
	require.Equal(t, http.StatusOK, status, body)
	for line := range strings.Lines(body) {
		lines = append(lines, *new(T))
		require.NoError(t, json.Unmarshal([]byte(line), &lines[len(lines)-1]))
	}
	return lines
}

type listing struct {
	Names, Others       []string
	Picked, Page, Pages int
	Games               []struct {
		ID                 int
		FEN, Side, Outcome string
	}
}

func TestTheLibraryIsListedNewestFirstInPages(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{}, anasFork+anasMates(30), "ana")
	first := askShelf[listing](t, s, "library", object{})[0]
	assert.Equal(t, []int{31, 1, 2, 25}, []int{first.Picked, first.Page, first.Pages, len(first.Games)})
	assert.Equal(t, []any{1, "won", 31, "lost"},
		[]any{first.Games[0].ID, first.Games[0].Outcome, first.Games[1].ID, first.Games[1].Outcome})
	assert.Equal(t, []string{"White", "r3k3/1p6/7p/1N6/8/6P1/1P3P2/4K3 b - - 0 2"}, []string{first.Games[0].Side, first.Games[0].FEN})
	assert.Equal(t, []string{"Ben", "<b>Cy</b>"}, askShelf[listing](t, s, "library/me", object{})[0].Others)

	last := askShelf[listing](t, s, "library", object{"page": 9})[0]
	assert.Equal(t, []int{2, 6}, []int{last.Page, len(last.Games)})
}

func TestTheLibrarysFilters(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{}, anasFork+anasMates(3), "ana")
	for _, c := range []struct {
		filter object
		picked int
	}{
		{object{"player": " BEN "}, 3}, {object{"color": "white"}, 1}, {object{"player": "ben", "color": "white"}, 3},
		{object{"speed": "rapid"}, 1}, {object{"since": "2025-01-02", "until": "2025-01-31"}, 2},
		{object{"opening": "bishop"}, 3}, {object{"outcome": "won"}, 1}, {object{"outcome": "drawn"}, 0},
		{object{"player": "ben", "outcome": "lost"}, 3}, {object{"games": "1,3-"}, 3}, {object{"speed": "bullet,900+10"}, 1},
	} {
		assert.Equal(t, c.picked, askShelf[listing](t, s, "library", object{"filter": c.filter})[0].Picked, c.filter)
	}
}

func TestBadRequestsToTheLibraryChangeNothing(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{NoEngine: true}, anasFork)
	for _, c := range []struct {
		route   string
		request object
		status  int
		says    string
	}{
		{"library", object{"filter": object{"since": "soon"}}, 400, `"since soon: write a date`},
		{"library", object{"filter": object{"outcome": "fine"}}, 400, "write won, drawn or lost"},
		{"library", object{"filter": object{"outcome": "won"}}, 400, "say which player you are"},
		{"library/me", object{"add": " "}, 400, "write a name"},
		{"library/sync", object{"site": "lichess", "user": "../x"}, 400, "not a user name"},
		{"practice/remove", object{"puzzle": "nope"}, 404, "no puzzle"},
		{"library/remove", object{"game": 2}, 404, "no game 2"},
		{"weaknesses", object{"rules": []string{"kibitz", "lichess"}}, 400, "one rule set"},
		{"practice", object{"puzzle": "nope"}, 404, "no puzzle"},
		{"practice/make", object{}, 409, "puzzles need a chess engine"},
	} {
		status, body := post(t, s.address+"/workbench/"+c.route, c.request)
		assert.Equal(t, c.status, status, c.route)
		assert.Contains(t, body, c.says)
	}
	after := askShelf[listing](t, s, "library", object{})[0]
	assert.Equal(t, 1, after.Picked)
	assert.Empty(t, askShelf[listing](t, s, "library/me", object{})[0].Names)
}

func TestWithoutALibraryItsRoutesSaySo(t *testing.T) {
	address := serve(t, kibitz.Options{})
	for _, route := range []string{
		"library", "library/me", "library/sync", "library/export", "library/remove", "weaknesses", "weaknesses/review", "practice",
		"practice/make", "practice/remove",
	} {
		status, body := post(t, address+"/workbench/"+route, object{})
		assert.Equal(t, http.StatusConflict, status, route)
		assert.Contains(t, body, "kibitz serve --library")
	}
}
