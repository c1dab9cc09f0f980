package workbench

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"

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

// download returns what writes the games that the request asks for.
func (r fetchRequest) download(client *sites.Client) (func(context.Context, io.Writer) (notes []string, err error), error) {
	query := sites.Query{Site: r.Site, User: r.User, Max: cmp.Or(r.Max, sites.DefaultMax), Speeds: r.Speeds}
	link, err := sites.ParseLink(r.Link)
	if r.Link == "" {
		err = query.Check()
	}
	if err != nil {
		return nil, badRequest("%w", err)
	}
	return func(ctx context.Context, w io.Writer) ([]string, error) {
		if r.Link != "" {
			return client.FetchLink(ctx, w, link)
		}
		return client.Fetch(ctx, w, query)
	}, nil
}

func (s *server) fetch(ctx context.Context, w http.ResponseWriter, request fetchRequest) error {
	download, err := request.download(s.Sites)
	if err != nil {
		return err
	} else if request.Link == "" && request.Max > maxGames {
		return badRequest("a request is limited to %d games", maxGames)
	}
	games := boundedBuffer{room: maxRequestBytes, full: errors.New("the games are over the limit of 1 MB")}
	notes, err := download(ctx, &games)
	if errors.Is(err, sites.ErrIncomplete) && len(games.bytes()) > 0 {
		notes = append(notes, err.Error())
	} else if err != nil {
		return httpError{http.StatusBadGateway, err}
	}
	return answer(w, fetchAnswer{string(games.bytes()), notes})
}
