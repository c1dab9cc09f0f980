package sites

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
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
	_, err := c.Fetch(t.Context(), &out, q)
	return strings.Join(strings.Fields(out.String()), " "), err
}

func TestLichess(t *testing.T) {
	c, requests := standIn(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "Bearer secret", r.Header.Get("Authorization"))
		fmt.Fprint(w, "1. e4 *")
	})
	for _, q := range []Query{
		{Max: 5, Since: time.Unix(1700000000, 0)}, {Since: time.Unix(1e9, 0), Speeds: []string{"Daily", "ultrabullet"}},
	} {
		q.Site, q.User = "lichess", "Ana"
		games, err := fetch(t, c, q)
		require.NoError(t, err)
		assert.Equal(t, "1. e4 *", games)
	}
	const start = "/api/games/user/Ana?clocks=true&evals=true&opening=true&perfType="
	assert.Equal(t, []string{
		start + "ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960&max=5&since=1700000000000",
		start + "ultraBullet,correspondence&since=1356998400070",
	}, *requests)
	require.EqualError(t, Query{Site: "lichess", User: "a", Speeds: []string{"blits"}}.Check(),
		`unknown speed "blits" (did you mean "blitz"?)`)
	require.ErrorContains(t, Query{Site: "chesscom", User: "a", Speeds: []string{"classical"}}.Check(), "chess.com has no classical games")
}

func TestARefusalShowsItsReason(t *testing.T) {
	for body, want := range map[string]string{
		`{"error":"This account is closed"}`:                      ": This account is closed",
		`{"code":0,"message":"No such user"}`:                     ": No such user",
		"Please identify\n your client, secret\x1b\n":             ": Please identify your client, [token]\ufffd",
		"<html><title>Gone &amp; lost</title><p>Long text</html>": ": Gone & lost",
		"<html></html>": ". Lichess also answers so for a closed account, and to a client that does not identify itself",
	} {
		c, _ := standIn(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, body, http.StatusNotFound) })
		_, err := fetch(t, c, Query{Site: "lichess", User: "ana"})
		assert.EqualError(t, err, "lichess: player ana: not found (404)"+want)
	}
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

func TestOneSitesPauseDoesNotHoldUpTheOther(t *testing.T) {
	c, _ := standIn(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) })
	c.lichess.quietUntil = time.Now().Add(time.Hour)
	c.lichess.turn <- struct{}{}
	_, err := fetch(t, c, Query{Site: "chesscom", User: "ana"})
	assert.ErrorContains(t, err, "418")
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
			"/pub/player/ana/games/2024/01":    map[string][]archivedGame{"games": {{"a", "chess", "blitz", day(1, 5).Unix(), nil}}},
			"/pub/player/ana/games/2024/02": map[string][]archivedGame{
				"games": {{"b", "chess", "blitz", day(2, 5).Unix(), nil}, {"c", "chess", "blitz", day(2, 20).Unix(), nil}},
			},
			"/pub/player/ana/games/2024/03": map[string][]archivedGame{
				"games": {{"d", "chess", "blitz", day(3, 5).Unix(), nil}, {"x", "chess960", "blitz", day(3, 6).Unix(), nil}},
			},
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
		{Query{User: "ANA"}, "x d c b a", 4, ""},
		{Query{User: "ana", Max: 3}, "x d c", 3, ""},
		{Query{User: "ana", Since: day(2, 10)}, "x d c", 3, ""},
		{Query{User: "ana", Speeds: []string{"blitz"}, Max: 1}, "d", 2, ""},
		{Query{User: "ana", Speeds: []string{"chess960", "daily"}}, "x", 4, ""},
		{Query{User: "renamed", Max: 1}, "x", 3, ""},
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

func TestChessComGoesOnAndSaysWhatIsLeftOut(t *testing.T) {
	for _, status := range []int{http.StatusNotFound, http.StatusBadGateway, http.StatusOK} {
		c, _ := standIn(t, func(w http.ResponseWriter, r *http.Request) {
			switch month := path.Base(r.URL.Path); month {
			case "archives":
				fmt.Fprintf(w, `{"archives": ["%[1]s01", "%[1]s02", "%[1]s03"]}`, "http://"+r.Host+"/pub/player/ana/games/2024/")
			case "02":
				http.Error(w, "Sorry", status)
			default:
				fmt.Fprintf(w, `{"games": [{"rules": "chess", "pgn": %q}, {"rules": "bughouse"}, {"rules": "chess"}]}`, month)
			}
		})
		var out strings.Builder
		notes, err := c.Fetch(t.Context(), &out, Query{Site: "chesscom", User: "ana"})
		require.ErrorIs(t, err, ErrIncomplete)
		assert.Equal(t, "03\n\n01\n\n", out.String())
		assert.Contains(t, notes, "chess.com: left out 4 games: 2 of the variant bughouse and 2 with no PGN")
		assert.ErrorContains(t, err, "chess.com: the games of 2024/02 are left out: ")
	}
}
