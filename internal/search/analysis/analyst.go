// Package analysis supplies evidence: from a pool of chess engines, by way of a
// cache.
//
// Every search runs on one thread, to a fixed depth, in a fixed series that starts from a
// cleared hash. Its answer therefore depends on nothing but that series, which is what makes the
// cache sound and the number of jobs invisible in the output.
package analysis

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kibitz/kibitz/internal/search/uci"
)

// Config says which chess engine to use, and how.
type Config struct {
	// Command starts the chess engine. If it is empty, Stockfish is looked for.
	Command string
	// Connect, if set, gives a link to a chess engine in place of that.
	Connect func(context.Context) (io.ReadWriteCloser, error)
	// Options are UCI options of the form name=value.
	Options []string
	// Nodes, if not 0, bounds the deepest search.
	Nodes int64
	// StartupTimeout, if not 0, is how long the chess engine may take to start and to load.
	StartupTimeout time.Duration
	// Jobs is the number of processes; 0 for one a core.
	Jobs int
	// Cache is the cache's file; "" for none.
	Cache string
	// Store, if set, keeps the searches in place of that.
	Store Store
	// Warn is told of a problem that the analysis can do without, such as a
	// damaged cache.
	Warn func(error)
}

// MaxNodes is the largest bound that can be asked for.
const MaxNodes = 1_000_000_000_000

// An Analyst answers queries for any number of games at once.
type Analyst struct {
	pool  *pool
	cache keeper
	files *optionFiles
	nodes int64
	// unrepeatable is set once an answer has depended on more than its key.
	unrepeatable atomic.Bool

	mu       sync.Mutex
	identity *identity
}

// New returns an Analyst. It starts no process until a search needs one.
func New(config Config) (*Analyst, error) {
	command, err := []string{"link"}, error(nil)
	if config.Connect == nil {
		command, err = Find(config.Command)
	}
	if err != nil {
		return nil, err
	}
	if config.Nodes < 0 || config.Nodes > MaxNodes {
		return nil, fmt.Errorf("the nodes must be from 1 to %d, not %d", int64(MaxNodes), config.Nodes)
	}
	if config.StartupTimeout < 0 {
		return nil, fmt.Errorf("the start-up timeout must be above 0, not %v", config.StartupTimeout)
	}
	var options []uci.Option
	for _, option := range config.Options {
		name, value, ok := strings.Cut(option, "=")
		name = strings.TrimSpace(name)
		if !ok {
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
	if config.Warn == nil {
		config.Warn = func(error) {}
	}
	return &Analyst{
		pool: newPool(command, options, config), cache: keeperOf(config),
		files: filesOf(command[0], options, config.Warn), nodes: config.Nodes,
	}, nil
}

// Close ends the processes and closes the cache. No search may be under way.
func (a *Analyst) Close() {
	a.pool.close()
	a.cache.close()
}

// identify learns which chess engine answers. Starting Stockfish takes longer
// than a whole review from the cache, so the cache remembers the identity of an
// unchanged program file. Tablebases may be added while a server runs, so the
// files are looked at each time.
func (a *Analyst) identify(ctx context.Context) (identity, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	files := a.files.contents()
	if a.identity != nil && a.identity.files == files {
		return *a.identity, nil
	}
	a.pool.files.Store(&files)
	stamp := a.pool.programStamp(files)
	id, known := a.cache.identity(ctx, stamp)
	if !known {
		var err error
		id, err = a.pool.greet(ctx)
		if err != nil {
			return id, err
		}
		a.cache.remember(ctx, stamp, id)
	}
	id.files = files
	a.identity = &id
	return id, nil
}

// ErrEngine marks an error as the chess engine's fault.
var ErrEngine = errors.New("the chess engine")
