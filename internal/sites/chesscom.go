package sites

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/text"
)

type archivedGame struct {
	PGN       string `json:"pgn"`
	Rules     string `json:"rules"`
	TimeClass string `json:"time_class"`
	EndTime   int64  `json:"end_time"`
}

// objection says what a game is left out as, or is "".
func (g archivedGame) objection(q Query) string {
	kind := speedNamed(g.TimeClass)
	if g.Rules == "chess960" {
		kind = chess960
	}
	switch {
	case g.Rules != "chess" && g.Rules != "chess960":
		return "of the variant " + text.Clip(text.Plain(g.Rules), 40)
	case len(q.Speeds) > 0 && !slices.Contains(q.speeds(), kind):
		return "of another speed"
	case strings.TrimSpace(g.PGN) == "":
		return "with no PGN"
	default:
		return ""
	}
}

// ErrIncomplete ends a download that went on past months which the site failed to send.
var ErrIncomplete = errors.New("the other months were fetched, but the download is not whole")

// A download is the state of one query of Chess.com.
type download struct {
	Query
	written int
	leftOut map[string]int // by objection
	failed  []error        // for the months that were passed over
}

func (c *Client) fetchChessCom(ctx context.Context, w io.Writer, q Query) (notes []string, err error) {
	user := strings.ToLower(q.User)
	index, err := getJSON[struct{ Archives []string }](ctx, c, c.ChessComURL+"/pub/player/"+user+"/games/archives")
	if err != nil {
		return nil, fmt.Errorf("chess.com: player %s: %w", user, err)
	}
	d := download{Query: q, leftOut: map[string]int{}}
	for _, address := range slices.Backward(index.Archives) {
		if d.isFull() || endsBefore(address, q.Since) {
			break
		}
		games, err := c.month(ctx, address)
		if err != nil {
			err = d.goOnWithout(address, err)
		} else {
			err = d.write(w, games)
		}
		if err != nil {
			return d.notes(), errors.Join(append(d.failed, err)...)
		}
	}
	if d.failed != nil {
		err = errors.Join(append(d.failed, ErrIncomplete)...)
	}
	return d.notes(), err
}

func (d *download) isFull() bool { return d.Max > 0 && d.written == d.Max }

// goOnWithout notes a fault that costs one month, and returns any that would cost the rest too.
func (d *download) goOnWithout(address string, fault error) error {
	if _, isRefusal := errors.AsType[refusal](fault); !isRefusal && !errors.Is(fault, errNotJSON) {
		return fmt.Errorf("chess.com: archive %.120q: %w", address, fault)
	}
	d.failed = append(d.failed, fmt.Errorf("chess.com: the games of %s are left out: %w", text.Plain(monthOf(address)), fault))
	return nil
}

func (d *download) write(w io.Writer, games []archivedGame) error {
	for _, game := range games {
		if d.isFull() || time.Unix(game.EndTime, 0).Before(d.Since) {
			break
		}
		if objection := game.objection(d.Query); objection != "" {
			d.leftOut[objection]++
			continue
		}
		if _, err := io.WriteString(w, strings.TrimSpace(game.PGN)+"\n\n"); err != nil {
			return err
		}
		d.written++
	}
	return nil
}

func (d *download) notes() []string {
	var counts []string
	total := 0
	for _, objection := range slices.Sorted(maps.Keys(d.leftOut)) {
		counts, total = append(counts, fmt.Sprint(d.leftOut[objection], " ", objection)), total+d.leftOut[objection]
	}
	if total == 0 {
		return nil
	}
	return []string{fmt.Sprintf("chess.com: left out %s: %s", text.Count(total, "game"), text.List(counts, "and"))}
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

const monthLayout = "2006/01"

// monthOf is the end of an archive's address, such as 2024/03.
func monthOf(address string) string { return address[max(0, len(address)-len(monthLayout)):] }

// endsBefore allows a day for the site's time zone.
func endsBefore(address string, since time.Time) bool {
	month, err := time.Parse(monthLayout, monthOf(address))
	return err == nil && month.AddDate(0, 1, 1).Before(since)
}

var errNotJSON = errors.New("the answer is not the expected JSON")

func getJSON[T any](ctx context.Context, c *Client, address string) (answer T, err error) {
	const largestAnswer = 256 << 20
	err = c.get(ctx, address, http.Header{"Accept": {"application/json"}}, func(body io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(body, largestAnswer))
		if err != nil {
			return err
		}
		if err := json.Unmarshal(data, &answer); err != nil {
			return fmt.Errorf("%w: %w", errNotJSON, err)
		}
		return nil
	})
	return answer, err
}
