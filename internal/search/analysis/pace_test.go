package analysis

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz/internal/search/uci"
)

func TestPatienceFollowsTheSpeed(t *testing.T) {
	const nodes, second = 400_000, time.Second
	fast, slow := uci.Result{Nodes: 1_000_000, Took: second}, uci.Result{Nodes: 2000, Took: second}
	stopped := uci.Result{Nodes: 2000, Took: second, Stopped: true, Lines: []uci.Line{{}}}
	for name, c := range map[string]struct {
		chosenNodes    bool
		seen           []uci.Result
		silence, total time.Duration
		warnings       int
	}{
		"unknown":                 {false, nil, 7 * second, 26 * second, 0},
		"reports no nodes":        {true, []uci.Result{{Took: second}}, 7 * second, 26 * second, 0},
		"fast":                    {true, []uci.Result{fast}, 7 * second, 26 * second, 0},
		"slow":                    {false, []uci.Result{slow}, 805 * second, 26 * second, 0},
		"slow, with chosen nodes": {true, []uci.Result{slow, stopped}, 805 * second, 810 * second, 1},
		"too slow for its depths": {false, []uci.Result{stopped, stopped}, 805 * second, 2 * second, 1},
		"held up once":            {false, []uci.Result{stopped, fast, fast, fast, fast}, 7 * second, 26 * second, 1},
	} {
		warnings := 0
		p := pace{chosenNodes: c.chosenNodes, warn: func(error) { warnings++ }}
		for _, result := range c.seen {
			p.learn(result)
		}
		patience := p.patience(nodes)
		assert.Equal(t, c.silence, patience.Silence.Round(second), name)
		assert.Equal(t, c.total, patience.Total.Round(second), name)
		assert.Equal(t, c.warnings, warnings, name)
	}
}
