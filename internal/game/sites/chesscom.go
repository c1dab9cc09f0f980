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
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/base/text"
)

type archivedGame struct {
	PGN       string `json:"pgn"`
	Rules     string `json:"rules"`
	TimeClass string `json:"time_class"`
	EndTime   int64  `json:"end_time"`
	// Accuracies are the site's own, of a game that somebody had it review.
	Accuracies *struct{ White, Black float64 } `json:"accuracies,omitempty"`
}

var leadingTags = regexp.MustCompile(`\A(?:\[.*\]\r?\n)*`)

// text is the game's PGN, with its accuracies as tags.
func (g archivedGame) text() string {
	written := strings.TrimSpace(g.PGN) + "\n\n"
	if g.Accuracies == nil {
		return written
	}
	tags := leadingTags.FindString(written)
	return fmt.Sprintf("%s[WhiteAccuracy \"%v\"]\n[BlackAccuracy \"%v\"]\n%s", tags, g.Accuracies.White, g.Accuracies.Black,
		written[len(tags):])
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

// ErrEnough is how the taker of [Client.Months] ends the download early.
var ErrEnough = errors.New("enough games")

// A Month holds the games of one of Chess.com's archives that a query picks, as PGN and newest first.
type Month struct {
	Name  string // such as 2024/03
	Games []string
	// Receipt is nil if the query's Since or Max left out some of the games.
	Receipt *Receipt
}

// A Receipt says in which state a month was downloaded.
type Receipt struct {
	ETag string
	// IsFinal is set if the month will not change. The site serves one up to 12 hours stale, so its being
	// over does not tell. That the player has played in two later ones does.
	IsFinal bool
}

// A download is the state of one query of Chess.com.
type download struct {
	Query
	written int
	leftOut LeftOut
	gone    []string // notes on months
	failed  []error  // for the months that were passed over
}

// Months hands take each month of a player of Chess.com, the latest first. It leaves out the games of
// those that have not changed since their receipts. With receipts that are not nil, a month that the
// site has deleted for good is a note, and no error.
func (c *Client) Months(ctx context.Context, q Query, receipts map[string]Receipt, take func(Month) error) (notes []string, err error) {
	user := strings.ToLower(q.User)
	index, _, err := getJSON[struct{ Archives []string }](ctx, c, c.ChessComURL+"/pub/player/"+user+"/games/archives", "")
	if err != nil {
		return nil, fmt.Errorf("chess.com: player %s: %w", user, err)
	}
	d := download{Query: q, leftOut: LeftOut{}}
	for i, address := range slices.Backward(index.Archives) {
		name := monthOf(address)
		if d.isFull() || endsBefore(address, q.Since) {
			break
		} else if receipts[name].IsFinal {
			continue
		}
		games, etag, err := c.month(ctx, address, receipts[name].ETag)
		switch refused, _ := errors.AsType[refusal](err); {
		case err == nil:
			err = take(d.pick(name, games, Receipt{etag, i < len(index.Archives)-2}))
		case refused.status == http.StatusGone && receipts != nil:
			d.gone = append(d.gone, "chess.com: the site no longer has the games of "+text.Plain(name))
			err = take(Month{Name: name, Receipt: &Receipt{IsFinal: true}})
		default:
			err = d.goOnWithout(address, err)
		}
		if errors.Is(err, ErrEnough) {
			break
		} else if err != nil {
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

func (d *download) pick(name string, games []archivedGame, receipt Receipt) Month {
	month := Month{Name: name}
	for _, game := range games {
		if d.isFull() || time.Unix(game.EndTime, 0).Before(d.Since) {
			return month
		}
		if objection := game.objection(d.Query); objection != "" {
			d.leftOut[objection]++
			continue
		}
		month.Games = append(month.Games, game.text())
		d.written++
	}
	month.Receipt = &receipt
	return month
}

func (d *download) notes() []string { return append(d.gone, d.leftOut.Notes("chess.com")...) }

// LeftOut counts the games of a download that cannot be reviewed, by what they are left out as.
type LeftOut map[string]int

// Notes says so, if there are any.
func (l LeftOut) Notes(site string) []string {
	var counts []string
	total := 0
	for _, objection := range slices.Sorted(maps.Keys(l)) {
		counts, total = append(counts, fmt.Sprint(l[objection], " ", objection)), total+l[objection]
	}
	if total == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s: left out %s: %s", site, text.Count(total, "game"), text.List(counts, "and"))}
}

// month returns an archive's games, newest first, and its ETag. It has no games if that is the given one.
func (c *Client) month(ctx context.Context, address, etag string) ([]archivedGame, string, error) {
	own, ownErr := url.Parse(c.ChessComURL)
	archive, err := url.Parse(address)
	if ownErr != nil || err != nil || !sameHost(archive, own) {
		return nil, "", fmt.Errorf("it is not on %s, so it is not followed", c.ChessComURL)
	}
	month, etag, err := getJSON[struct{ Games []archivedGame }](ctx, c, address, etag)
	slices.Reverse(month.Games)
	slices.SortStableFunc(month.Games, func(a, b archivedGame) int { return cmp.Compare(b.EndTime, a.EndTime) })
	return month.Games, etag, err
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

// getJSON returns an answer with its ETag. The answer is empty if that is the given one.
func getJSON[T any](ctx context.Context, c *Client, address, etag string) (answer T, _ string, err error) {
	const largestAnswer = 256 << 20
	header := http.Header{"Accept": {"application/json"}}
	if etag != "" {
		header.Set("If-None-Match", etag)
	}
	err = c.get(ctx, c.chessCom, address, header, func(response *http.Response) error {
		if response.StatusCode == http.StatusNotModified {
			return nil
		}
		etag = response.Header.Get("ETag")
		data, err := io.ReadAll(io.LimitReader(response.Body, largestAnswer))
		if err != nil {
			return err
		}
		if err := json.Unmarshal(data, &answer); err != nil {
			return fmt.Errorf("%w: %w", errNotJSON, err)
		}
		return nil
	})
	return answer, etag, err
}
