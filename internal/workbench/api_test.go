package workbench_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
)

// row is a row of a batch, without its closing brace.
const row = `{"fen":"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3","move":"Nf6","lines":[{"move":"g6","cp":30},{"move":"Nf6","mate":-1}]`

// A client sends text as it is to the server at its address.
type client string

type reply struct {
	status int
	header http.Header
	body   string
}

func (c client) do(t *testing.T, method, path, body string) reply {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, string(c)+path, strings.NewReader(body))
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return reply{response.StatusCode, response.Header, string(data)}
}

// answers posts a request that must succeed, and reads each line of the reply.
func answers[T any](t *testing.T, c client, path, body string) (all []T) {
	t.Helper()
	r := c.do(t, http.MethodPost, path, body)
	require.Equal(t, http.StatusOK, r.status, r.body)
	for line := range strings.Lines(r.body) {
		var one T
		require.NoError(t, json.Unmarshal([]byte(line), &one))
		all = append(all, one)
	}
	return all
}

func quote(t *testing.T, s string) string {
	t.Helper()
	data, err := json.Marshal(s)
	require.NoError(t, err)
	return string(data)
}

type moveAnswer struct {
	SAN, Grade, Reason string
	Verdicts           []struct {
		Rules string
		Move  moveAnswer
	}
	Line  int
	Error string
}

func TestRoutes(t *testing.T) {
	c := client(serve(t, kibitz.Options{Depth: 6}))
	for name, test := range map[string]func(*testing.T, client){
		"health and refusals": testRefusals, "classify": testClassify, "batch": testBatch,
		"explain": testExplain, "stats": testStats, "uploads": testUploads,
	} {
		t.Run(name, func(t *testing.T) { test(t, c) })
	}
}

func testRefusals(t *testing.T, c client) { //nolint:thelper // it is a subtest
	assert.JSONEq(t, `{"status":"ok","inProgress":0}`, c.do(t, http.MethodGet, "/api/health", "").body)
	assert.Equal(t, "POST", c.do(t, http.MethodGet, "/api/stats", "").header.Get("Allow"))
	for _, want := range []struct {
		request, body string
		status        int
		says          string
	}{
		{"GET /api/nope", "", 404, "there is no route /api/nope"},
		{"GET /api/stats", "", 405, "/api/stats takes POST, not GET"},
		{"POST /api/health", "", 405, "/api/health takes GET, HEAD, not POST"},
		{"POST /api/classify", `{}`, 400, "name the move to judge, as move or as the last of moves"},
		{"POST /api/classify", `{"moves":["e4"],"move":"e5"}`, 400, "give moves, or else history and move"},
		{"POST " +
			"/api/classify", `{"move":"e4","whiteRating":"900"}`, 400,
			`the request is not the JSON expected: "whiteRating" cannot be a JSON string`},
		{"POST /api/classify", `{"move":"e4","clocks":[-1]}`, 400, "a clock cannot show -1 seconds"},
		{"POST /api/classify", `{"move":"e4","noEngine":true}`, 400, "judging a single move needs a chess engine, or lines"},
		{"POST /api/classify", row + `,"rule":["lichess"]}`, 400, `unknown key "rule" (did you mean "rules"?)`},
		{"POST /api/explain", `{"pgn":"1. e4 *"}`, 400, "name a move of the game by its number and side, as 17w or 17b"},
		{"POST /api/explain", `{"pgn":"1. e4 *","move":"1w","game":2}`, 400, "PGN has no game 2"},
		{"POST /api/explain", `{"pgn":"1. e4 *","move":"1w","whiteRating":900}`, 400, "give pgn, or fen and the keys that go with it, " +
			"not both"},
		{"POST /api/explain", `{"pgn":"1. e4 *","move":"1w","noEngine":true}`, 422, kibitz.ErrNoScores.Error()},
		{"POST /api/stats", `{"pgn":"1. e4 *","player":"Zed"}`, 422, "no game matches the selection"},
	} {
		method, path, _ := strings.Cut(want.request, " ")
		r := c.do(t, method, path, want.body)
		assert.Equal(t, want.status, r.status, want)
		assert.Equal(t, "application/json", r.header.Get("Content-Type"), want)
		assert.JSONEq(t, `{"error":`+quote(t, want.says)+"}", r.body)
	}
}

func testClassify(t *testing.T, c client) { //nolint:thelper // it is a subtest
	const (
		request = `{"history":"f3 e5","move":"g4","whiteRating":800,"blackRating":1200,"clocks":[60,59,57],"timeControl":"60+2","tags":{"Event":"Cup"},`
		house   = `{name: house, grades: [{label: told, reason: '{{ rating.mover }} v {{ rating.opponent }}, {{ clock.spent }} s, {{ tag("Event") }}.'}]}`
	)
	one := answers[moveAnswer](t, c, "/api/classify", request+`"ruleFile":`+quote(t, house)+"}")[0]
	assert.Equal(t, moveAnswer{SAN: "g4", Grade: "told", Reason: "800 v 1200, 5 s, Cup."}, one)

	several := answers[moveAnswer](t, c, "/api/classify", request+`"rules":["lichess","kibitz"],"ruleFile":`+quote(t, house)+"}")[0]
	require.Len(t, several.Verdicts, 3)
	for i, want := range []string{"lichess blunder", "kibitz blunder", "house told"} {
		assert.Equal(t, want, several.Verdicts[i].Rules+" "+several.Verdicts[i].Move.Grade)
	}
	assert.Equal(t, several.Verdicts[0].Move.Reason, several.Reason)

	pretty := answers[moveAnswer](t, c, "/api/classify", "{\n  \"moves\": [\"e4\"]\n}\n")
	assert.Equal(t, "e4", pretty[0].SAN)
}

