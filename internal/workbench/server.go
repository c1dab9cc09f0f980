// Package workbench is the local workbench, and the JSON API behind it.
//
// The server keeps nothing between requests but the evidence cache and, for the pages alone,
// the library with one tree of its openings. A request carries its own rules as text, and its game as text or by its id, so it
// can name no file to read and no program to run. Its work ends when its connection does.
package workbench

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/game/sites"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/ui"
)

// The bounds on requests.
const (
	maxRequestBytes = 1 << 20
	maxFileBytes    = 256 << 20 // of games for the library
	maxAnswerBytes  = 96 << 20
	maxGames        = 50
	maxPlies        = 6000 // of all the games in a request
	maxRuleSets     = 8
	maxInProgress   = 8
	maxDuration     = 30 * time.Minute
)

// Config sets up a server.
type Config struct {
	Reviewer *kibitz.Reviewer
	Sites    *sites.Client
	// Options hold the most effort that a request may ask for. Their rule sets are
	// offered ahead of the built-in ones.
	Options kibitz.Options
	// Hosts are the names that the server answers to, besides those of loopback.
	Hosts []string
	// Engine is the command of the Reviewer's chess engine, or "" if that is looked for.
	Engine string
	// Library keeps the games that the pages review, and is nil where it is off.
	Library *library.Library
	// PuzzleRules loads the first rule set with the pack that picks puzzles. A Library needs it.
	PuzzleRules func() (*engine.Rules, error)
}

type server struct {
	Config
	ruleSets []*engine.Rules
	gallery  *golden.Gallery
	slots    chan struct{}
	working  sync.WaitGroup
	trees    treeKeeper
}

// Serve answers on a listener until the context ends, and returns when every
// request has.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	s, err := newServer(config)
	if err != nil {
		return err
	}
	address, _ := listener.Addr().(*net.TCPAddr)
	httpServer := &http.Server{
		Handler:     guard(s.routes(), config.Hosts, address != nil && !address.IP.IsLoopback()),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: 30 * time.Second, WriteTimeout: maxDuration + time.Minute, MaxHeaderBytes: 64 << 10,
	}
	defer s.trees.close()
	defer s.working.Wait()
	defer context.AfterFunc(ctx, func() { _ = httpServer.Close() })()
	if err := httpServer.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return ctx.Err()
}

func newServer(config Config) (*server, error) {
	gallery, err := golden.Builtin()
	if err != nil {
		return nil, err
	}
	s := &server{
		Config: config, ruleSets: config.Options.Rules, gallery: gallery,
		slots: make(chan struct{}, maxInProgress),
	}
	for _, name := range ruleset.Loader.Names() {
		set, err := ruleset.Builtin(name)
		if err != nil {
			return nil, err
		}
		if _, err := s.ruleSet(name); err != nil {
			s.ruleSets = append(s.ruleSets, set)
		}
	}
	return s, nil
}

func static(contentType, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType+"; charset=utf-8")
		_, _ = io.WriteString(w, body) // the client has gone
	}
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", static("text/html", ui.WorkbenchPage()))
	mux.Handle("GET /app.css", static("text/css", ui.Workbench().Style))
	mux.Handle("GET /app.js", static("text/javascript", ui.Workbench().Script))
	mux.Handle("GET /sample.pgn", static("text/plain", fixtures.SampleGame))

	mux.Handle("GET /api/health", get(s.health))
	mux.Handle("GET /api/rules", get(s.listRules))
	mux.Handle("POST /api/review", post(s, s.review))
	mux.Handle("POST /api/stats", post(s, s.stats))
	mux.Handle("POST /api/classify", s.postBytes(s.classify))
	mux.Handle("POST /api/explain", s.postBytes(s.explain))
	mux.Handle("POST /api/fetch", post(s, s.fetch))

	// These serve the workbench's own pages, and change with them.
	mux.Handle("GET /workbench/setup", get(s.setup))
	mux.Handle("GET /workbench/gallery", http.HandlerFunc(listGallery))
	mux.Handle("POST /workbench/fetch", post(s, s.takeFetched))
	mux.HandleFunc("POST /workbench/games", s.takeFile)
	mux.Handle("POST /workbench/headings", post(s, s.listHeadings))
	mux.Handle("POST /workbench/review", post(s, s.study))
	mux.Handle("POST /workbench/download", post(s, s.download))
	mux.Handle("GET /workbench/tune/glossary", get(listGlossary))
	mux.Handle("POST /workbench/tune/decode", s.postBytes(decodeFile))
	mux.Handle("POST /workbench/tune/draft", post(s, s.editDraft))
	mux.Handle("POST /workbench/tune/moved", post(s, s.listMoved))
	mux.Handle("POST /workbench/tune/case", post(s, s.showCase))
	mux.Handle("POST /workbench/tune/margins", post(s, s.streamMargins))
	mux.Handle("POST /workbench/position", post(s, s.position))
	mux.Handle("POST /workbench/judge", post(s, s.judgeLast))
	mux.Handle("POST /workbench/reply", post(s, s.reply))
	mux.Handle("POST /workbench/library", inLibrary(s, s.listGames))
	mux.Handle("POST /workbench/library/me", inLibrary(s, s.identify))
	mux.Handle("POST /workbench/library/sync", inLibrary(s, s.takeSynced))
	mux.Handle("POST /workbench/library/export", inLibrary(s, s.export))
	mux.Handle("POST /workbench/library/remove", inLibrary(s, s.removeGame))
	mux.Handle("POST /workbench/weaknesses", inLibrary(s, s.weaknesses))
	mux.Handle("POST /workbench/weaknesses/review", inLibrary(s, s.reviewUnjudged))
	mux.Handle("POST /workbench/openings", inLibrary(s, s.openings))
	mux.Handle("POST /workbench/openings/repertoire", inLibrary(s, s.departures))
	mux.Handle("POST /workbench/practice/sheet", inLibrary(s, s.sheet))
	mux.Handle("POST /workbench/practice", inLibrary(s, s.practise))
	mux.Handle("POST /workbench/practice/make", inLibrary(s, s.makePuzzles))
	mux.Handle("POST /workbench/practice/remove", inLibrary(s, s.removePuzzle))
	return withJSONErrors(mux)
}

type health struct {
	Status     string `json:"status"`
	InProgress int    `json:"inProgress"`
}

// health needs no slot and no chess engine, so it answers however busy the server is.
func (s *server) health() health { return health{"ok", len(s.slots)} }
