//go:build !js

package analysis

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/search/uci"
)

// A forgivingCache turns every failure of a cache into one warning and a miss.
// After a failure it writes nothing more. Another process's lock is no failure: new
// searches wait in memory until it is gone.
//
// It ignores cancellation: a search that has finished is worth keeping even if
// the run has just been interrupted.
type forgivingCache struct {
	path string
	warn func(error)

	mu       sync.Mutex
	cache    *Cache // nil until it opens
	failed   bool
	unsaved  map[key]entry
	retryAt  time.Time // after a lock
	patience time.Duration
}

// A review waits briefly for a lock, and then gets on with its work for a while.
const briefWait, retryPause = 250 * time.Millisecond, 2 * time.Second

func openForgiving(path string, warn func(error)) *forgivingCache {
	f := &forgivingCache{path: path, warn: warn, failed: path == "", unsaved: map[key]entry{}, patience: patientWait}
	f.open()
	return f
}

func fileKeeper(config Config) keeper { return openForgiving(config.Cache, config.Warn) }

// open reports whether the cache can be read.
func (f *forgivingCache) open() bool {
	if f.cache == nil && f.writable() {
		var err error
		f.cache, err = openCache(context.Background(), f.path, briefWait)
		if !f.succeeds(err) && f.failed {
			f.cache, _ = ReadCache(context.Background(), f.path) // the warning is given
		}
	}
	return f.cache != nil
}

func (f *forgivingCache) writable() bool { return !f.failed && time.Now().After(f.retryAt) }

func (f *forgivingCache) succeeds(err error) bool {
	switch {
	case err == nil, errors.Is(err, sql.ErrNoRows):
	case isLocked(err):
		f.retryAt = time.Now().Add(retryPause)
	default:
		f.fail(fmt.Errorf("the cache %s is left as it is, and new searches are not saved: %w", f.path, err))
	}
	return err == nil
}

func (f *forgivingCache) fail(warning error) {
	if !f.failed && f.warn != nil {
		f.warn(warning)
	}
	f.failed, f.unsaved = true, nil
}

// distrust stops the writing to a cache that has given a wrong answer.
func (f *forgivingCache) distrust(cause error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.succeeds(cause)
}

func (f *forgivingCache) save(ctx context.Context) {
	for k, e := range f.unsaved {
		if !f.open() || !f.writable() || !f.succeeds(f.cache.put(context.WithoutCancel(ctx), k, e)) {
			return
		}
		delete(f.unsaved, k)
	}
}

func (f *forgivingCache) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for deadline := time.Now().Add(f.patience); len(f.unsaved) > 0; time.Sleep(10 * time.Millisecond) {
		f.retryAt = time.Time{}
		f.save(context.Background())
		if len(f.unsaved) > 0 && time.Now().After(deadline) {
			f.fail(fmt.Errorf("another process keeps the cache %s locked, so it lacks %s of this run", f.path,
				text.Count(len(f.unsaved), "search")))
		}
	}
	if f.cache != nil {
		f.succeeds(f.cache.Close())
	}
}

func (f *forgivingCache) get(ctx context.Context, k key) (uci.Line, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if e, ok := f.unsaved[k]; ok || !f.open() {
		return e.line, ok
	}
	line, err := f.cache.get(context.WithoutCancel(ctx), k)
	return line, f.succeeds(err)
}

func (f *forgivingCache) put(ctx context.Context, k key, e entry) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.failed {
		f.unsaved[k] = e
		f.save(ctx)
	}
}

func (f *forgivingCache) identity(ctx context.Context, stamp string) (id identity, ok bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if stamp == "" || !f.open() {
		return id, false
	}
	err := f.cache.db.QueryRowContext(context.WithoutCancel(ctx), `SELECT name, settings FROM programs WHERE stamp = ?`, stamp).
		Scan(&id.name, &id.settings)
	return id, f.succeeds(err)
}

func (f *forgivingCache) remember(ctx context.Context, stamp string, id identity) {
	f.aboutProgram(ctx, stamp, `INSERT OR REPLACE INTO programs VALUES (?, ?, ?)`, stamp, id.name, id.settings)
}

func (f *forgivingCache) forget(ctx context.Context, stamp string) {
	f.aboutProgram(ctx, stamp, `DELETE FROM programs WHERE stamp = ?`, stamp)
}

func (f *forgivingCache) aboutProgram(ctx context.Context, stamp, statement string, args ...any) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if stamp != "" && f.open() && f.writable() {
		_, err := f.cache.db.ExecContext(context.WithoutCancel(ctx), statement, args...)
		f.succeeds(err)
	}
}
