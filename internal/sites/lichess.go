package sites

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
)

// gameLink matches a link to a game. A player's own link carries four more
// characters after the id.
var gameLink = regexp.MustCompile(`^(?:https?://)?(?:www\.)?lichess\.org/(?:game/export/)?([A-Za-z0-9]{8})(?:[A-Za-z0-9]{4})?(?:/(?:white|black)?)?(?:[?#].*)?$`)

// LichessGameID returns the id of the game that a link leads to.
func LichessGameID(link string) (id string, ok bool) {
	if match := gameLink.FindStringSubmatch(link); match != nil {
		return match[1], true
	}
	return "", false
}

// LichessGame writes one game to w.
func (c *Client) LichessGame(ctx context.Context, w io.Writer, id string) error {
	return c.exportLichess(ctx, w, "game "+id, "/game/export/"+url.PathEscape(id), url.Values{})
}

func (c *Client) fetchLichess(ctx context.Context, w io.Writer, q Query) error {
	params := url.Values{}
	if q.Max > 0 {
		params.Set("max", strconv.Itoa(q.Max))
	}
	if !q.Since.IsZero() {
		params.Set("since", strconv.FormatInt(q.Since.UnixMilli(), 10))
	}
	return c.exportLichess(ctx, w, "player "+q.User, "/api/games/user/"+q.User, params)
}

func (c *Client) exportLichess(ctx context.Context, w io.Writer, what, path string, params url.Values) error {
	for _, extra := range []string{"clocks", "evals", "opening"} {
		params.Set(extra, "true")
	}
	header := http.Header{"Accept": {"application/x-chess-pgn"}}
	if c.LichessToken != "" {
		header.Set("Authorization", "Bearer "+c.LichessToken)
	}
	err := c.get(ctx, c.LichessURL+path+"?"+params.Encode(), header, func(body io.Reader) error {
		_, err := io.Copy(w, body)
		return err
	})
	switch {
	case errors.Is(err, errGone):
		return fmt.Errorf("lichess: %s: %w", what, err)
	case err != nil:
		return fmt.Errorf("lichess: %w", err)
	default:
		return nil
	}
}
