package analysis

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/kibitz/kibitz/internal/search/uci"
	"github.com/kibitz/kibitz/predicates"
)

// A pace learns how fast a chess engine searches, and from that how long to wait for it.
type pace struct {
	// chosenNodes is set if the user has said how many nodes to search, and so will wait for them.
	chosenNodes bool
	loading     time.Duration
	warn        func(error)

	mu             sync.Mutex
	nodes, seconds float64 // sums in which older searches count for less
	hasStopped     bool
}

// Speeds, in nodes a second.
const (
	// slowest is what a search is given time for, on a busy machine.
	slowest = 25_000
	// usual is the least that an idle machine gives a chess engine such as Stockfish.
	usual = 200_000
)

// speed is infinite until it is known.
func (p *pace) speed() float64 {
	if p.nodes == 0 {
		return math.Inf(1)
	}
	return p.nodes / p.seconds
}

// patience is how long a search of at most so many nodes may take.
func (p *pace) patience(nodes int64) uci.Patience {
	p.mu.Lock()
	defer p.mu.Unlock()
	const margin, batch = 4, 256 // a chess engine that uses a network cannot stop within a batch
	timeFor := func(nodes int64, speed float64) time.Duration {
		const longest = 365 * 24 * time.Hour
		return time.Duration(min(float64(nodes)/speed*float64(time.Second), float64(longest)))
	}
	cautious := p.speed() / margin
	patience := uci.Patience{
		Silence: 5*time.Second + timeFor(nodes, min(usual, cautious)),
		Total:   10*time.Second + timeFor(nodes, slowest),
		Grace:   3*time.Second + min(timeFor(batch, cautious), time.Minute),
		Loading: p.loading,
	}
	switch {
	case p.chosenNodes:
		patience.Total = 10*time.Second + timeFor(nodes, min(slowest, cautious))
	case p.hasStopped && p.speed() < slowest:
		// It is not going to reach its depths, so waiting longer gains little.
		patience.Total = max(timeFor(nodes, usual), time.Second)
	}
	return patience
}

// search runs a search with the patience that it deserves.
func (p *pace) search(ctx context.Context, process *uci.Engine, r uci.Request) (uci.Result, error) {
	result, err := process.Search(ctx, r, p.patience(r.Nodes))
	if err == nil {
		p.learn(result)
	}
	return result, err
}

func (p *pace) learn(result uci.Result) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if result.Nodes > 0 {
		const kept = 0.9
		p.nodes, p.seconds = kept*p.nodes+float64(result.Nodes), kept*p.seconds+result.Took.Seconds()
	}
	if result.Stopped && !p.hasStopped {
		p.hasStopped = true
		p.warn(fmt.Errorf("the chess engine was stopped after %v, at depth %d and %d nodes. What it had found is used, but is not cached "+
			"and can differ from run to run. For searches that it can finish, set --nodes",
			result.Took.Round(time.Second), result.Lines[0].Depth, result.Nodes))
	}
}

// measure learns the speed before the first search that must not be stopped for want of it.
func (p *pace) measure(ctx context.Context, process *uci.Engine, mostNodes int64) error {
	p.mu.Lock()
	known := p.seconds > 0
	p.mu.Unlock()
	if known || !p.chosenNodes {
		return nil
	}
	const depth, nodes, long = 12, 2000, 2 * time.Second
	result, err := process.Search(ctx, uci.Request{FEN: predicates.Start().FEN(), Depth: depth, Nodes: min(nodes, mostNodes)},
		uci.Patience{Silence: long, Total: long, Grace: p.loading, Loading: p.loading})
	if err != nil {
		return fmt.Errorf("failed in a trial of its speed: %w", err)
	}
	p.learn(uci.Result{Nodes: cmp.Or(result.Nodes, min(nodes, mostNodes)), Took: result.Took})
	return nil
}
