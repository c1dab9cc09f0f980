// Package sites downloads games from Lichess and Chess.com, as PGN.
package sites

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"time"
)

// DefaultMax is how many games are fetched unless more or fewer are asked for.
const DefaultMax = 20

// A Client talks to the sites, one request at a time to each, as both ask.
type Client struct {
	LichessURL, ChessComURL string
	// LichessToken is optional, and goes to LichessURL alone.
	LichessToken string
	UserAgent    string
	// Notify is told when a site asks the client to wait.
	Notify func(message string)

	pause time.Duration // after a 429
	stall time.Duration // the longest wait for the next bytes

	lichess, chessCom *lane
}

// A lane is the way to one site.
type lane struct {
	turn chan struct{}
	// quietUntil belongs to whoever has the turn.
	quietUntil time.Time
}

func newLane() *lane { return &lane{turn: make(chan struct{}, 1)} }

// New returns a Client, set up from the environment.
func New(version string) *Client {
	contact := cmp.Or(os.Getenv("KIBITZ_CONTACT"), "https://github.com/kibitz/kibitz")
	return &Client{
		LichessURL:   strings.TrimRight(cmp.Or(os.Getenv("KIBITZ_LICHESS_URL"), "https://lichess.org"), "/"),
		ChessComURL:  strings.TrimRight(cmp.Or(os.Getenv("KIBITZ_CHESSCOM_URL"), "https://api.chess.com"), "/"),
		LichessToken: strings.TrimSpace(os.Getenv("LICHESS_TOKEN")),
		UserAgent:    fmt.Sprintf("kibitz/%s (contact: %s)", version, contact),
		Notify:       func(string) {},
		pause:        time.Minute, stall: time.Minute, lichess: newLane(), chessCom: newLane(),
	}
}

// A Query picks a player's games. They come newest first.
type Query struct {
	Site  string // "lichess" or "chesscom"
	User  string
	Max   int       // 0 for all
	Since time.Time // zero for no bound
	// Speeds are some of [Speeds], or none for all.
	Speeds []string
}

var userName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,49}$`)

// Check reports what is wrong with the query, without asking the site.
func (q Query) Check() error {
	switch {
	case q.Site != "lichess" && q.Site != "chesscom":
		return fmt.Errorf("unknown site %.40q (expected lichess or chesscom)", q.Site)
	case !userName.MatchString(q.User):
		return fmt.Errorf("%.60q is not a user name: those have letters, digits, _ and - only", q.User)
	case q.Max < 0:
		return errors.New("the number of games cannot be negative")
	default:
		return q.checkSpeeds()
	}
}

// Fetch writes a player's games to w. Its notes say what was left out, also after an error.
func (c *Client) Fetch(ctx context.Context, w io.Writer, q Query) (notes []string, err error) {
	if err := q.Check(); err != nil {
		return nil, err
	}
	if q.Site == "lichess" {
		return nil, c.fetchLichess(ctx, w, q)
	}
	return c.Months(ctx, q, nil, func(month Month) error {
		_, err := io.WriteString(w, strings.Join(month.Games, ""))
		return err
	})
}

var (
	errTooMany = errors.New("the site still answers 429, too many requests: try again later")
	errStalled = errors.New("the site has stopped sending")
)

type waitKey struct{}

// OnWait returns a context whose downloads say when they must wait for the site, and with ""
// when that is over.
func OnWait(ctx context.Context, tell func(message string)) context.Context {
	return context.WithValue(ctx, waitKey{}, tell)
}

// keepQuiet waits until the site may be asked again.
func (l *lane) keepQuiet(ctx context.Context) error {
	wait := time.Until(l.quietUntil)
	if tell, ok := ctx.Value(waitKey{}).(func(string)); ok && wait > 0 {
		tell(fmt.Sprintf("The site answers 429, too many requests. Waiting %.0f seconds, as it asks.", wait.Seconds()))
		defer tell("")
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// get hands an answer to read. After a 429 it waits, and so does
// every other request to that site.
func (c *Client) get(ctx context.Context, site *lane, address string, header http.Header, read func(*http.Response) error) error {
	select {
	case site.turn <- struct{}{}:
		defer func() { <-site.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	const attempts = 3
	for attempt := 1; ; attempt++ {
		if err := site.keepQuiet(ctx); err != nil {
			return err
		}
		err := c.getOnce(ctx, address, header, read)
		if !errors.Is(err, errTooMany) {
			return err
		}
		site.quietUntil = time.Now().Add(c.pause)
		if attempt == attempts {
			return err
		}
		c.Notify("the site answers 429, too many requests: waiting a minute")
	}
}

func (c *Client) getOnce(ctx context.Context, address string, header http.Header, read func(*http.Response) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(c.stall, func() { cancel(errStalled) })
	defer watchdog.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, http.NoBody)
	if err != nil {
		return err
	}
	request.Header = header.Clone()
	request.Header.Set("User-Agent", c.UserAgent)
	response, err := (&http.Client{CheckRedirect: stayOnHost}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK, http.StatusNotModified:
		response.Body = watched{response.Body, watchdog, c.stall}
		if strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") { // as of a captive portal, or during maintenance
			return refusal{request.URL.Host, http.StatusOK, c.reasonIn(response.Body)}
		}
		return read(response)
	case http.StatusTooManyRequests:
		return errTooMany
	default:
		return refusal{request.URL.Host, response.StatusCode, c.reasonIn(response.Body)}
	}
}

func stayOnHost(next *http.Request, via []*http.Request) error {
	const mostRedirects = 5
	if len(via) > mostRedirects {
		return errors.New("too many redirects")
	}
	if !sameHost(next.URL, via[0].URL) {
		return fmt.Errorf("not following a redirect to another host, %.80q", next.URL.Host)
	}
	return nil
}

func sameHost(a, b *url.URL) bool { return a.Scheme == b.Scheme && strings.EqualFold(a.Host, b.Host) }

// watched runs the watchdog only while it waits for the site, since whatever
// takes the output may be slow for good reason.
type watched struct {
	io.ReadCloser
	watchdog *time.Timer
	stall    time.Duration
}

func (w watched) Read(p []byte) (int, error) {
	w.watchdog.Reset(w.stall)
	defer w.watchdog.Stop()
	return w.ReadCloser.Read(p)
}
