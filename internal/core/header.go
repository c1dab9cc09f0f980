package core

import (
	"strings"
	"time"
)

// DateOf is the day on which a game's tags say that it was played, or the zero time. A month
// or a day that is unknown counts as the first.
func DateOf(tags map[string]string) time.Time {
	for _, name := range []string{"Date", "UTCDate"} {
		written := strings.NewReplacer(".??", ".01", "-", ".", "/", ".").Replace(strings.TrimSpace(tags[name]))
		for _, layout := range []string{"2006.1.2", "2006"} {
			if date, err := time.Parse(layout, written); err == nil {
				return date
			}
		}
	}
	return time.Time{}
}

// Speeds are the kinds of time control, the fastest first.
var Speeds = []string{"bullet", "blitz", "rapid", "classical", "correspondence"}

// SpeedOf is one of [Speeds], or "" for a game with no time control. As on Lichess, it goes by
// a player's time for 40 moves.
func SpeedOf(tags map[string]string) string {
	tag := strings.TrimSpace(tags[TimeControlTag])
	control := ParseTimeControl(tag)
	if control.Daily || tag == "-" {
		return "correspondence"
	} else if len(control.Periods) == 0 {
		return ""
	}
	seconds := control.Periods[0].Seconds + 40*control.Periods[0].Increment
	for i, below := range []float64{180, 480, 1500} {
		if seconds < below {
			return Speeds[i]
		}
	}
	return "classical"
}
