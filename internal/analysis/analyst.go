// Package analysis supplies evidence: from a pool of chess engines, by way of a
// cache.
//
// Every search runs on one thread, to a fixed depth, from a cleared hash. Its
// answer therefore depends on nothing but the question, which is what makes the
// cache sound and the number of jobs invisible in the output.
package analysis

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/kibitz/kibitz/internal/uci"
)

// Config says which chess engine to use, and how.
type Config struct {
	// Command starts the chess engine. If it is empty, Stockfish is looked for.
	Command string
	// Options are UCI options of the form name=value.
	Options []string
	// Jobs is the number of processes; 0 for one a core.
	Jobs int
	// Cache is the cache's file; "" for none.
	Cache string
	// Warn is told of a problem that the analysis can do without, such as a
	// damaged cache.
	Warn func(error)
}

// An Analyst answers queries for any number of games at once.
type Analyst struct {
	pool  *pool
	cache *forgivingCache

	mu       sync.Mutex
	identity *identity
}

// New returns an Analyst. It starts no process until a search needs one.
func New(config Config) (*Analyst, error) {
	command, err := Find(config.Command)
	if err != nil {
		return nil, err
	}
	var options []uci.Option
	for _, option := range config.Options {
		name, value, ok := strings.Cut(option, "=")
		if name = strings.TrimSpace(name); !ok {
			return nil, fmt.Errorf("the chess engine option %q is not of the form name=value", option)
		}
		if strings.EqualFold(name, "Threads") || strings.EqualFold(name, "MultiPV") {
			return nil, fmt.Errorf("the chess engine option %s stays at 1, so that searches are repeatable", name)
		}
		options = append(options, uci.Option{Name: name, Value: value})
	}
	if config.Jobs <= 0 {
		config.Jobs = runtime.GOMAXPROCS(0)
	}
	return &Analyst{pool: newPool(command, options, config.Jobs), cache: openForgiving(config.Cache, config.Warn)}, nil
}

// Close ends the processes and closes the cache. No search may be under way.
func (a *Analyst) Close() {
	a.pool.close()
	a.cache.close()
}

// identify learns which chess engine answers. Starting Stockfish takes longer
// than a whole review from the cache, so the cache remembers the identity of an
// unchanged program file.
func (a *Analyst) identify(ctx context.Context) (identity, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.identity != nil {
		return *a.identity, nil
	}
	stamp := a.pool.programStamp()
	id, known := a.cache.identity(ctx, stamp)
	if !known {
		var err error
		if id, err = a.pool.greet(ctx); err != nil {
			return id, err
		}
		a.cache.remember(ctx, stamp, id)
	}
	a.identity = &id
	return id, nil
}

// ErrEngine marks an error as the chess engine's fault.
var ErrEngine = errors.New("the chess engine")
