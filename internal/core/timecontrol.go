package core

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A TimeControl is what the PGN tag of that name says of the clock. It has no periods where
// the tag is missing or cannot be read, or gives so much time for each move.
type TimeControl struct {
	Periods []Period
	// Daily is set for a game at days a move, in which no clock runs low.
	Daily bool
}

// A Period is a part of a time control, such as 40/5400+30.
type Period struct {
	Moves              int // 0 for the rest of the game
	Seconds, Increment float64
}

var periodPattern = regexp.MustCompile(`^(?:(\d{1,4})/)?(\d{1,9}(?:\.\d+)?)(?:\+(\d{1,9}(?:\.\d+)?))?$`)

// ParseTimeControl reads a TimeControl tag.
func ParseTimeControl(tag string) TimeControl {
	const day = 24 * 60 * 60
	var periods []Period
	for written := range strings.SplitSeq(strings.ReplaceAll(tag, " ", ""), ":") {
		match := periodPattern.FindStringSubmatch(written)
		if match == nil {
			return TimeControl{Daily: strings.Contains(strings.ToLower(tag), "day")}
		}
		var p Period // what the pattern leaves out is 0
		p.Moves, _ = strconv.Atoi(match[1])
		p.Seconds, _ = strconv.ParseFloat(match[2], 64)
		p.Increment, _ = strconv.ParseFloat(match[3], 64)
		if daily := p.Seconds >= day; daily || p.Moves == 1 {
			return TimeControl{Daily: daily}
		}
		periods = append(periods, p)
	}
	return TimeControl{Periods: periods}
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
