package header

import (
	"maps"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// TimeControlTag is the PGN tag that holds the time control.
const TimeControlTag = "TimeControl"

// A TimeControl is what a player's clock is given. It has no periods where that is not known, or
// is so much time for each move.
type TimeControl struct {
	Periods []Period
	// Daily is set for a game at days a move, in which no clock runs low.
	Daily bool
	// Untimed is set for a game that is said to have no clock.
	Untimed bool
}

// A Period is a part of a time control, such as 40/5400+30.
type Period struct {
	Moves              int // 0 for the rest of the game
	Seconds, Increment float64
}

var periodPattern = regexp.MustCompile(`^(?:(\d{1,4})/)?(\d{1,9}(?:\.\d+)?)(?:\+(\d{1,9}(?:\.\d+)?))?$`)

// ParseTimeControl reads one in words, or in the standard's form. There it takes every number for
// seconds, which [TimingOf] does not.
func ParseTimeControl(written string) TimeControl {
	const day = 24 * 60 * 60
	periods, ok := periodsInSeconds(written)
	if !ok {
		periods = periodsInWords(written)
	}
	for _, p := range periods {
		if daily := p.Seconds >= day; daily || p.Moves == 1 {
			return TimeControl{Daily: daily}
		}
	}
	if strings.Contains(strings.ToLower(written), "day") {
		return TimeControl{Daily: true}
	}
	return TimeControl{Periods: periods, Untimed: strings.TrimSpace(written) == "-"}
}

func periodsInSeconds(written string) (periods []Period, ok bool) {
	for part := range strings.SplitSeq(strings.ReplaceAll(written, " ", ""), ":") {
		match := periodPattern.FindStringSubmatch(part)
		if match == nil {
			return nil, false
		}
		var p Period // what the pattern leaves out is 0
		p.Moves, _ = strconv.Atoi(match[1])
		p.Seconds, _ = strconv.ParseFloat(match[2], 64)
		p.Increment, _ = strconv.ParseFloat(match[3], 64)
		periods = append(periods, p)
	}
	return periods, true
}

// String writes it in the standard's form, or is "" for one that is not known.
func (c TimeControl) String() string {
	switch {
	case c.Daily:
		return "1/86400"
	case c.Untimed:
		return "-"
	}
	parts := make([]string, len(c.Periods))
	for i, p := range c.Periods {
		parts[i] = strconv.FormatFloat(p.Seconds, 'f', -1, 64) + "+" + strconv.FormatFloat(p.Increment, 'f', -1, 64)
		if p.Moves > 0 {
			parts[i] = strconv.Itoa(p.Moves) + "/" + parts[i]
		}
	}
	return strings.Join(parts, ":")
}

// Speeds are the kinds of time control, the fastest first.
var Speeds = []string{"bullet", "blitz", "rapid", "classical", "correspondence"}

// Speed is one of [Speeds], or "" if the control is not known. As on Lichess, it goes by a
// player's time for 40 moves.
func (c TimeControl) Speed() string {
	if c.Daily || c.Untimed {
		return "correspondence"
	} else if len(c.Periods) == 0 {
		return ""
	}
	seconds := c.Periods[0].Seconds + 40*c.Periods[0].Increment
	for i, below := range []float64{180, 480, 1500} {
		if seconds < below {
			return Speeds[i]
		}
	}
	return "classical"
}

// Credit is the seconds that a player's clock gains for the move with a number. The last
// period repeats.
func (c TimeControl) Credit(number int) float64 {
	last := len(c.Periods) - 1
	for i := 0; last >= 0; i = min(i+1, last) {
		switch p := c.Periods[i]; {
		case p.Moves == 0 || number < p.Moves:
			return p.Increment
		case number == p.Moves:
			return p.Increment + c.Periods[min(i+1, last)].Seconds
		default:
			number -= p.Moves
		}
	}
	return 0
}

// Spent is the seconds that the move with a number took, given the player's clock before and after.
func (c TimeControl) Spent(number int, before, left float64) float64 {
	const milliseconds = 1000
	return math.Round(max(before+c.Credit(number)-left, 0)*milliseconds) / milliseconds
}

// WithTimeControl returns a copy of a game's tags, with a time control unless that is "".
func WithTimeControl(tags map[string]string, control string) map[string]string {
	if control == "" {
		return maps.Clone(tags)
	}
	all := maps.Collect(maps.All(tags))
	all[TimeControlTag] = control
	return all
}
