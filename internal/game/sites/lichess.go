package sites

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/base/text"
)

// gameExtras asks for what Lichess leaves out of its own games by default.
const gameExtras = "?clocks=true&evals=true&opening=true"

// FetchLink writes the games that a link leads to. Its notes say if any is still being played.
func (c *Client) FetchLink(ctx context.Context, w io.Writer, link Link) (notes []string, err error) {
	address := link.path
	if link.kind == gameLink {
		address += gameExtras
	}
	var games strings.Builder
	if err := c.exportLichess(ctx, io.MultiWriter(w, &games), link.name, address); err != nil {
		return nil, err
	}
	switch open := len(noResult.FindAllString(games.String(), -1)); {
	case open == 0, link.kind == studyLink, link.kind == gameLink && abandoned.MatchString(games.String()):
		return nil, nil
	case link.kind == gameLink:
		return []string{"lichess: " + link.name + " is still being played: these are its moves so far, less any that Lichess holds back"},
			nil
	default:
		return []string{fmt.Sprintf("lichess: %s has %s still being played, or yet to start", link.name, text.Count(open, "game"))}, nil
	}
}

var (
	noResult  = regexp.MustCompile(`(?m)^\[Result "\*"\]`)
	abandoned = regexp.MustCompile(`(?m)^\[Termination "Abandoned"\]`) // as an aborted game is, which has no result either
)

func (c *Client) fetchLichess(ctx context.Context, w io.Writer, q Query) error {
	address := "/api/games/user/" + q.User + gameExtras + "&perfType=" + strings.Join(namesOf(q.speeds()), ",")
	if q.Max > 0 {
		address += "&max=" + strconv.Itoa(q.Max)
	}
	return c.exportLichess(ctx, w, "player "+q.User, address+bound("since", q.Since))
}

// Begun writes the games that a player of Lichess began from one time until before another, either of
// which may be zero. They come newest first, with every variant and those still being played: asked for
// some kinds only, Lichess answers from an index that holds finished games, ordered by their last move.
func (c *Client) Begun(ctx context.Context, w io.Writer, user string, since, until time.Time) error {
	return c.exportLichess(ctx, w, "player "+user,
		"/api/games/user/"+user+gameExtras+"&ongoing=true"+bound("since", since)+bound("until", until))
}

func bound(name string, at time.Time) string {
	const earliest = 1356998400070 // Lichess refuses any time before it, in milliseconds
	if at.IsZero() {
		return ""
	}
	return "&" + name + "=" + strconv.FormatInt(max(at.UnixMilli(), earliest), 10)
}

func (c *Client) exportLichess(ctx context.Context, w io.Writer, what, address string) error {
	header := http.Header{"Accept": {"application/x-chess-pgn"}}
	if c.LichessToken != "" {
		header.Set("Authorization", "Bearer "+c.LichessToken)
	}
	err := c.get(ctx, c.lichess, c.LichessURL+address, header, func(answer *http.Response) error {
		_, err := io.Copy(w, answer.Body)
		return err
	})
	switch refused, isRefusal := errors.AsType[refusal](err); {
	case refused.status == http.StatusNotFound && refused.reason == "":
		return fmt.Errorf("lichess: %s: %w. Lichess also answers so for a closed account, and to a client that does not identify itself",
			what, err)
	case isRefusal:
		return fmt.Errorf("lichess: %s: %w", what, err)
	case err != nil:
		return fmt.Errorf("lichess: %w", err)
	default:
		return nil
	}
}
