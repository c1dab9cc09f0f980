package header

import (
	"fmt"
	"time"
)

// ClocksOf indexes the seconds left after each of the last plies of a game. One may be nil.
func ClocksOf(seconds []*float64, plies int) (map[int]time.Duration, error) {
	const longest = 1e9
	clocks := map[int]time.Duration{}
	for i, left := range seconds {
		if left != nil && !(*left >= 0 && *left <= longest) {
			return nil, fmt.Errorf("a clock cannot show %v seconds", *left)
		} else if left != nil {
			clocks[plies-len(seconds)+i] = time.Duration(*left * float64(time.Second))
		}
	}
	return clocks, nil
}

// SecondsOf undoes [ClocksOf].
func SecondsOf(clocks map[int]time.Duration, plies int) (seconds []*float64) {
	for ply := range plies {
		if d, ok := clocks[ply]; ok {
			seconds = append(seconds, new(d.Seconds()))
		} else if seconds != nil {
			seconds = append(seconds, nil)
		}
	}
	return seconds
}
