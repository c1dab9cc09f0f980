package analysis

import (
	"context"
	"slices"
	"sync"
)

type backgroundKey struct{}

// InBackground marks long work, such as a review, that nobody follows from second to second.
// Its searches give way to all others. Since it holds a process for a whole series, which
// cannot be interrupted without changing its answers, one more process is kept for those others.
func InBackground(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

func isBackground(ctx context.Context) bool { return ctx.Value(backgroundKey{}) != nil }

// A place is room for one process.
type place struct {
	process *process // nil if none is running
	// reserved keeps it from work in the background.
	reserved bool
}

// A lender hands out places: first come, first served, but work in the background last.
type lender struct {
	mu                     sync.Mutex
	free                   []*place
	foreground, background []chan *place
}

func (l *lender) borrow(ctx context.Context) (*place, error) {
	turn, queue := make(chan *place, 1), &l.foreground
	if isBackground(ctx) {
		queue = &l.background
	}
	l.mu.Lock()
	*queue = append(*queue, turn)
	l.serve()
	l.mu.Unlock()

	select {
	case lent := <-turn:
		return lent, nil
	case <-ctx.Done():
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if at := slices.Index(*queue, turn); at >= 0 {
		*queue = slices.Delete(*queue, at, at+1)
	} else {
		l.free = append(l.free, <-turn)
		l.serve()
	}
	return nil, context.Cause(ctx)
}

// add takes a new place, or one that was borrowed.
func (l *lender) add(p *place) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.free = append(l.free, p)
	l.serve()
}

func (l *lender) serve() {
	l.serveQueue(&l.foreground, func(*place) bool { return true })
	l.serveQueue(&l.background, func(p *place) bool { return !p.reserved })
}

func (l *lender) serveQueue(queue *[]chan *place, suits func(*place) bool) {
	for len(*queue) > 0 {
		// Starting a process takes longer than most searches.
		at := slices.IndexFunc(l.free, func(p *place) bool { return suits(p) && p.process != nil })
		if at < 0 {
			at = slices.IndexFunc(l.free, suits)
		}
		if at < 0 {
			return
		}
		(*queue)[0] <- l.free[at]
		*queue, l.free = (*queue)[1:], slices.Delete(l.free, at, at+1)
	}
}
