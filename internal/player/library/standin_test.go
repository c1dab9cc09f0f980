package library

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kibitz/kibitz/internal/game/sites"
)

// A played game is one of a stand-in's.
type played struct {
	id         int
	start, end time.Time // the end is zero while it goes on
	variant    string
}

func (g played) pgn(site string) string {
	moves := "1. e4 e5 2. Nf3 1-0"
	if g.end.IsZero() {
		moves = "1. e4 e5 *"
	}
	return fmt.Sprintf("[Event \"Game\"]\n[Site \"https://%s%08d\"]\n[Result %q]\n%s[Variant %q]\n\n%s\n\n\n", site, g.id,
		moves[strings.LastIndex(moves, " ")+1:],
		g.start.Format("[UTCDate \"2006.01.02\"]\n[UTCTime \"15:04:05\"]\n"), cmp.Or(g.variant, "Standard"), moves)
}

// A standIn answers for one account as Lichess and Chess.com do, with their faults.
type standIn struct {
	sync.Mutex
	games []played // by their start
	// cut, if set, says how many of a reply's bytes Lichess sends, and whether the connection then breaks.
	cut func(reply string) (size int, breaks bool)
	// staleFrom, if set, is the time from which Chess.com's months lack their games.
	staleFrom time.Time
	gone      string // a month
	requests  []string
	sent      int // games
}

func (s *standIn) client(t *testing.T) *sites.Client {
	t.Helper()
	mux := http.NewServeMux()
	mux.HandleFunc("/api/games/user/Ana", s.lichess)
	mux.HandleFunc("/pub/player/ana/games/archives", s.archives)
	mux.HandleFunc("/pub/player/ana/games/{year}/{month}", s.month)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Lock()
		defer s.Unlock()
		s.requests = append(s.requests, r.URL.String())
		mux.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	client := sites.New("test")
	client.LichessURL, client.ChessComURL = server.URL, server.URL
	return client
}

func (s *standIn) lichess(w http.ResponseWriter, r *http.Request) {
	number := func(name string, otherwise int64) int64 {
		n, _ := strconv.ParseInt(r.FormValue(name), 10, 64)
		return cmp.Or(n, otherwise)
	}
	games, timeOf := slices.Clone(s.games), func(g played) time.Time { return g.start }
	if r.FormValue("perfType") != "" { // from the search index
		timeOf = func(g played) time.Time { return g.end }
		slices.SortFunc(games, func(a, b played) int { return a.end.Compare(b.end) })
	}
	var reply strings.Builder
	left := number("max", math.MaxInt64)
	for _, g := range slices.Backward(games) {
		at := timeOf(g).UnixMilli()
		if left > 0 && at >= number("since", 0) && at < number("until", math.MaxInt64) &&
			(!g.end.IsZero() || r.FormValue("ongoing") == "true") {
			reply.WriteString(g.pgn("lichess.org/"))
			left--
			s.sent++
		}
	}
	size, breaks := reply.Len(), false
	if s.cut != nil {
		size, breaks = s.cut(reply.String())
	}
	if breaks {
		w.Header().Set("Content-Length", strconv.Itoa(size+1))
	}
	fmt.Fprint(w, reply.String()[:size])
}

func (s *standIn) archives(w http.ResponseWriter, r *http.Request) {
	var months []string
	for _, g := range s.games {
		if !g.end.IsZero() {
			months = append(months, "http://"+r.Host+g.end.Format("/pub/player/ana/games/2006/01"))
		}
	}
	slices.Sort(months)
	writeJSON(w, map[string][]string{"archives": slices.Compact(months)})
}

func (s *standIn) month(w http.ResponseWriter, r *http.Request) {
	month := r.PathValue("year") + "/" + r.PathValue("month")
	type archived struct {
		PGN        string          `json:"pgn"`
		Rules      string          `json:"rules"`
		EndTime    int64           `json:"end_time"`
		Accuracies json.RawMessage `json:"accuracies"`
	}
	var games []archived
	for _, g := range s.games {
		if g.end.Format("2006/01") == month && (s.staleFrom.IsZero() || g.end.Before(s.staleFrom)) {
			games = append(games,
				archived{g.pgn("www.chess.com/game/live/"), "chess", g.end.Unix(), []byte(`{"white": 81.25, "black": 60}`)})
		}
	}
	etag := fmt.Sprintf(`W/"%s-%d"`, month, len(games))
	w.Header().Set("ETag", etag)
	switch {
	case month == s.gone:
		w.WriteHeader(http.StatusGone)
	case r.Header.Get("If-None-Match") == etag:
		w.WriteHeader(http.StatusNotModified)
	default:
		s.sent += len(games)
		writeJSON(w, map[string][]archived{"games": games})
	}
}

func writeJSON[T any](w http.ResponseWriter, answer T) {
	if err := json.NewEncoder(w).Encode(answer); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}
