package sites

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A Link is something on Lichess that can be had as PGN.
type Link struct {
	kind linkKind
	name string // for messages
	path string // of its export
}

type linkKind int

const (
	gameLink linkKind = iota
	studyLink
	broadcastLink
)

var (
	// A site's name may follow that of a language, as in de.lichess.org.
	siteAddress = regexp.MustCompile(`(?i)^(?:https?://)?(?:[a-z-]+\.)?(lichess\.org|chess\.com)(/\S*)$`)
	webAddress  = regexp.MustCompile(`(?i)^https?://`)
	// lichessPaths are matched without a last slash or ".pgn". A player's own link to a game has
	// four more characters, and a broadcast's round is a study whose chapters are its games.
	lichessPaths = []struct {
		pattern      *regexp.Regexp
		kind         linkKind
		name, export string
	}{
		{idPattern(`(?:/embed|/embed/game|/game|/game/export)?/ID(?:\w{4})?(?:/white|/black)?(?:/analysis)?`), gameLink, "game " +
			"$1", "/game/export/$1"},
		{idPattern(`(?:/api)?/study(?:/embed)?/ID`), studyLink, "study $1", "/api/study/$1.pgn"},
		{idPattern(`(?:/api)?/study(?:/embed)?/ID/ID`), studyLink, "study $1, chapter $2", "/api/study/$1/$2.pgn"},
		{idPattern(`(?:/api/broadcast/round|(?:/embed)?/broadcast/[^/]+/[^/]+)/ID`), broadcastLink, "broadcast round " +
			"$1", "/api/broadcast/round/$1.pgn"},
		{idPattern(`(?:/embed)?/broadcast/[^/]+/[^/]+/ID/ID`), broadcastLink, "broadcast round $1, game $2", "/api/study/$1/$2.pgn"},
	}
	// lichessPages have names as long as an id.
	lichessPages = []string{
		"analysis", "training", "practice", "streamer", "insights", "features", "timeline", "variants", "calendar", "settings", "password",
	}
)

func idPattern(path string) *regexp.Regexp {
	return regexp.MustCompile("^" + strings.ReplaceAll(path, "ID", "([A-Za-z0-9]{8})") + "$")
}

// IsLink reports whether a text is a web address, whatever it leads to.
func IsLink(s string) bool { return webAddress.MatchString(s) || siteAddress.MatchString(s) }

// ParseLink reads a link to a game, a study or a broadcast round of Lichess. For any other it
// says how to get at the games.
func ParseLink(link string) (Link, error) {
	match := siteAddress.FindStringSubmatch(strings.TrimSpace(link))
	if match == nil {
		return Link{}, notALink(link, "for a player's games, use kibitz fetch")
	}
	path, query, _ := strings.Cut(strings.SplitN(match[2], "#", 2)[0], "?")
	path = strings.TrimSuffix(strings.TrimSuffix(path, "/"), ".pgn")
	parts := strings.Split(path+"//", "/")
	if strings.EqualFold(match[1], "chess.com") {
		params, _ := url.ParseQuery(query) // whatever of it can be read
		user := params.Get("username")
		if parts[1] == "member" {
			user = parts[2]
		}
		return Link{}, fmt.Errorf("%.200s cannot be fetched, since Chess.com gives out games by user name only: get a player's latest "+
			"with kibitz fetch chesscom %s --max 5, or copy the PGN from the game's Share button", link, userOrStandIn(user))
	}
	for _, form := range lichessPaths {
		if form.pattern.MatchString(path) && !slices.Contains(lichessPages, parts[1]) {
			return Link{form.kind, form.pattern.ReplaceAllString(path, form.name), form.pattern.ReplaceAllString(path, form.export)}, nil
		}
	}
	hints := map[string]string{
		"@":         "for a player's games, use kibitz fetch lichess " + userOrStandIn(parts[2]),
		"analysis":  "copy the PGN from below the analysis board",
		"training":  "for a puzzle, take the link to the game that it is from",
		"broadcast": "open one of the broadcast's rounds, and take that link",
	}
	return Link{}, notALink(link, cmp.Or(hints[parts[1]], "for a player's games, use kibitz fetch"))
}

func notALink(link, hint string) error {
	return fmt.Errorf("%.200s is not a link to a Lichess game, study or broadcast round; %s", link, hint)
}

func userOrStandIn(name string) string {
	if userName.MatchString(name) {
		return name
	}
	return "USER"
}
