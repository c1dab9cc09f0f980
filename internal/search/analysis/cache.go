//go:build !js

package analysis

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/base/sqlfile"
	"github.com/kibitz/kibitz/internal/search/uci"
)

const (
	// CacheFormat is the version of the cache's tables and keys.
	CacheFormat = 1
	// InMemory names a cache that lasts as long as the process.
	InMemory = sqlfile.InMemory
)

var cacheFile = sqlfile.Kind{Name: "cache", ApplicationID: 0x6b627a63, Format: CacheFormat} // "kbzc"

const schema = `
CREATE TABLE IF NOT EXISTS searches (
	key     BLOB PRIMARY KEY,
	engine  TEXT NOT NULL,
	depth   INTEGER NOT NULL,
	score   INTEGER NOT NULL,
	is_mate INTEGER NOT NULL,
	moves   TEXT NOT NULL,
	nodes   INTEGER NOT NULL,
	created INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS programs (
	stamp    TEXT PRIMARY KEY,
	name     TEXT NOT NULL,
	settings TEXT NOT NULL
) WITHOUT ROWID;`

// A Cache is a store of finished searches. Several processes may share one.
type Cache struct {
	db     *sql.DB
	lookUp *sql.Stmt
}

// CacheFiles lists the files that make up the cache at a path.
func CacheFiles(path string) []string {
	path = outfile.Resolve(path)
	return []string{path, path + "-wal", path + "-shm"}
}

// OpenCache opens a cache, creating it if need be. A file that is anything but a
// cache of this format is refused, and left untouched.
func OpenCache(ctx context.Context, path string) (*Cache, error) {
	return openCache(ctx, path, patientWait)
}

func openCache(ctx context.Context, path string, wait time.Duration) (*Cache, error) {
	if path == InMemory {
		return connect(ctx, path, wait, "")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil {
		if outfile.IsReadOnly(info) {
			return nil, outfile.ErrReadOnly
		}
		// SQLite gives these the cache's mode, and keeps it after the cache's has changed.
		for _, companion := range CacheFiles(path)[1:] {
			if stale, err := os.Stat(companion); err == nil && outfile.IsReadOnly(stale) {
				_ = os.Chmod(companion, info.Mode().Perm()) // if it fails, so does the first write
			}
		}
	}
	return connect(ctx, path, wait, "")
}

// ReadCache opens a cache that exists. It never writes to it, nor leaves a file beside it.
func ReadCache(ctx context.Context, path string) (*Cache, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	return connect(ctx, path, patientWait, readOnly(path))
}

// readOnly is the setting by which SQLite only reads. A reader makes a write-ahead log
// where there is none, and cannot remove it. But without a log no process has the cache
// open, and a search that one adds meanwhile goes to its log, not to this file.
func readOnly(path string) string {
	if log, err := os.Stat(CacheFiles(path)[1]); err == nil && log.Size() > 0 {
		return "mode=ro"
	}
	return "mode=ro&immutable=1"
}

// patientWait is how long a command waits for another process's lock.
const patientWait = 10 * time.Second

func connect(ctx context.Context, path string, wait time.Duration, settings string) (*Cache, error) {
	// With a write-ahead log, NORMAL survives a killed process without syncing each search.
	db, err := sqlfile.Open(path, wait, "_pragma=synchronous(NORMAL)&"+settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	c := &Cache{db: db}
	// Two processes that create the file at once are refused without waiting.
	deadline := time.Now().Add(wait)
	for err = c.prepare(ctx); isLocked(err) && time.Now().Before(deadline); err = c.prepare(ctx) {
		time.Sleep(5 * time.Millisecond)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return c, nil
}

// isLocked reports whether an error will pass once another process is done.
func isLocked(err error) bool {
	return sqlfile.Code(err) == sqlite3.SQLITE_BUSY
}

func (c *Cache) prepare(ctx context.Context) error {
	format, err := cacheFile.FormatOf(ctx, c.db)
	if err == nil && format == 0 {
		err = c.create(ctx)
	}
	if err != nil {
		return err
	}
	c.lookUp, err = c.db.PrepareContext(ctx, `SELECT depth, score, is_mate, moves FROM searches WHERE key = ?`)
	return err
}

func (c *Cache) create(ctx context.Context) error {
	if _, err := c.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	return sqlfile.Change(ctx, c.db, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, schema+cacheFile.Stamp())
		return err
	})
}

// Close closes the cache.
func (c *Cache) Close() error { return errors.Join(c.lookUp.Close(), c.db.Close()) }

func (c *Cache) get(ctx context.Context, k key) (line uci.Line, err error) {
	var moves string
	err = c.lookUp.QueryRowContext(ctx, k[:]).Scan(&line.Depth, &line.Score, &line.IsMate, &moves)
	line.Moves = strings.Fields(moves)
	return line, err
}

func (c *Cache) put(ctx context.Context, k key, e entry) error {
	_, err := c.db.ExecContext(ctx, `INSERT OR REPLACE INTO searches VALUES (?, ?, ?, ?, ?, ?, ?, unixepoch())`,
		k[:], e.engineName, e.line.Depth, e.line.Score, e.line.IsMate, strings.Join(e.line.Moves, " "), e.nodes)
	return err
}
