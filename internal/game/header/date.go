// Package header reads what a game's tags say, as people and programs really write them: who
// played, on which day and at what pace. It knows no chess.
package header

import (
	"regexp"
	"strings"
	"time"
)

// Known returns a tag's value without PGN's marks for what is unknown.
func Known(value string) string { return strings.TrimSpace(strings.Trim(value, "?.-* ")) }

var dateTags = []string{"Date", "UTCDate"}

// DateOf is the day on which a game was played, or the zero time. A month or a day that is
// unknown counts as the first.
func DateOf(tags map[string]string) time.Time {
	for _, name := range dateTags {
		if date, ok := ParseDay(tags[name]); ok {
			return date
		}
	}
	return time.Time{}
}

// DayOf is [DateOf] for a game whose very day is known, written as 2025-01-31, and otherwise "".
func DayOf(tags map[string]string) string {
	for _, name := range dateTags {
		if date, ok := ParseDay(tags[name]); ok && !strings.Contains(tags[name], "?") && len(tags[name]) > len("2006.01") {
			return date.Format(time.DateOnly)
		}
	}
	return ""
}

var (
	timeOfDay  = regexp.MustCompile(`[T ]\d\d?:\d\d.*`)
	separators = regexp.MustCompile(`[-./,\s]+`)
	dayLayouts = []string{"2006 1 2", "2006 1", "2006", "20060102", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"}
)

// ParseDay reads a date with its year first or last. With full stops the day comes before the
// month. With other marks either can, so 03/04/2025 is not read.
func ParseDay(written string) (time.Time, bool) {
	if date, err := time.Parse("2006.01.02", written); err == nil {
		return date, true
	}
	if written == "" || strings.Contains(written, "????") {
		return time.Time{}, false
	}
	written = timeOfDay.ReplaceAllString(written, "")
	parts := strings.TrimSpace(separators.ReplaceAllString(strings.ReplaceAll(written, "??", "01"), " "))
	for _, layout := range dayLayouts {
		if date, err := time.Parse(layout, parts); err == nil {
			return date, true
		}
	}
	dayFirst, dayErr := time.Parse("2 1 2006", parts)
	monthFirst, monthErr := time.Parse("1 2 2006", parts)
	switch {
	case dayErr != nil:
		return monthFirst, monthErr == nil
	case monthErr != nil, dayFirst.Equal(monthFirst), strings.Contains(written, "."):
		return dayFirst, true
	default:
		return time.Time{}, false
	}
}

// UnreadDate returns a game's date as it is written, if it has one that [DateOf] cannot read.
func UnreadDate(tags map[string]string) string {
	if written := tags["Date"]; Known(written) != "" && !strings.Contains(written, "????") && DateOf(tags).IsZero() {
		return written
	}
	return ""
}
