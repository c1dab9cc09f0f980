package kibitz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

// ReviewGame reviews one game, from [NewGame] or [Games] or put together by hand, and
// fills in its Reviews.
func (r *Reviewer) ReviewGame(ctx context.Context, options Options, game *Game) error {
	p, err := options.plan()
	if err = cmp.Or(err, game.Err); err != nil {
		return err
	}
	evidence := r.newSource(p, game)
	if err := evidence.ready(ctx); err != nil {
		return err
	}
	return game.judge(ctx, p, evidence)
}

// Review reviews every game of the inputs, on all cores, and yields them in input
// order. Memory does not grow with the number of games.
//
// A game that is damaged, or on which a rule or the chess engine fails, is yielded
// with its Err set. After an [InputError] the next input is read. Any other error
// is the last thing yielded.
func (r *Reviewer) Review(ctx context.Context, options Options, inputs ...Input) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		p, err := options.plan()
		if err != nil {
			yield(nil, err)
			return
		}
		ctx, cancel := context.WithCancel(ctx)
		run := &run{reviewer: r, plan: p, queue: make(chan chan item, r.config.Jobs+1)}
		if p.NoEngine { // games are so quick that a short queue leaves cores idle
			run.queue = make(chan chan item, 4*r.config.Jobs)
		}
		defer run.stop(cancel)
		go run.feed(ctx, inputs)

		const mostFailuresInARow = 3
		for failures := 0; failures < mostFailuresInARow; {
			next, ok := run.next(ctx)
			if next.text != nil {
				p.Text(next.text)
				continue
			}
			_, recoverable := errors.AsType[*InputError](next.err)
			if !ok || !yield(next.game, next.err) || next.err != nil && !recoverable {
				return
			}
			failures++
			if next.game == nil || !errors.Is(next.game.Err, analysis.ErrEngine) {
				failures = 0
			}
		}
		yield(nil, fmt.Errorf("the chess engine failed on %d games in a row", mostFailuresInARow))
	}
}

// A run is one call of Review. Its queue holds the games in flight, in order.
type run struct {
	reviewer *Reviewer
	plan
	queue chan chan item

	mu      sync.Mutex
	stopped bool
	working sync.WaitGroup
}

func (r *run) next(ctx context.Context) (item, bool) {
	select {
	case pending, ok := <-r.queue:
		if ok {
			return <-pending, true
		}
	case <-ctx.Done():
	}
	return item{err: ctx.Err()}, ctx.Err() != nil
}

// stop waits for the games in flight, but not for the feed, which may be blocked
// on a reader that never returns.
func (r *run) stop(cancel context.CancelFunc) {
	cancel()
	r.mu.Lock()
	r.stopped = true
	r.mu.Unlock()
	r.working.Wait()
}

func (r *run) feed(ctx context.Context, inputs []Input) {
	defer close(r.queue)
	for next := range read(inputs) {
		switch game := next.game; {
		case game == nil && (next.err != nil || r.Text != nil):
			r.start(ctx, func() item { return next })
		case game != nil && (r.Select == nil || r.Select(game)):
			r.start(ctx, func() item { return r.review(ctx, game) })
		}
		if ctx.Err() != nil || next.game != nil && next.game.Index == r.Last {
			return
		}
	}
}

// start runs work as soon as the queue has room for its outcome.
func (r *run) start(ctx context.Context, work func() item) {
	pending := make(chan item, 1)
	select {
	case r.queue <- pending:
	case <-ctx.Done():
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.stopped {
		r.working.Go(func() { pending <- work() })
	}
}

// review tells a failure that costs one game from one that ends the run.
func (r *run) review(ctx context.Context, game *Game) item {
	if game.Err != nil {
		return item{game: game}
	}
	evidence := r.reviewer.newSource(r.plan, game)
	err := evidence.ready(ctx)
	if err != nil && !errors.Is(err, ErrNoScores) { // there is no chess engine for any game
		return item{err: err}
	} else if err == nil {
		err = game.judge(ctx, r.plan, evidence)
	}
	if _, ruleFailed := errors.AsType[engine.Faults](err); ruleFailed || errors.Is(err, analysis.ErrEngine) ||
		errors.Is(err, analysis.ErrNoChess960) || errors.Is(err, ErrNoScores) {
		game.skip(err)
	} else if err != nil {
		return item{err: err}
	}
	return item{game: game}
}
