package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/internal/sites"
	"github.com/kibitz/kibitz/internal/text"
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
	games := boundedBuffer{room: maxRequestBytes, full: errors.New("the games are over the limit of 1 MB")}
	query := sites.Query{Site: request.Site, User: request.User, Max: cmp.Or(request.Max, sites.DefaultMax), Speeds: request.Speeds}
	link, err := sites.ParseLink(request.Link)
	if request.Link == "" {
		err = query.Check()
	}
	var notes []string
	switch {
	case err != nil:
		return badRequest("%w", err)
	case request.Link != "":
		notes, err = s.Sites.FetchLink(ctx, &games, link)
	case query.Max > maxGames:
		return badRequest("a request is limited to %d games", maxGames)
	default:
		notes, err = s.Sites.Fetch(ctx, &games, query)
	}
	if errors.Is(err, sites.ErrIncomplete) && len(games.bytes()) > 0 {
		notes = append(notes, err.Error())
	} else if err != nil {
		return httpError{http.StatusBadGateway, err}
	}
	return answer(w, fetchAnswer{string(games.bytes()), notes})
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
	default:
		return answer(w, map[string]string{"pgn": text.Decode(body)})
	}
}
