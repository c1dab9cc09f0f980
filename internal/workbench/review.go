package workbench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/player/retry"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/player/weaknesses"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

type reviewRequest struct {
	judging
	PGN    string          `json:"pgn"`
	Games  json.RawMessage `json:"games"` // in place of the PGN
	Format string          `json:"format"`

	readers []string // of each game, where a page has asked
}

var errTooMuchWork = statusError(http.StatusRequestEntityTooLarge,
	"a request is limited to %d games and %d plies: for more, use kibitz review", maxGames, maxPlies)

// checkSize refuses a PGN that is too much work, before any is done.
func checkSize(source string) error {
	if strings.HasPrefix(source, "BZh") { // the one compressed form that can start as text
		return badRequest("the PGN must be plain text")
	}
	plies := 0
	for game, err := range kibitz.Games(kibitz.TextInput(source)) {
		if err != nil {
			return badRequest("%w", errors.Unwrap(err))
		}
		plies += len(game.Moves)
		if game.Index > maxGames || plies > maxPlies {
			return errTooMuchWork
		}
	}
	return nil
}

// takeGames makes a request's games with their lines the text to read.
func takeGames(source *string, games json.RawMessage) error {
	switch {
	case games == nil:
		return nil
	case *source != "" || !batch.AreGames(string(games)):
		return badRequest(`give pgn, or else games as a list of objects such as {"moves": ["e4"]}`)
	}
	*source = string(games)
	return nil
}

// eachGame reviews a PGN that checkSize has passed.
func (s *server) eachGame(ctx context.Context, options kibitz.Options, source string, take func(*kibitz.Game) error) error {
	for game, err := range s.Reviewer.Review(analysis.InBackground(ctx), options, kibitz.TextInput(source)) {
		if err == nil {
			err = take(game)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *server) prepare(request reviewRequest) (kibitz.Options, error) {
	options, err := s.options(request.judging)
	if err != nil {
		return options, err
	}
	return options, checkSize(request.PGN)
}

var contentTypes = map[string]string{
	"text": "text/plain", "json": "application/x-ndjson", "pgn": "application/x-chess-pgn", "csv": "text/csv", "html": "text/html",
}

// review answers with the report that the review command would write.
func (s *server) review(ctx context.Context, w http.ResponseWriter, request reviewRequest) error {
	if err := takeGames(&request.PGN, request.Games); err != nil {
		return err
	}
	options, err := s.prepare(request)
	if err != nil {
		return err
	}
	body, format := newAnswerBuffer(), cmp.Or(request.Format, "json")
	out, err := report.New(body, format, terminal.Style{})
	if err = cmp.Or(err, report.CheckRuleSets(format, len(options.Rules))); err != nil {
		return badRequest("%w", err)
	}
	options.Explainable = report.NeedsTrace(format)
	if err := s.fill(ctx, w, out, options, request.PGN, request.readers...); err != nil {
		return err
	}
	return body.send(w, contentTypes[format])
}

type statsRequest struct {
	judging
	PGN    string          `json:"pgn"`
	Games  json.RawMessage `json:"games"`
	Player string          `json:"player"`
}

// stats answers with a line for each rule set and player, as the stats command writes them.
func (s *server) stats(ctx context.Context, w http.ResponseWriter, request statsRequest) error {
	if err := takeGames(&request.PGN, request.Games); err != nil {
		return err
	}
	options, err := s.prepare(reviewRequest{judging: request.judging, PGN: request.PGN})
	chosen, refusal := selection.Selection{Player: request.Player}.Filter()
	if err = cmp.Or(err, refusal); err != nil {
		return err
	}
	chosen.Apply(&options)
	players := make([]*stats.Players, len(options.Rules))
	for i := range players {
		players[i] = stats.NewPlayers(i, chosen.HasSide)
	}
	body := newAnswerBuffer()
	if err := s.fill(ctx, w, weaknesses.NewReport(body, terminal.Style{}, "json", players...), options, request.PGN); err != nil {
		return err
	}
	return body.send(w, contentTypes["json"])
}

// fill reviews a PGN into a report, and names each game that it skips in a header.
func (s *server) fill(
	ctx context.Context, w http.ResponseWriter, out report.Report, options kibitz.Options, source string, readers ...string,
) error {
	var skipped []error
	games := 0
	err := s.eachGame(ctx, options, source, func(game *kibitz.Game) error {
		games++
		if game.Err != nil {
			skipped = append(skipped, game.Err)
		}
		written, err := game.AsRecord()
		if err == nil && options.Explainable { // as the HTML report alone is
			err = retry.Prepare(analysis.InBackground(ctx), s.Reviewer, game, &written.Game)
		}
		if err != nil {
			return err
		}
		if games <= len(readers) {
			written.Reader = &readers[games-1]
		}
		return out.Add(written)
	})
	causes := errors.Join(skipped...)
	switch _, ruleFailed := errors.AsType[engine.Faults](causes); {
	case err != nil:
		return err
	case games == 0:
		return statusError(http.StatusUnprocessableEntity, "no game matches the selection")
	case len(skipped) == games && ruleFailed:
		return causes
	case len(skipped) == games:
		return httpError{http.StatusUnprocessableEntity, causes}
	}
	for _, cause := range skipped {
		w.Header().Add("Kibitz-Skipped", strconv.QuoteToASCII(text.Clip(cause.Error(), 500)))
	}
	return out.Finish()
}
