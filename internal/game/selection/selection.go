// Package selection picks games from an input, and a move from a game, as users name them.
package selection

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
)

// A Selection picks games. Each field may be "".
type Selection struct {
	Player string // a name, or some of its words
	Games  string // such as 7, 3-10, 100- or 1,4-6
	Shard  string // I/N: every Nth game, starting with the Ith
	// Since and Until are days, such as 2025-01-31, which count too. Since may be an age: 30d.
	Since, Until string
	Color        string // of the player: white or black
	Speed        string // some of [header.Speeds] or of TimeControl tags, with commas between
}

// IsSet reports whether any game could be left out.
func (s Selection) IsSet() bool { return s != Selection{} }

// Filters reports whether it is a fault if no game is picked. A shard may well be empty.
func (s Selection) Filters() bool { return s != Selection{Shard: s.Shard} }

// A Filter is a selection that has been checked.
type Filter struct {
	// Names, where no player was asked for, are the only ones whose side of a game counts.
	Names         []string
	player, color string
	spans         []span
	shard, shards int
	since, until  time.Time
	speeds        []string
	met           *met
}

// Filter checks the selection.
func (s Selection) Filter() (f Filter, err error) {
	f.player, f.color, f.met = strings.TrimSpace(s.Player), strings.ToLower(s.Color), newMet()
	f.spans, err = parseSpans(cmp.Or(s.Games, "1-"))
	if err != nil {
		return f, err
	}
	first, second, _ := strings.Cut(cmp.Or(s.Shard, "1/1"), "/")
	f.shard, _ = strconv.Atoi(first)
	f.shards, _ = strconv.Atoi(second)
	if f.shard < 1 || f.shard > f.shards {
		return f, fmt.Errorf("--shard %s: write I/N, with I from 1 to N", s.Shard)
	}
	if !slices.Contains([]string{"", "white", "black"}, f.color) {
		return f, fmt.Errorf("--color %.20s: write white or black", s.Color)
	}
	f.speeds, err = parseSpeeds(s.Speed)
	if err != nil {
		return f, err
	}
	f.since, err = ParseDate("--since", s.Since)
	if err != nil {
		return f, err
	}
	f.until, err = ParseDate("--until", s.Until)
	if month, notMonth := time.Parse("2006-01", s.Until); notMonth == nil {
		f.until = month.AddDate(0, 1, -1)
	}
	return f, err
}

// HasSide reports whether "White" or "Black" is a side of the game that was asked for.
func (f Filter) HasSide(tags map[string]string, side string) bool {
	return (f.color == "" || strings.EqualFold(f.color, side)) && (!f.NamesPlayers() || f.isWanted(header.PlayerOf(tags, side)))
}

// Sides lists those of "White" and "Black" that [Filter.HasSide] accepts.
func (f Filter) Sides(tags map[string]string) []string {
	return slices.DeleteFunc([]string{"White", "Black"}, func(side string) bool { return !f.HasSide(tags, side) })
}

// A Heading is what a filter reads of a game.
type Heading struct {
	Index   int // from 1
	Tags    map[string]string
	Control string // as [header.TimeControl.String] writes it
}

// Has reports whether a game is picked.
func (f Filter) Has(h Heading) bool { return f.hasAllButDate(h) && f.hasDate(h.Tags) }

func (f Filter) hasAllButDate(h Heading) bool {
	return (h.Index-1)%f.shards == f.shard-1 &&
		slices.ContainsFunc(f.spans, func(s span) bool { return h.Index >= s.from && h.Index <= s.to }) &&
		(f.player == "" && f.color == "" || f.HasSide(h.Tags, "White") || f.HasSide(h.Tags, "Black")) &&
		(f.speeds == nil || f.hasSpeed(h))
}

func (f Filter) hasSpeed(h Heading) bool {
	asWritten := header.ParseTimeControl(h.Tags[header.TimeControlTag]).String()
	return slices.ContainsFunc(f.speeds, func(speed string) bool {
		return speed == h.Control || speed == asWritten || speed == header.ParseTimeControl(h.Control).Speed()
	})
}

// HeadingOf returns what the filter reads of a game.
func (f Filter) HeadingOf(game *kibitz.Game) Heading {
	h := Heading{Index: game.Index, Tags: game.Tags}
	if f.speeds != nil {
		h.Control = game.Timing().Control.String()
	}
	return h
}

func (f Filter) hasDate(tags map[string]string) bool {
	if f.since.IsZero() && f.until.IsZero() {
		return true
	}
	date := header.DateOf(tags)
	return !date.IsZero() && date.AddDate(0, 0, 1).After(f.since) && (f.until.IsZero() || !date.After(f.until))
}

// Apply has a review keep to the filter, and read no further than it must.
func (f Filter) Apply(options *kibitz.Options) {
	options.Last = slices.MaxFunc(f.spans, func(a, b span) int { return cmp.Compare(a.to, b.to) }).to
	options.Select = func(game *kibitz.Game) bool {
		h := f.HeadingOf(game)
		f.Meet(h)
		return f.Has(h)
	}
}

func parseSpeeds(list string) (speeds []string, err error) {
	for speed := range strings.FieldsFuncSeq(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' }) {
		if speed == "daily" {
			speed = "correspondence"
		}
		control := header.ParseTimeControl(speed)
		switch {
		case slices.Contains(header.Speeds, speed):
			speeds = append(speeds, speed)
		case len(control.Periods) > 0:
			speeds = append(speeds, control.String())
		default:
			return nil, fmt.Errorf("--speed %.20s: write %s, or seconds and an increment, such as 180+2", speed,
				text.List(header.Speeds, "or"))
		}
	}
	return speeds, nil
}

type span struct{ from, to int }

func parseSpans(ranges string) ([]span, error) {
	var spans []span
	for part := range strings.SplitSeq(ranges, ",") {
		low, high, isRange := strings.Cut(strings.TrimSpace(part), "-")
		if !isRange {
			high = low
		}
		from, _ := strconv.Atoi(low)
		to, _ := strconv.Atoi(cmp.Or(high, strconv.Itoa(math.MaxInt)))
		if from < 1 || to < from {
			return nil, fmt.Errorf("--games %s: write a range such as 7, 3-10 or 100-, counted from 1", ranges)
		}
		spans = append(spans, span{from, to})
	}
	return spans, nil
}
