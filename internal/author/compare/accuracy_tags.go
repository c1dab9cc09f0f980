package compare

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

// An AccuracyGap is how far a rule set's accuracy lies from the tags WhiteAccuracy and
// BlackAccuracy, in points.
type AccuracyGap struct {
	// Players counts each side of each game that has both figures.
	Players   int      `json:"players"`
	MeanError *float64 `json:"meanError"`
	// Bias is by how much ours is the higher, on average.
	Bias *float64 `json:"bias"`
	// Unreadable counts the tags that are no accuracy, and FirstUnreadable names one.
	Unreadable      int    `json:"unreadable"`
	FirstUnreadable string `json:"firstUnreadable,omitempty"`

	errors, excess float64 // the sums behind the means
}

func (a *AccuracyGap) add(g *record.Game, name string, ours *float64) {
	written := strings.TrimSpace(g.Tags[name])
	if strings.Trim(written, "?-") == "" {
		return
	}
	theirs, err := strconv.ParseFloat(strings.TrimSuffix(written, "%"), 64)
	switch {
	case err != nil || !(theirs >= 0 && theirs <= 100):
		a.Unreadable++
		if a.FirstUnreadable == "" {
			a.FirstUnreadable = fmt.Sprintf("%s %.20q in game %d", name, written, g.Index)
		}
	case ours != nil:
		a.Merge(AccuracyGap{Players: 1, errors: math.Abs(*ours - theirs), excess: *ours - theirs})
	}
}

// Merge takes in the players of other games.
func (a *AccuracyGap) Merge(other AccuracyGap) {
	a.Players, a.errors, a.excess = a.Players+other.Players, a.errors+other.errors, a.excess+other.excess
	a.MeanError, a.Bias = stats.Ratio(a.errors, a.Players, 1), stats.Ratio(a.excess, a.Players, 1)
}
