package header

import (
	"regexp"
	"strings"
)

// gameAddress is that of one game, and not of an event or a club: on Lichess, in a chapter of a
// broadcast or study there, or on Chess.com.
var gameAddress = regexp.MustCompile(`^https?://\S*?(lichess\.org/((broadcast|study)/\S*\w{8}/)?\w{8}|/game/(\w+/)?\d+)$`)

// LinkOf is the address of the game on its site, or "".
func LinkOf(tags map[string]string) string {
	for _, name := range []string{"Link", "GameURL", "Site"} {
		if address := strings.TrimSpace(tags[name]); strings.HasPrefix(address, "http") && gameAddress.MatchString(address) {
			return address
		}
	}
	return ""
}
