package library

import (
	"crypto/sha256"
	"fmt"
	"math"
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/kibitz/kibitz/internal/game/header"
)

// An occasion is what a game's tags say of who played it, when and where. A field that they do not
// know is empty. The same moves are played on many occasions, and one occasion is written down in
// many ways.
type occasion struct {
	white, black header.Player
	// link is the game's own address, and site any other, such as that of its event.
	link, site    string
	year, day     string
	start, end    string // times of day
	event, round  string
	speed, result string
}

func occasionOf(e Entry) occasion {
	known := func(name string) string { return strings.ToLower(header.Known(e.Tags[name])) }
	o := occasion{
		white: playerOf(e.Tags, "White"), black: playerOf(e.Tags, "Black"),
		link: header.Known(e.Tags["GameId"]), day: header.DayOf(e.Tags), start: known("UTCTime"), end: known("EndTime"),
		event: known("Event"), round: known("Round"), speed: header.ParseTimeControl(e.Control).Speed(), result: header.Known(e.Result),
	}
	if link := header.LinkOf(e.Tags); link != "" {
		o.link = path.Base(link) // the sites have changed what comes before it
	} else if strings.Contains(known("Site"), "://") {
		o.site = known("Site")
	}
	if date := header.DateOf(e.Tags); !date.IsZero() {
		o.year = strconv.Itoa(date.Year())
	}
	return o
}

// playerOf has no name for a side that is only called by its colour.
func playerOf(tags map[string]string, side string) header.Player {
	p := header.PlayerOf(tags, side)
	if strings.EqualFold(p.Name, side) {
		p.Name = ""
	}
	return p
}

// key is the same for two copies with these moves, if their tags say the same in whatever spelling.
func (o occasion) key(play []byte) []byte {
	players := []string{o.white.Key(), o.black.Key()}
	o.white, o.black = header.Player{}, header.Player{}
	digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", play, players, o))
	return digest[:16]
}

// isOpen reports whether the game is unfinished, and enough is known of it to tell its sequel.
func (o occasion) isOpen() bool {
	return o.result == "" && (o.link != "" || o.white.Name != "" && o.black.Name != "")
}

// A tally counts the points on which two occasions agree, and those on which they differ.
type tally struct{ agree, differ int }

func (t *tally) add(a, b string, isSame func(a, b string) bool) {
	switch {
	case a == "" || b == "":
	case isSame(a, b):
		t.agree++
	default:
		t.differ++
	}
}

func isEqual(a, b string) bool { return a == b }

// isPartOf reports whether one of two names is the other with more added, as a round may have its
// board and an event its year.
func isPartOf(a, b string) bool {
	words := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }),
			" ") + " "
	}
	return strings.HasPrefix(words(a), words(b)) || strings.HasPrefix(words(b), words(a))
}

// longGame is a number of plies that two players hardly ever repeat.
const longGame = 40

// likeness says how surely two copies that share so many plies are of one game: 0 if they may
// differ, and the more the surer. isCut is set if one is unfinished, and the other goes on.
func likeness(a, b occasion, plies int, isCut bool) int {
	if a.link != "" && b.link != "" {
		if a.link == b.link {
			return math.MaxInt
		}
		return 0
	}
	var players, times, setting, event, result tally
	players.add(a.white.Name, b.white.Name, func(string, string) bool { return a.white.MayBe(b.white) })
	players.add(a.black.Name, b.black.Name, func(string, string) bool { return a.black.MayBe(b.black) })
	times.add(a.day, b.day, isEqual)
	times.add(a.round, b.round, isPartOf)
	times.add(a.start, b.start, isEqual)
	times.add(a.end, b.end, isEqual)
	setting.add(a.year, b.year, isEqual)
	setting.add(a.speed, b.speed, isEqual)
	setting.add(a.site, b.site, isEqual)
	event.add(a.event, b.event, isPartOf)
	result.add(a.result, b.result, isEqual)

	proofs := times.agree + event.agree
	if plies >= longGame {
		proofs++
	}
	needed := 0
	switch {
	case players.differ+times.differ+setting.differ > 0:
		return 0
	case event.differ+result.differ > 0: // one of the two is a correction, or they are two games
		needed = 2
	case isCut:
		needed = 1
	}
	if needed > 0 && (players.agree < 2 || proofs < needed) {
		return 0
	}
	return 1 + players.agree + proofs + setting.agree + result.agree
}
