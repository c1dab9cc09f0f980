package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/kibitz/kibitz/internal/sites"
)

type fetchRequest struct {
	Site string `json:"site"`
	User string `json:"user"`
	Max  int    `json:"max"`
	// Link, in place of the others, is the address of one Lichess game.
	Link string `json:"link"`
}

func (s *server) fetch(ctx context.Context, w http.ResponseWriter, request fetchRequest) error {
	var games boundedBuffer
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
	return answer(w, map[string]string{"pgn": games.data.String()})
}

type boundedBuffer struct{ data bytes.Buffer }

func (b *boundedBuffer) Write(p []byte) (int, error) {
	if b.data.Len()+len(p) > maxRequestBytes {
		return 0, errors.New("the games are over the limit of 1 MB")
	}
	return b.data.Write(p)
}
