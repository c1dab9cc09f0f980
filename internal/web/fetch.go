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
	Site string `json:"site"`
	User string `json:"user"`
	Max  int    `json:"max"`
	// Link, in place of the others, is the address of one Lichess game.
	Link string `json:"link"`
}

func (s *server) fetch(ctx context.Context, w http.ResponseWriter, request fetchRequest) error {
	games := boundedBuffer{room: maxRequestBytes, full: errors.New("the games are over the limit of 1 MB")}
	var err error
	query := sites.Query{Site: request.Site, User: request.User, Max: cmp.Or(request.Max, sites.DefaultMax)}
	invalid := query.Check()
	switch id, isLink := sites.LichessGameID(request.Link); {
	case isLink:
		err = s.Sites.LichessGame(ctx, &games, id)
	case request.Link != "":
		return badRequest("%.80q is not a link to a Lichess game", request.Link)
	case invalid != nil:
		return badRequest("%w", invalid)
	case query.Max > maxGames:
		return badRequest("a request is limited to %d games", maxGames)
	default:
		err = s.Sites.Fetch(ctx, &games, query)
	}
	if err != nil {
		return httpError{http.StatusBadGateway, err}
	}
	return answer(w, map[string]string{"pgn": string(games.bytes())})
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
