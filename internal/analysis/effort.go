package analysis

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxDepth is the deepest search that can be asked for.
const MaxDepth = 60

// efforts give each effort's deepest search, and the plies between the three
// steps of its ladder.
var efforts = map[string]struct{ depth, step int }{
	"quick":    {12, 2},
	"standard": {16, 3},
	"deep":     {22, 4},
}

// Ladder returns the rising depths of an effort, which is "standard" if empty.
// A depth other than 0 replaces the deepest.
func Ladder(effort string, depth int) ([]int, error) {
	e, ok := efforts[cmp.Or(effort, "standard")]
	if !ok {
		return nil, fmt.Errorf("unknown effort %.20q (expected quick, standard or deep)", effort)
	}
	if depth < 0 || depth > MaxDepth {
		return nil, fmt.Errorf("the depth must be from 1 to %d, not %d", MaxDepth, depth)
	}
	// Below depth 8 a search costs less than starting it.
	depth = cmp.Or(depth, e.depth)
	floor := min(depth, 8)
	return slices.Compact([]int{max(depth-2*e.step, floor), max(depth-e.step, floor), depth}), nil
}
