package analysis

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"github.com/kibitz/kibitz/internal/uci"
)

// A forgivingCache turns every failure of a cache into one warning and a miss.
// After a failure it writes nothing more.
//
// It ignores cancellation: a search that has finished is worth keeping even if
// the run has just been interrupted.
type forgivingCache struct {
	cache  *Cache // nil if there is none
	path   string
	warn   func(error)
	once   sync.Once
	failed atomic.Bool
}

func openForgiving(path string, warn func(error)) *forgivingCache {
	f := &forgivingCache{path: path, warn: warn}
	if path == "" {
		return f
	}
	ctx := context.Background()
	var err error
	if info, statErr := os.Stat(path); statErr == nil && info.Mode().Perm()&0o222 == 0 {
		err = errors.New("the file is read-only")
	} else {
		f.cache, err = OpenCache(ctx, path)
	}
	if err != nil {
		f.complain(err)
		f.cache, _ = ReadCache(ctx, path) // the warning is given
	}
	return f
}

func (f *forgivingCache) complain(err error) {
	if err == nil || errors.Is(err, sql.ErrNoRows) {
		return
	}
	f.failed.Store(true)
	f.once.Do(func() {
		if f.warn != nil {
			f.warn(fmt.Errorf("the cache %s is left as it is, and new searches are not saved: %w", f.path, err))
		}
	})
}

func (f *forgivingCache) writable() bool { return f.cache != nil && !f.failed.Load() }

func (f *forgivingCache) close() {
	if f.cache != nil {
		f.complain(f.cache.Close())
	}
}

func (f *forgivingCache) get(ctx context.Context, k key) (uci.Line, bool) {
	if f.cache == nil {
		return uci.Line{}, false
	}
	line, err := f.cache.get(context.WithoutCancel(ctx), k)
	f.complain(err)
	return line, err == nil
}

func (f *forgivingCache) put(ctx context.Context, k key, engineName string, line uci.Line, nodes int64) {
	if f.writable() {
		f.complain(f.cache.put(context.WithoutCancel(ctx), k, engineName, line, nodes))
	}
}

func (f *forgivingCache) identity(ctx context.Context, stamp string) (id identity, ok bool) {
	if f.cache == nil || stamp == "" {
		return id, false
	}
	err := f.cache.db.QueryRowContext(context.WithoutCancel(ctx), `SELECT name, settings FROM programs WHERE stamp = ?`, stamp).Scan(&id.name, &id.settings)
	f.complain(err)
	return id, err == nil
}

func (f *forgivingCache) remember(ctx context.Context, stamp string, id identity) {
	f.aboutProgram(ctx, stamp, `INSERT OR REPLACE INTO programs VALUES (?, ?, ?)`, stamp, id.name, id.settings)
}

func (f *forgivingCache) forget(ctx context.Context, stamp string) {
	f.aboutProgram(ctx, stamp, `DELETE FROM programs WHERE stamp = ?`, stamp)
}

func (f *forgivingCache) aboutProgram(ctx context.Context, stamp, statement string, args ...any) {
	if f.writable() && stamp != "" {
		_, err := f.cache.db.ExecContext(context.WithoutCancel(ctx), statement, args...)
		f.complain(err)
	}
}
