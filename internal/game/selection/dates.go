package selection

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/game/header"
)

// ParseDate reads a flag's date, or an age before now. It gives the zero time for "".
func ParseDate(flag, value string) (time.Time, error) {
	if value == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.DateOnly, "2006.01.02", "2006-01", time.RFC3339} {
		if date, err := time.Parse(layout, value); err == nil {
			return date, nil
		}
	}
	if date, ok := header.ParseDay(value); ok && len(value) >= len("1.1.2025") {
		return date, nil
	}
	if age, ok := ParseAge(value); ok {
		return time.Now().Add(-age), nil
	}
	return time.Time{}, fmt.Errorf("%s %s: write a date such as 2025-01-31, or an age such as 7d", flag, value)
}

// ParseAge reads a duration, which may also be in days.
func ParseAge(age string) (time.Duration, bool) {
	if days, ok := strings.CutSuffix(age, "d"); ok {
		n, err := strconv.ParseUint(days, 10, 16)
		return time.Duration(n) * 24 * time.Hour, err == nil
	}
	d, err := time.ParseDuration(age)
	return d, err == nil && d >= 0
}
