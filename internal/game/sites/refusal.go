package sites

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"regexp"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// A refusal is an answer that is neither what was asked for nor a 429.
type refusal struct {
	host   string
	status int
	reason string // as its body gives it, or ""
}

func (r refusal) Error() string {
	said := fmt.Sprintf("%s answers %d %s", r.host, r.status, http.StatusText(r.status))
	switch r.status {
	case http.StatusOK:
		said = r.host + " answers with a web page in place of games"
	case http.StatusNotFound, http.StatusGone:
		said = fmt.Sprintf("not found (%d)", r.status)
	case http.StatusUnauthorized:
		said = "the site refuses the token (401)"
	}
	if r.reason != "" {
		said += ": " + r.reason
	}
	return said
}

var pageTitle = regexp.MustCompile(`(?is)<title[^>]*>(.*?)</title>`)

// reasonIn finds why a site refuses: in JSON, as a web page's title, or as plain text.
func (c *Client) reasonIn(body io.Reader) string {
	const mostRead, mostShown = 64 << 10, 300
	data, _ := io.ReadAll(io.LimitReader(body, mostRead)) // the status stands without a reason
	reason := strings.TrimSpace(string(data))
	var answer struct{ Error, Message string }
	if json.Unmarshal(data, &answer) == nil {
		reason = cmp.Or(answer.Error, answer.Message)
	} else if title := pageTitle.FindStringSubmatch(reason); title != nil {
		reason = html.UnescapeString(title[1])
	} else if strings.HasPrefix(reason, "<") {
		reason = ""
	}
	if c.LichessToken != "" {
		reason = strings.ReplaceAll(reason, c.LichessToken, "[token]")
	}
	return text.Clip(text.Plain(strings.Join(strings.Fields(reason), " ")), mostShown)
}
