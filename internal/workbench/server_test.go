package workbench_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/game/sites"
	"github.com/kibitz/kibitz/internal/workbench"
)

// serve starts a server with real Stockfish, and returns its address.
func serve(t *testing.T, options kibitz.Options) string {
	t.Helper()
	return serveWith(t, kibitz.Config{Engine: testenv.Program(t, "stockfish"), Cache: ":memory:"}, options)
}

func serveWith(t *testing.T, config kibitz.Config, options kibitz.Options) string {
	t.Helper()
	reviewer := kibitz.New(config)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	rules, err := kibitz.LoadRules("kibitz")
	require.NoError(t, err)
	options.Rules = append(options.Rules, rules)
	done := make(chan error)
	go func() {
		done <- workbench.Serve(t.Context(), listener,
			workbench.Config{Reviewer: reviewer, Engine: config.Engine, Sites: sites.New("test"), Options: options})
	}()
	t.Cleanup(func() {
		assert.ErrorIs(t, <-done, context.Canceled)
		reviewer.Close()
	})
	return "http://" + listener.Addr().String()
}

func newPost(ctx context.Context, t *testing.T, address string, body map[string]any) *http.Request {
	t.Helper()
	data, err := json.Marshal(body)
	require.NoError(t, err)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(data))
	require.NoError(t, err)
	return request
}

func send(t *testing.T, request *http.Request) (status int, body string) {
	t.Helper()
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(data)
}

func post(t *testing.T, address string, body map[string]any) (status int, answer string) {
	t.Helper()
	return send(t, newPost(t.Context(), t, address, body))
}

// takeIn hands some games to the workbench, and returns their refs.
func takeIn(t *testing.T, address, games string) []string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, address+"/workbench/games", strings.NewReader(games))
	require.NoError(t, err)
	_, body := send(t, request)
	var last struct{ Taken struct{ Games []string } }
	for line := range strings.Lines(body) {
		require.NoError(t, json.Unmarshal([]byte(line), &last))
	}
	return last.Taken.Games
}

func TestAPI(t *testing.T) {
	address := serve(t, kibitz.Options{Depth: 8})
	type body = map[string]any
	for name, c := range map[string]struct {
		path   string
		body   body
		status int
		says   string
	}{
		"review":        {"review", body{"pgn": scholarsMate}, 200, `"san":"Nf6","uci":"g8f6"`},
		"review as PGN": {"review", body{"pgn": scholarsMate, "format": "pgn", "rules": []string{"lichess"}}, 200, "Nf6 $4"},
		"own rules":     {"review", body{"pgn": scholarsMate, "ruleFile": "grades: [{label: fine}]"}, 200, `"grade":"fine"`},
		"classify":      {"classify", body{"moves": []string{"f3", "e5", "g4"}}, 200, `"grade":"blunder"`},
		"illegal move":  {"classify", body{"moves": []string{"e5"}}, 400, "is illegal"},
		"no game":       {"review", body{"pgn": "hello"}, 400, "no game found"},
		"damaged game":  {"review", body{"pgn": "1. e4 e4"}, 422, "game 1, line 1"},
		"faulty rules": {
			"review", body{"pgn": scholarsMate, "ruleFile": "grades: [{label: x, when: nope}]"}, 400, `"line":1,"column":27`,
		},
		"rules by path": {
			"review", body{"pgn": scholarsMate, "rules": []string{"../../rules/lichess.yaml"}}, 400, "there is no rule set",
		},
		"extends a file":   {"review", body{"pgn": scholarsMate, "ruleFile": "extends: ../../rules/lichess.yaml"}, 400, "only a built-in"},
		"names a program":  {"review", body{"pgn": scholarsMate, "engine": "true"}, 400, "unknown field"},
		"too much effort":  {"review", body{"pgn": scholarsMate, "effort": "deep"}, 400, "efforts are [quick standard]"},
		"too many games":   {"review", body{"pgn": strings.Repeat(scholarsMate, 51)}, 413, "limited to 50 games"},
		"too large":        {"review", body{"pgn": strings.Repeat(" ", 1<<20)}, 413, "limit of 1 MB"},
		"a foreign link":   {"fetch", body{"link": address + "/abcdefgh"}, 400, "not a link to a Lichess game"},
		"a Chess.com link": {"fetch", body{"link": "chess.com/game/live/1"}, 400, "by user name"},
		"a path as player": {"fetch", body{"site": "lichess", "user": "../x"}, 400, "not a user name"},
	} {
		status, answer := post(t, address+"/api/"+c.path, c.body)
		assert.Equal(t, c.status, status, name)
		assert.Contains(t, answer, c.says, name)
	}
}

func TestForeignHostAndOriginAreRefused(t *testing.T) {
	address := serve(t, kibitz.Options{})
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{"", "", 200}, {"localhost:80", "http://localhost:80", 200}, {"[::1]:80", "", 200}, {"", address, 200},
		{"example.test", "", 403}, {"localhost.example.test", "", 403}, {"192.0.2.1", "", 403},
		{"", "http://example.test", 403}, {"", "null", 403}, {"", "http://127.0.0.1:1", 403},
	} {
		// Only the headers are foreign: every request goes to the server above.
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address+"/api/rules", http.NoBody)
		require.NoError(t, err)
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		status, _ := send(t, request)
		assert.Equal(t, c.status, status, "%+v", c)
	}
}

func TestQueueIsBoundedAndClosingCancels(t *testing.T) {
	address := serve(t, kibitz.Options{})
	ctx, closeTabs := context.WithCancel(t.Context())
	defer closeTabs()
	games := takeIn(t, address, fixtures.FamousGames)
	for range 8 {
		// Each would take minutes. Its first line shows that it has begun.
		response, err := http.DefaultClient.Do(newPost(ctx, t, address+"/workbench/review", map[string]any{"games": games}))
		require.NoError(t, err)
		defer response.Body.Close()
	}
	quick := map[string]any{"moves": []string{"e4"}, "effort": "quick"}
	status, _ := post(t, address+"/api/classify", quick)
	assert.Equal(t, http.StatusTooManyRequests, status)

	closeTabs()
	assert.Eventually(t, func() bool {
		status, _ := post(t, address+"/api/classify", quick)
		return status == http.StatusOK
	}, 30*time.Second, 50*time.Millisecond)
}
