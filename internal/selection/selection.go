// Package selection picks games from an input, and a move from a game, as users name them.
package selection

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz"
)

// A Selection picks games. Each field may be "".
type Selection struct {
	Player string // a part of a name, in any case
	Games  string // such as 7, 3-10, 100- or 1,4-6
	Shard  string // I/N: every Nth game, starting with the Ith
}

// IsSet reports whether any game could be left out.
func (s Selection) IsSet() bool { return s != Selection{} }

// Filters reports whether it is a fault if no game is picked. A shard may well be empty.
func (s Selection) Filters() bool { return s.Player != "" || s.Games != "" }

// HasPlayer reports whether a player is one of those asked for.
func (s Selection) HasPlayer(name string) bool {
	return strings.Contains(strings.ToLower(name), strings.ToLower(s.Player))
}

// Apply has a review keep to the selection, and read no further than it must.
func (s Selection) Apply(options *kibitz.Options) error {
	spans, err := parseSpans(cmp.Or(s.Games, "1-"))
	if err != nil {
		return err
	}
	first, second, _ := strings.Cut(cmp.Or(s.Shard, "1/1"), "/")
	shard, _ := strconv.Atoi(first)
	shards, _ := strconv.Atoi(second)
	if shard < 1 || shard > shards {
		return fmt.Errorf("--shard %s: write I/N, with I from 1 to N", s.Shard)
	}
	options.Last = slices.MaxFunc(spans, func(a, b span) int { return cmp.Compare(a.to, b.to) }).to
	options.Select = func(index int, tags map[string]string) bool {
		return (index-1)%shards == shard-1 &&
			slices.ContainsFunc(spans, func(s span) bool { return index >= s.from && index <= s.to }) &&
			(s.HasPlayer(tags["White"]) || s.HasPlayer(tags["Black"]))
	}
	return nil
}

type span struct{ from, to int }

func parseSpans(ranges string) ([]span, error) {
	var spans []span
	for part := range strings.SplitSeq(ranges, ",") {
		low, high, isRange := strings.Cut(strings.TrimSpace(part), "-")
		if !isRange {
			high = low
		}
		from, _ := strconv.Atoi(low)
		to, _ := strconv.Atoi(cmp.Or(high, strconv.Itoa(math.MaxInt)))
		if from < 1 || to < from {
			return nil, fmt.Errorf("--games %s: write a range such as 7, 3-10 or 100-, counted from 1", ranges)
		}
		spans = append(spans, span{from, to})
	}
	return spans, nil
}
