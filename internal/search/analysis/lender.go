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

// A lender hands out places: first come, first served, but work in the background last. The
// claims of one game trade their turns among themselves, by rank.
type lender struct {
	mu                     sync.Mutex
	free                   []*place
	foreground, background []turn
}

// A claim says whom a place is for.
type claim struct {
	game *Session
	rank int // the lowest is served first
}

type turn struct {
	claim
	lent chan *place
}

func (l *lender) borrow(ctx context.Context, c claim) (*place, error) {
	turn, queue := turn{c, make(chan *place, 1)}, &l.foreground
	if isBackground(ctx) {
		queue = &l.background
	}
	l.mu.Lock()
	*queue = append(*queue, turn)
	l.serve()
	l.mu.Unlock()

	select {
	case lent := <-turn.lent:
		return lent, nil
	case <-ctx.Done():
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if at := slices.Index(*queue, turn); at >= 0 {
		*queue = slices.Delete(*queue, at, at+1)
	} else {
		l.free = append(l.free, <-turn.lent)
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

func (l *lender) serveQueue(queue *[]turn, suits func(*place) bool) {
	for len(*queue) > 0 {
		// Starting a process takes longer than most searches.
		at := slices.IndexFunc(l.free, func(p *place) bool { return suits(p) && p.process != nil })
		if at < 0 {
			at = slices.IndexFunc(l.free, suits)
		}
		if at < 0 {
			return
		}
		promote(*queue)
		(*queue)[0].lent <- l.free[at]
		*queue, l.free = (*queue)[1:], slices.Delete(l.free, at, at+1)
	}
}

// promote gives the first turn of a queue to the same game's claim of the lowest rank.
func promote(queue []turn) {
	best := 0
	for i, t := range queue {
		if t.game == queue[0].game && t.rank < queue[best].rank {
			best = i
		}
	}
	queue[0], queue[best] = queue[best], queue[0]
}
