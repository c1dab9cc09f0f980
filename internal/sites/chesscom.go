package sites

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

type archivedGame struct {
	PGN     string `json:"pgn"`
	Rules   string `json:"rules"`
	EndTime int64  `json:"end_time"`
}

func (c *Client) fetchChessCom(ctx context.Context, w io.Writer, q Query) error {
	user := strings.ToLower(q.User)
	index, err := getJSON[struct{ Archives []string }](ctx, c, c.ChessComURL+"/pub/player/"+user+"/games/archives")
	if err != nil {
		return fmt.Errorf("chess.com: player %s: %w", user, err)
	}
	written := 0
	for _, address := range slices.Backward(index.Archives) {
		if endsBefore(address, q.Since) {
			break
		}
		games, err := c.month(ctx, address)
		if err != nil {
			return fmt.Errorf("chess.com: archive %.120q: %w", address, err)
		}
		for _, game := range games {
			if game.Rules != "chess" || game.PGN == "" || time.Unix(game.EndTime, 0).Before(q.Since) {
				continue
			}
			if _, err := io.WriteString(w, strings.TrimSpace(game.PGN)+"\n\n"); err != nil {
				return err
			}
			if written++; written == q.Max {
				return nil
			}
		}
	}
	return nil
}

// month returns an archive's games, newest first.
func (c *Client) month(ctx context.Context, address string) ([]archivedGame, error) {
	own, ownErr := url.Parse(c.ChessComURL)
	archive, err := url.Parse(address)
	if ownErr != nil || err != nil || !sameHost(archive, own) {
		return nil, fmt.Errorf("it is not on %s, so it is not followed", c.ChessComURL)
	}
	month, err := getJSON[struct{ Games []archivedGame }](ctx, c, address)
	slices.Reverse(month.Games)
	slices.SortStableFunc(month.Games, func(a, b archivedGame) int { return cmp.Compare(b.EndTime, a.EndTime) })
	return month.Games, err
}

// endsBefore reads the month from an address that ends in /2024/03. A day is
// allowed for the site's time zone.
func endsBefore(address string, since time.Time) bool {
	const layout = "2006/01"
	month, err := time.Parse(layout, address[max(0, len(address)-len(layout)):])
	return err == nil && month.AddDate(0, 1, 1).Before(since)
}

func getJSON[T any](ctx context.Context, c *Client, address string) (answer T, err error) {
	const largestAnswer = 256 << 20
	err = c.get(ctx, address, http.Header{"Accept": {"application/json"}}, func(body io.Reader) error {
		if err := json.NewDecoder(io.LimitReader(body, largestAnswer)).Decode(&answer); err != nil {
			return fmt.Errorf("the answer is not the expected JSON: %w", err)
		}
		return nil
	})
	return answer, err
}
