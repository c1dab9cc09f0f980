package mutation

import (
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A once works out the value for each key one time, however many goroutines ask for it.
type once[Key comparable, Value any] struct {
	mu    sync.Mutex
	byKey map[Key]func() (Value, error)
}

func (o *once[Key, Value]) get(key Key, work func() (Value, error)) (Value, error) {
	o.mu.Lock()
	value := o.byKey[key]
	if value == nil {
		if o.byKey == nil {
			o.byKey = map[Key]func() (Value, error){}
		}
		value = sync.OnceValues(work)
		o.byKey[key] = value
	}
	o.mu.Unlock()
	return value()
}

// inParallel does some work for each of a list, and returns the results in order.
func inParallel[In, Out any](items []In, work func(In) (Out, error)) ([]Out, error) {
	results := make([]Out, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() (err error) { results[i], err = work(item); return err })
	}
	return results, group.Wait()
}
