package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/internal/report"
)

type reviewRequest struct {
	judging
	PGN    string `json:"pgn"`
	Format string `json:"format"`
}

// countPlies refuses a PGN that is too much work, before any is done.
func countPlies(source string) (plies int, err error) {
	if strings.HasPrefix(source, "BZh") { // the one compressed form that can start as text
		return 0, badRequest("the PGN must be plain text")
	}
	for reader := pgn.NewReader(strings.NewReader(source)); ; {
		game, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return plies, nil
		case err != nil:
			return 0, badRequest("%w", err)
		case game.Number > maxGames || plies+len(game.Main.Plies) > maxPlies:
			return 0, statusError(http.StatusRequestEntityTooLarge, "a request is limited to %d games and %d plies: for more, use kibitz review", maxGames, maxPlies)
		}
		plies += len(game.Main.Plies)
	}
}

// eachGame reviews a PGN that countPlies has passed.
func (s *server) eachGame(ctx context.Context, options kibitz.Options, source string, take func(*kibitz.Game) error) error {
	for game, err := range s.Reviewer.Review(ctx, options, kibitz.Input{Name: "PGN", Reader: strings.NewReader(source)}) {
		if err == nil {
			err = take(game)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *server) prepare(request reviewRequest) (options kibitz.Options, plies int, err error) {
	if options, err = s.options(request.judging); err != nil {
		return options, 0, err
	}
	plies, err = countPlies(request.PGN)
	return options, plies, err
}

var contentTypes = map[string]string{
	"text": "text/plain", "json": "application/x-ndjson", "pgn": "application/x-chess-pgn", "csv": "text/csv", "html": "text/html",
}

// review answers with the report that the review command would write.
func (s *server) review(ctx context.Context, w http.ResponseWriter, request reviewRequest) error {
	options, _, err := s.prepare(request)
	if err != nil {
		return err
	}
	var body bytes.Buffer
	format := cmp.Or(request.Format, "json")
	out, err := report.New(&body, format, report.Style{})
	if err != nil {
		return badRequest("%w", err)
	}
	options.Trace = report.NeedsTrace(format)
	var skipped []error
	games := 0
	err = s.eachGame(ctx, options, request.PGN, func(game *kibitz.Game) error {
		if games++; game.Err != nil {
			skipped = append(skipped, game.Err)
		}
		return out.Add(game)
	})
	if err = cmp.Or(err, out.Finish()); err != nil {
		return err
	}
	if causes := errors.Join(skipped...); len(skipped) == games {
		if _, ruleFailed := errors.AsType[engine.Faults](causes); ruleFailed {
			return causes
		}
		return httpError{http.StatusUnprocessableEntity, causes}
	}
	for _, cause := range skipped {
		w.Header().Add("Kibitz-Skipped", strconv.QuoteToASCII(cause.Error()))
	}
	w.Header().Set("Content-Type", contentTypes[format]+"; charset=utf-8")
	_, err = body.WriteTo(w)
	return err
}

// An event is one line of a streamed review.
type event struct {
	Done  int              `json:"done"`
	Total int              `json:"total"`
	Game  *report.GameView `json:"game,omitempty"`
	Error string           `json:"error,omitempty"`
}

// streamReview answers with progress as it happens, and each game as it is done.
func (s *server) streamReview(ctx context.Context, w http.ResponseWriter, request reviewRequest) error {
	options, plies, err := s.prepare(request)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", contentTypes["json"])
	var mu sync.Mutex
	done := 0
	send := func(moves int, e event) error {
		mu.Lock()
		defer mu.Unlock()
		done += moves
		e.Done, e.Total = done, plies*len(options.Rules)
		return cmp.Or(json.NewEncoder(w).Encode(e), http.NewResponseController(w).Flush())
	}
	options.Trace, options.Progress = true, func() { _ = send(1, event{}) } // a lost client cancels the context
	err = s.eachGame(ctx, options, request.PGN, func(game *kibitz.Game) error { return send(0, event{Game: report.ViewOf(game)}) })
	if err != nil { // the status has been sent
		_ = send(0, event{Error: err.Error()})
	}
	return nil
}
