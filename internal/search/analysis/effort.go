package analysis

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxDepth is the deepest search that can be asked for.
const MaxDepth = 60

// efforts give the depths of each effort's ladder.
var efforts = map[string][3]int{
	"quick":    {9, 11, 12},
	"standard": {11, 13, 16},
	"deep":     {15, 19, 22},
}

// Ladder returns the rising depths of an effort, which is "standard" if empty.
// A depth other than 0 moves them all, so that it is the deepest.
func Ladder(effort string, depth int) ([]int, error) {
	steps, ok := efforts[cmp.Or(effort, "standard")]
	if !ok {
		return nil, fmt.Errorf("unknown effort %.20q (expected quick, standard or deep)", effort)
	}
	if depth < 0 || depth > MaxDepth {
		return nil, fmt.Errorf("the depth must be from 1 to %d, not %d", MaxDepth, depth)
	}
	deepest := steps[len(steps)-1]
	depth = cmp.Or(depth, deepest)
	for i := range steps {
		steps[i] = reduced(depth, deepest-steps[i])
	}
	return slices.Compact(steps[:]), nil
}

// reduced stops at depth 8, below which a search costs less than starting it.
func reduced(depth, plies int) int { return max(depth-plies, min(depth, 8)) }

// threatReduction is taken off the depth of a search for a threat. Rules ask about one on
// every other move, and what takes a deep search to see is no threat to a person.
const threatReduction = 3
