package workbench

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/sites"
)

type fetchRequest struct {
	Site   string   `json:"site"`
	User   string   `json:"user"`
	Max    int      `json:"max"`
	Speeds []string `json:"speeds"`
	// Link, in place of the others, is the address of a game, a study or a broadcast round of Lichess.
	Link string `json:"link"`
}

type fetchAnswer struct {
	PGN   string   `json:"pgn"`
	Notes []string `json:"notes,omitempty"`
}

func (s *server) fetch(ctx context.Context, w http.ResponseWriter, request fetchRequest) error {
	fetched, err := s.fetchGames(ctx, request)
	if err != nil {
		return err
	}
	return answer(w, fetched)
}

// A fetchLine says why a download waits, or with nothing that it goes on. The last has more.
type fetchLine struct {
	Waiting string       `json:"waiting,omitempty"`
	Fetched *fetchAnswer `json:"fetched,omitempty"`
	Error   string       `json:"error,omitempty"`
}

// streamFetch is fetch for a page, which shows what it is waiting for.
func (s *server) streamFetch(ctx context.Context, w http.ResponseWriter, request fetchRequest) error {
	out := streamTo[fetchLine](w)
	fetched, err := s.fetchGames(sites.OnWait(ctx, func(message string) { out.send(fetchLine{Waiting: message}) }), request)
	out.send(fetchLine{Fetched: fetched, Error: messageOf(err)})
	return nil
}

func (s *server) fetchGames(ctx context.Context, request fetchRequest) (*fetchAnswer, error) {
	games := boundedBuffer{room: maxRequestBytes, full: errors.New("the games are over the limit of 1 MB")}
	query := sites.Query{Site: request.Site, User: request.User, Max: cmp.Or(request.Max, sites.DefaultMax), Speeds: request.Speeds}
	link, err := sites.ParseLink(request.Link)
	if request.Link == "" {
		err = query.Check()
	}
	var notes []string
	switch {
	case err != nil:
		return nil, badRequest("%w", err)
	case request.Link != "":
		notes, err = s.Sites.FetchLink(ctx, &games, link)
	case query.Max > maxGames:
		return nil, badRequest("a request is limited to %d games", maxGames)
	default:
		notes, err = s.Sites.Fetch(ctx, &games, query)
	}
	if errors.Is(err, sites.ErrIncomplete) && len(games.bytes()) > 0 {
		notes = append(notes, err.Error())
	} else if err != nil {
		return nil, httpError{http.StatusBadGateway, err}
	}
	return &fetchAnswer{string(games.bytes()), notes}, nil
}

// decodeUpload reads a file's bytes as the command line would, so that the page need not.
func (s *server) decodeUpload(_ context.Context, w http.ResponseWriter, body []byte) error {
	plain, err := pgn.Decompress(bytes.NewReader(body))
	if err == nil {
		body, err = io.ReadAll(io.LimitReader(plain, maxRequestBytes+1))
	}
	switch {
	case err != nil:
		return badRequest("the file could not be read: %w", err)
	case len(body) > maxRequestBytes:
		return errTooLarge
	}
	decoded, encoding := pgn.Decode(body)
	if _, err := pgn.NewReader(strings.NewReader(decoded)).Next(); err != nil {
		return badRequest("the file holds no game")
	}
	return answer(w, upload{PGN: decoded, Encoding: encoding})
}
