package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// A selection is the flags that pick games from the input.
type selection struct {
	player, games, shard string
}

func (s *selection) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.player, "player", "", "only games of a player whose name holds this `TEXT`, in any case")
	cmd.Flags().StringVar(&s.games, "games", "", "only the games in this `RANGE`, counted from 1: 7, 3-10, 100- or 1,4-6")
	cmd.Flags().StringVar(&s.shard, "shard", "", "only every Nth game, starting with the Ith: `I/N`, with I from 1 to N")
}

func (s *selection) isSet() bool { return *s != selection{} }

func (s *selection) includesPlayer(name string) bool {
	return strings.Contains(strings.ToLower(name), strings.ToLower(s.player))
}

// filter returns the test for kibitz.Options.Select.
func (s *selection) filter() (func(index int, tags map[string]string) bool, error) {
	spans, err := parseSpans(cmp.Or(s.games, "1-"))
	if err != nil {
		return nil, err
	}
	first, second, _ := strings.Cut(cmp.Or(s.shard, "1/1"), "/")
	shard, _ := strconv.Atoi(first)
	shards, _ := strconv.Atoi(second)
	if shard < 1 || shard > shards {
		return nil, fmt.Errorf("--shard %s: write I/N, with I from 1 to N", s.shard)
	}
	return func(index int, tags map[string]string) bool {
		return (index-1)%shards == shard-1 &&
			slices.ContainsFunc(spans, func(s span) bool { return index >= s.from && index <= s.to }) &&
			(s.includesPlayer(tags["White"]) || s.includesPlayer(tags["Black"]))
	}, nil
}

// lastGame is the index beyond which no game is selected.
func (s *selection) lastGame() int {
	spans, _ := parseSpans(cmp.Or(s.games, "1-")) // filter reports a bad range
	last := 0
	for _, span := range spans {
		last = max(last, span.to)
	}
	return last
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
