package header

import (
	"regexp"
	"strconv"
	"strings"
)

// A measure is what a number in a time control counts.
type measure int

const (
	unsaid measure = iota
	hours
	minutes
	seconds
	moves
)

var (
	// A quantity is a number with the mark or word before it, and the one after.
	quantity = regexp.MustCompile(`(\pL+ ?/?|\+)? *(\d{1,5}(?:[.,]\d\d?\b)?) *(''|['’′"”″]|\pL+|/)?`)
	// measures go by the start of a word, in the languages in which moves are read.
	measures = []struct {
		measure
		*regexp.Regexp
	}{
		{moves, regexp.MustCompile(`^(/|mov|mos|mvs|z[uü]|coup|jugad|lanc|zet|ruch|tah)`)},
		{hours, regexp.MustCompile(`^(h|st|or[ae]|uur|godz)`)},
		{seconds, regexp.MustCompile(`^(''|["”″]|s$|se)`)},
		{minutes, regexp.MustCompile(`^(['’′]|m$|mi|mn)`)},
	}
	// In American notation, G/90 and SD/30 are minutes, and d5 and inc30 seconds.
	beforeMinutes = regexp.MustCompile(`^(g|game|sd) ?/?$`)
	beforeSeconds = regexp.MustCompile(`^(\+|d|delay|inc|increment) ?/?$`)
)

// measureOf tells what a number counts, given what the one before it did.
func measureOf(lead, unit string, last measure) measure {
	for _, m := range measures {
		if m.MatchString(unit) {
			return m.measure
		}
	}
	switch {
	case beforeMinutes.MatchString(lead), lead == "" && (last == moves || last == hours):
		return minutes
	case beforeSeconds.MatchString(lead):
		return seconds
	default:
		return unsaid
	}
}

// periodsInWords reads such controls as "90 min + 30 sec", "G/60 d5" and "40 moves in 2 hours,
// then 30 minutes". Each span of minutes is a period, numbers of moves go to the periods in
// order, and seconds are the increment of them all.
func periodsInWords(written string) (periods []Period) {
	var counts []int
	increment, last := 0.0, unsaid
	written = strings.NewReplacer(" d", "+d", " inc", "+inc").Replace(strings.ToLower(written)) // or they would pass for units
	for _, match := range quantity.FindAllStringSubmatch(written, -1) {
		n, _ := strconv.ParseFloat(strings.Replace(match[2], ",", ".", 1), 64) // the pattern has checked it
		counted := measureOf(match[1], match[3], last)
		switch {
		case counted == moves:
			counts = append(counts, int(n))
		case counted == hours:
			periods = append(periods, Period{Seconds: 3600 * n})
		case counted == minutes && last == hours && match[1] == "" && n < 60: // 1h30
			periods[len(periods)-1].Seconds += 60 * n
		case counted == minutes:
			periods = append(periods, Period{Seconds: 60 * n})
		case counted == seconds && periods == nil && match[1] == "":
			periods = []Period{{Seconds: n}}
		case counted == seconds:
			increment = n
		}
		last = counted
	}
	for i := range periods {
		periods[i].Increment = increment
		if i < len(counts) {
			periods[i].Moves = counts[i]
		}
	}
	return periods
}
