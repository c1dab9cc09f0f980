package sites

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// A speed is a kind of game as Lichess names it, for which Chess960 at any pace is one.
type speed string

const (
	ultraBullet    speed = "ultraBullet"
	classical      speed = "classical"
	correspondence speed = "correspondence"
	chess960       speed = "chess960"
)

// allSpeeds leaves out the variants that cannot be reviewed.
var allSpeeds = []speed{ultraBullet, "bullet", "blitz", "rapid", classical, correspondence, chess960}

// Speeds lists what [Query.Speeds] may hold, besides Chess.com's word "daily".
func Speeds() []string { return namesOf(allSpeeds) }

func namesOf(speeds []speed) (names []string) {
	for _, s := range speeds {
		names = append(names, string(s))
	}
	return names
}

// speedNamed returns "" for a name that neither site has.
func speedNamed(name string) speed {
	name = strings.TrimSpace(name)
	if strings.EqualFold(name, "daily") {
		return correspondence
	}
	for _, s := range allSpeeds {
		if strings.EqualFold(name, string(s)) {
			return s
		}
	}
	return ""
}

// speeds lists those that the query asks for, in their usual order.
func (q Query) speeds() []speed {
	return slices.DeleteFunc(slices.Clone(allSpeeds), func(s speed) bool {
		return len(q.Speeds) > 0 && !slices.ContainsFunc(q.Speeds, func(name string) bool { return speedNamed(name) == s })
	})
}

func (q Query) checkSpeeds() error {
	for _, name := range q.Speeds {
		if speedNamed(name) == "" {
			return fmt.Errorf("unknown speed %.40q%s", name, text.Suggest(name, Speeds()))
		}
	}
	onBoth := func(s speed) bool { return s != ultraBullet && s != classical }
	if q.Site == "chesscom" && !slices.ContainsFunc(q.speeds(), onBoth) {
		return fmt.Errorf("chess.com has no %s games: its speeds are bullet, blitz, rapid, daily and chess960",
			text.List(namesOf(q.speeds()), "or"))
	}
	return nil
}
