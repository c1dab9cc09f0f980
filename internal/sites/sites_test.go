package sites

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// standIn returns a client whose sites are both one server on loopback.
func standIn(t *testing.T, handler http.HandlerFunc) (client *Client, requests *[]string) {
	t.Helper()
	requests = new([]string)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		*requests = append(*requests, r.URL.String())
		if !strings.Contains(r.UserAgent(), "contact: ") {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		handler(w, r)
	}))
	t.Cleanup(server.Close)
	client = New("test")
	client.LichessURL, client.ChessComURL, client.LichessToken = server.URL, server.URL, "secret"
	return client, requests
}

func fetch(t *testing.T, c *Client, q Query) (string, error) {
	t.Helper()
	var out strings.Builder
	err := c.Fetch(t.Context(), &out, q)
	return strings.Join(strings.Fields(out.String()), " "), err
}

func TestLichess(t *testing.T) {
	c, requests := standIn(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "Bearer secret", r.Header.Get("Authorization"))
		if strings.HasSuffix(r.URL.Path, "/nobody") {
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprint(w, "1. e4 *")
	})
	games, err := fetch(t, c, Query{"lichess", "Ana", 5, time.Unix(1700000000, 0)})
	require.NoError(t, err)
	assert.Equal(t, "1. e4 *", games)
	require.NoError(t, c.LichessGame(t.Context(), new(strings.Builder), "abcd1234"))
	_, err = fetch(t, c, Query{Site: "lichess", User: "nobody"})
	require.EqualError(t, err, "lichess: player nobody: not found (404)")
	assert.Equal(t, []string{
		"/api/games/user/Ana?clocks=true&evals=true&max=5&opening=true&since=1700000000000",
		"/game/export/abcd1234?clocks=true&evals=true&opening=true",
		"/api/games/user/nobody?clocks=true&evals=true&opening=true",
	}, *requests)
}

func TestTooManyRequestsWaits(t *testing.T) {
	var times []time.Time
	c, _ := standIn(t, func(w http.ResponseWriter, _ *http.Request) {
		if times = append(times, time.Now()); len(times) != 2 {
			w.WriteHeader(http.StatusTooManyRequests)
		}
	})
	require.Equal(t, time.Minute, c.pause)
	c.pause = 30 * time.Millisecond
	_, err := fetch(t, c, Query{Site: "lichess", User: "ana"})
	require.NoError(t, err)
	assert.GreaterOrEqual(t, times[1].Sub(times[0]), c.pause)

	_, err = fetch(t, c, Query{Site: "lichess", User: "ana"})
	require.ErrorIs(t, err, errTooMany)
	assert.Len(t, times, 5)
}

func TestAStalledDownloadEnds(t *testing.T) {
	c, _ := standIn(t, func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	c.stall = 50 * time.Millisecond
	_, err := fetch(t, c, Query{Site: "lichess", User: "ana"})
	require.ErrorIs(t, err, errStalled)
}

func TestLichessGameID(t *testing.T) {
	for link, want := range map[string]string{
		"https://lichess.org/abcd1234": "abcd1234", "lichess.org/abcd1234WXYZ": "abcd1234", "https://lichess.org/abcd1234/black#17": "abcd1234",
		"https://lichess.org/@/ana": "", "https://notlichess.org/abcd1234": "", "abcd1234": "",
	} {
		id, _ := LichessGameID(link)
		assert.Equal(t, want, id, link)
	}
}

func TestChessCom(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a request left the API's host") }))
	defer elsewhere.Close()
	day := func(month time.Month, day int) time.Time { return time.Date(2024, month, day, 0, 0, 0, 0, time.UTC) }
	c, requests := standIn(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Empty(t, r.Header.Get("Authorization"))
		months := "http://" + r.Host + "/pub/player/ana/games/2024/"
		answers := map[string]any{
			"/pub/player/ana/games/archives":   map[string][]string{"archives": {months + "01", months + "02", months + "03"}},
			"/pub/player/stray/games/archives": map[string][]string{"archives": {elsewhere.URL + "/2024/01"}},
			"/pub/player/ana/games/2024/01":    map[string][]archivedGame{"games": {{"a", "chess", day(1, 5).Unix()}}},
			"/pub/player/ana/games/2024/02":    map[string][]archivedGame{"games": {{"b", "chess", day(2, 5).Unix()}, {"c", "chess", day(2, 20).Unix()}}},
			"/pub/player/ana/games/2024/03":    map[string][]archivedGame{"games": {{"d", "chess", day(3, 5).Unix()}, {"x", "chess960", day(3, 6).Unix()}}},
		}
		switch answer, ok := answers[r.URL.Path]; {
		case ok:
			assert.NoError(t, json.NewEncoder(w).Encode(answer))
		case strings.Contains(r.URL.Path, "/renamed/"):
			http.Redirect(w, r, "/pub/player/ana/games/archives", http.StatusMovedPermanently)
		case strings.Contains(r.URL.Path, "/lured/"):
			http.Redirect(w, r, elsewhere.URL, http.StatusMovedPermanently)
		default:
			w.WriteHeader(http.StatusGone)
		}
	})
	for _, want := range []struct {
		query    Query
		games    string
		requests int
		fault    string
	}{
		{Query{User: "ANA"}, "d c b a", 4, ""},
		{Query{User: "ana", Max: 2}, "d c", 3, ""},
		{Query{User: "ana", Since: day(2, 10)}, "d c", 3, ""},
		{Query{User: "renamed", Max: 1}, "d", 3, ""},
		{Query{User: "closed"}, "", 1, "not found (410)"},
		{Query{User: "stray"}, "", 1, "it is not followed"},
		{Query{User: "lured"}, "", 1, "another host"},
		{Query{User: "a/b"}, "", 0, "not a user name"},
	} {
		*requests, want.query.Site = nil, "chesscom"
		games, err := fetch(t, c, want.query)
		assert.Equal(t, want.games, games, want.query.User)
		assert.Len(t, *requests, want.requests, want.query.User)
		if want.fault == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want.fault)
		}
	}
}
