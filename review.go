package kibitz

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/analysis"
	"github.com/kibitz/kibitz/internal/pgn"
)

// An Input is a source of PGN. It may be compressed with gzip, bzip2 or
// Zstandard.
type Input struct {
	Name string // for messages
	io.Reader
}

// An InputError says that an input could not be read to its end, or held no game.
type InputError struct {
	Name string
	Err  error
}

func (e *InputError) Error() string { return e.Name + ": " + e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }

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
		run := &run{reviewer: r, plan: p, queue: make(chan chan outcome, r.config.Jobs+1)}
		if p.NoEngine { // games are so quick that a short queue leaves cores idle
			run.queue = make(chan chan outcome, 4*r.config.Jobs)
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
			if failures++; next.game == nil || !errors.Is(next.game.Err, analysis.ErrEngine) {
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
	queue chan chan outcome

	mu      sync.Mutex
	stopped bool
	working sync.WaitGroup
}

type outcome struct {
	game *Game
	text []string
	err  error
}

func (r *run) next(ctx context.Context) (outcome, bool) {
	select {
	case pending, ok := <-r.queue:
		if ok {
			return <-pending, true
		}
	case <-ctx.Done():
	}
	return outcome{err: ctx.Err()}, ctx.Err() != nil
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
	index := 0
	for _, input := range inputs {
		for reader := pgn.NewReader(input.Reader); ctx.Err() == nil; {
			source, err := reader.Next()
			if err != nil {
				if rest := reader.Rest(); rest != nil && r.Text != nil {
					r.start(ctx, func() outcome { return outcome{text: rest} })
				}
				if !errors.Is(err, io.EOF) {
					r.start(ctx, func() outcome { return outcome{err: &InputError{input.Name, err}} })
				}
				break
			}
			index++
			if game := newGame(input.Name, index, source); r.Select == nil || r.Select(index, game.Tags) {
				r.start(ctx, func() outcome { return r.review(ctx, game) })
			}
			if index == r.Last {
				return
			}
		}
	}
}

// start runs work as soon as the queue has room for its outcome.
func (r *run) start(ctx context.Context, work func() outcome) {
	pending := make(chan outcome, 1)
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

func (r *run) review(ctx context.Context, game *Game) outcome {
	if game.Err != nil {
		return outcome{game: game}
	}
	var evidence engine.Evidence
	var session *analysis.Session
	var err error
	if r.NoEngine {
		if evidence, err = newComments(game.source); err != nil {
			return outcome{game: game.skipped(err)}
		}
	} else {
		if session, err = r.reviewer.newSession(ctx); err != nil {
			return outcome{err: err}
		}
		evidence = session
	}
	err = game.judge(ctx, r.plan, evidence)
	switch _, ruleFailed := errors.AsType[engine.Faults](err); {
	case ruleFailed, errors.Is(err, analysis.ErrEngine):
		return outcome{game: game.skipped(err)}
	case err != nil:
		return outcome{err: err}
	case session != nil:
		game.Engine, game.Nodes = session.EngineName(), session.Nodes()
	}
	return outcome{game: game}
}
