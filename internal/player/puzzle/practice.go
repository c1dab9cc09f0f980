package puzzle

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// An Attempt is one try at a puzzle.
type Attempt struct {
	At     time.Time `json:"at"`
	Solved bool      `json:"solved"` // at once, and without a hint
}

// A Card is a puzzle with its history.
type Card struct {
	Puzzle
	History []Attempt `json:"history"`
}

// A failed puzzle comes back after relearn. A solved one does after firstWait, and each further
// success in a row multiplies that by growth.
const (
	relearn     = 10 * time.Minute
	firstWait   = 3 * 24 * time.Hour
	growth      = 2.5
	mostGrowths = 6
)

// Due is when the puzzle should be tried next: the zero time for one that is new.
func (c *Card) Due() time.Time {
	if len(c.History) == 0 {
		return time.Time{}
	}
	streak := 0
	for streak < len(c.History) && c.History[len(c.History)-1-streak].Solved {
		streak++
	}
	wait := relearn
	if streak > 0 {
		wait = time.Duration(float64(firstWait) * math.Pow(growth, float64(min(streak-1, mostGrowths))))
	}
	return c.History[len(c.History)-1].At.Add(wait)
}

// IsDue reports whether it is time to try the puzzle.
func (c *Card) IsDue(now time.Time) bool { return !c.Due().After(now) }

// Soonest is the one of some cards, at least one, that is due first.
func Soonest(cards []Card) Card {
	return slices.MinFunc(cards, func(a, b Card) int { return a.Due().Compare(b.Due()) })
}

// wasFailed reports whether the last attempt was.
func (c *Card) wasFailed() bool { return len(c.History) > 0 && !c.History[len(c.History)-1].Solved }

// ideas are what a puzzle shares with others: its tactics, and the causes of its error.
func (c *Card) ideas() []string { return slices.Concat(c.Tactics, c.Causes) }

// Next picks the puzzle to practise now, or returns -1 if none is due. Failed ones come first.
// Of the rest it takes the one whose ideas the player is weakest in: an idea weighs what its
// errors cost in the games, more for each failure in practice and less for each success. So
// the ideas take turns, in proportion to their cost.
func Next(cards []Card, now time.Time) int {
	costs, failures, successes := map[string]float64{}, map[string]float64{}, map[string]float64{}
	for i := range cards {
		for _, idea := range cards[i].ideas() {
			costs[idea] += cards[i].Cost
			for _, a := range cards[i].History {
				map[bool]map[string]float64{false: failures, true: successes}[a.Solved][idea]++
			}
		}
	}
	weight := func(c *Card) float64 {
		sum := c.Cost
		for _, idea := range c.ideas() {
			sum += costs[idea] * (1 + failures[idea]) / (1 + successes[idea])
		}
		return sum / float64(1+len(c.ideas()))
	}
	next := -1
	for i := range cards {
		if c := &cards[i]; c.IsDue(now) &&
			(next < 0 || cmp.Or(compare(c.wasFailed(), cards[next].wasFailed()), cmp.Compare(weight(c), weight(&cards[next]))) > 0) {
			next = i
		}
	}
	return next
}

// compare puts true above false.
func compare(a, b bool) int { return map[bool]int{true: 1}[a] - map[bool]int{true: 1}[b] }