func testBatch(t *testing.T, c client) { //nolint:thelper // it is a subtest
	got := answers[moveAnswer](t, c, "/api/classify", strings.Join([]string{
		row + `,"id":7,"noEngine":true}`, "", `{"fen":"8/8","move":"e4"}`, row + `,"rules":["lichess","wintrchess"]}`, `{"moves":["e4"]}`,
		"",
	}, "\r\n"))
	require.Len(t, got, 4)
	assert.Equal(t, "blunder", got[0].Grade)
	assert.Equal(t, 3, got[1].Line)
	assert.NotEmpty(t, got[1].Error)
	assert.Len(t, got[2].Verdicts, 2)
	assert.Equal(t, "e4", got[3].SAN)
}

func testExplain(t *testing.T, c client) { //nolint:thelper // it is a subtest
	type explanation struct {
		Rules        string
		Move         moveAnswer
		Lines        map[string][]string
		Trace        []struct{ Label, Result string }
		Explanations []explanation
	}
	for request, san := range map[string]string{
		`{"moves":["f3","e5","g4"]`: "g4",
		row + `,"id":7`:             "Nf6",
		`{"pgn":` + quote(t, reviewed.Club) + `,"game":3,"move":"2w"`: "g4",
	} {
		e := answers[explanation](t, c, "/api/explain", request+`,"rules":["lichess","kibitz"]}`)[0]
		assert.Equal(t, san, e.Move.SAN)
		assert.NotEmpty(t, e.Lines["best"])
		assert.Contains(t, e.Trace, struct{ Label, Result string }{"blunder", "true"})
		require.Len(t, e.Explanations, 2)
		assert.Equal(t, []string{"lichess", "kibitz"}, []string{e.Rules, e.Explanations[1].Rules})
	}
}

func testStats(t *testing.T, c client) { //nolint:thelper // it is a subtest
	type player struct {
		Player, Rules string
		Games         int
		Counts        struct{ Blunder int }
	}
	request, twice := `{"pgn":`+quote(t, reviewed.Club)+`,"noEngine":true`, struct{ Blunder int }{2}
	assert.Equal(t, []player{{"Ben", "lichess", 2, twice}, {"Ben", "kibitz", 2, twice}},
		answers[player](t, c, "/api/stats", request+`,"player":"ben","rules":["lichess","kibitz"]}`))
	assert.Contains(t, c.do(t, http.MethodPost, "/api/stats", request+"}").header.Get("Kibitz-Skipped"), "game 2")

	const withLines = `{"noEngine": true, "player": "ana", "games": [{"tags": {"White": "Ana"}, "moves": ["e5"]},
		{"tags": {"White": "Ana"}, "moves": ["f3"],
		"positions": [{"lines": [{"cp": 25, "pv": ["e2e4"]}]}, {"lines": [{"cp": 900, "pv": ["e7e5"]}]}]}]}`
	assert.Equal(t, []player{{"Ana", "kibitz", 1, struct{ Blunder int }{1}}}, answers[player](t, c, "/api/stats", withLines))
	assert.Contains(t, c.do(t, http.MethodPost, "/api/stats", withLines).header.Get("Kibitz-Skipped"), "ply 1")
}

func testUploads(t *testing.T, c client) { //nolint:thelper // it is a subtest
	const mixed, want = "\ufeff[White \"Müller\"]\r\n[Black \"M\xfcller\"]\r\n1.e4", "[White \"Müller\"]\n[Black \"Müller\"]\n1.e4"
	compress := func(s string) string {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, err := io.WriteString(w, s)
		require.NoError(t, err)
		require.NoError(t, w.Close())
		return packed.String()
	}
	type line struct {
		Taken struct{ Games []string }
		Error string
	}
	take := func(upload string) line { return answers[line](t, c, "/workbench/games", upload)[0] }
	for upload, clean := range map[string]string{
		mixed: want, compress(mixed): want, "\xff\xfe1\x00.\x00e\x004\x00{\x00\xfc\x00}\x00": "1.e4{ü}",
	} {
		require.Len(t, take(clean).Taken.Games, 1)
		assert.Equal(t, take(clean), take(upload))
	}
	assert.Contains(t, take(compress(strings.Repeat(" ", 1<<20+1))).Error, "limit of 1 MB")
	assert.Contains(t, take(compress(mixed)[:20]).Error, "EOF")
	assert.Contains(t, take("A shopping list").Error, "no game found")
}
