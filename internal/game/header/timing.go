package header

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// A Timing is how a game's two clocks ran.
type Timing struct {
	// Control is the game's. A player who went berserk had less.
	Control TimeControl
	berserk [2]bool
}

// TimingOf reads a game's time control beside the time left after each move, by its index.
// The first move comes after so many plies of chess, from the usual start.
func TimingOf(tags map[string]string, left map[int]time.Duration, earlierPlies int) Timing {
	written := Tag(tags, TimeControlTag)
	c := Timing{Control: ParseTimeControl(written)}
	if len(c.Control.Periods) == 0 {
		return c
	}
	if _, isBare := periodsInSeconds(written); isBare && c.Control.meansMinutes(tags, left, earlierPlies) {
		for i := range c.Control.Periods {
			c.Control.Periods[i].Seconds *= 60
		}
	}
	for side, tag := range []string{"WhiteBerserk", "BlackBerserk"} {
		c.berserk[side] = strings.EqualFold(tags[tag], "true") || c.Control.showsBerserk(tags, left, side-earlierPlies)
	}
	return c
}

// Tag returns a tag's value, whatever the case of its name.
func Tag(tags map[string]string, name string) string {
	if value, ok := tags[name]; ok {
		return value
	}
	for other, value := range tags {
		if strings.EqualFold(other, name) {
			return value
		}
	}
	return ""
}

// meansMinutes reports whether a control such as 90+30 was typed as players say it. The first
// clock tells. Without one, the increment does: no club plays with a few increments on the clock,
// and the sites, which do, write seconds and give the time of day.
func (c TimeControl) meansMinutes(tags map[string]string, left map[int]time.Duration, earlierPlies int) bool {
	const mostMinutes = 180
	first := c.Periods[0]
	if first.Seconds > mostMinutes {
		return false
	}
	if len(left) == 0 {
		return first.Increment >= 2 && first.Seconds <= 5*first.Increment && tags["UTCTime"]+tags["EndTime"] == ""
	}
	earliest := slices.Min(slices.Collect(maps.Keys(left)))
	number := max(earlierPlies+earliest, 0)/2 + 1
	return left[earliest].Seconds() > 3*(first.Seconds+float64(number)*first.Increment)
}

// showsBerserk reports whether the player whose first move has some index gave up time for an arena's
// extra point. That move takes no time there, so a halved clock shows at once. A lost increment
// shows only in a clock that never rises.
func (c TimeControl) showsBerserk(tags map[string]string, left map[int]time.Duration, first int) bool {
	const movesToTell = 10
	start, isKnown := left[first]
	moves := 1
	for ply := first + 2; left[ply] > 0; ply, moves = ply+2, moves+1 {
		if c.Periods[0].Increment > 0 && left[ply] > left[ply-2] {
			return false
		}
	}
	if !isKnown || start.Seconds() != c.berserk().Periods[0].Seconds {
		return false
	}
	event := strings.ToLower(tags["Event"])
	isArena := strings.Contains(event, "arena") || strings.Contains(event, "lichess.org/tournament")
	return start.Seconds() < c.Periods[0].Seconds || isArena && moves >= movesToTell
}

// berserk takes away the increment, and half the time unless the increment was most of it.
func (c TimeControl) berserk() TimeControl {
	p := c.Periods[0]
	if p.Seconds >= 40*p.Increment {
		p.Seconds /= 2
	}
	return TimeControl{Periods: []Period{{Seconds: p.Seconds}}}
}

// Of returns the control of White's clock, or of Black's.
func (c Timing) Of(isWhite bool) TimeControl {
	if isWhite && c.berserk[0] || !isWhite && c.berserk[1] {
		return c.Control.berserk()
	}
	return c.Control
}
