// Package library keeps a player's games and practice history, in one SQLite file. They are
// the user's data. The digests beside them are only an index, which is made anew for other rules.
package library

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/kibitz/kibitz/internal/base/sqlfile"
)

// Format is the version of the library's tables.
const Format = 2

var libraryFile = sqlfile.Kind{Name: "library", ApplicationID: 0x6b627a6c, Format: Format} // "kbzl"

// DefaultPath is the library's file: KIBITZ_LIBRARY, or else one in the user's data folder.
func DefaultPath() (string, error) {
	if path := os.Getenv("KIBITZ_LIBRARY"); path != "" {
		return path, nil
	}
	dir, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("there is no folder for the library, so set KIBITZ_LIBRARY: %w", err)
	}
	return filepath.Join(dir, "kibitz", "library.db"), nil
}

func dataFolder() (string, error) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir() // Application Support, and AppData
	} else if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// A Library is an open file. Goroutines and processes may share one.
type Library struct {
	Path string
	db   *sql.DB
	// scratch, if set, is a folder with a copy that stands in for the file, and cannot be changed.
	scratch string
}

// ErrNone says that there is no library yet.
var ErrNone = errors.New("there is no library yet: start one with 'kibitz library add' or 'kibitz library sync'")

// Open opens a library that exists.
func Open(ctx context.Context, path string) (*Library, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, ErrNone)
	}
	return Create(ctx, path)
}

// Create opens a library, which it makes if there is none, or upgrades. A file that is no library,
// or of a later format, is refused and left untouched.
func Create(ctx context.Context, path string) (*Library, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// With a rollback journal the library is one file, which can be copied whenever it is at rest.
	l, err := connect(path, "_pragma=foreign_keys(1)&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	if err = l.makeCurrent(ctx); err == nil {
		return l, nil
	}
	l.Close()
	if sqlfile.Code(err) == sqlite3.SQLITE_READONLY { // one of an earlier format can still be read
		l, _, err = Salvage(ctx, path)
		return l, err
	}
	return nil, err
}

func connect(path, settings string) (*Library, error) {
	db, err := sqlfile.Open(path, time.Minute, settings)
	return &Library{Path: path, db: db}, err
}

func (l *Library) makeCurrent(ctx context.Context) error {
	format, err := libraryFile.FormatOf(ctx, l.db)
	if err != nil || format == Format {
		return l.fault(err)
	}
	if err := l.Check(ctx); err != nil {
		return err
	}
	return l.change(ctx, func(tx *sql.Tx) error { return upgrade(ctx, tx) })
}

// Close ends the library's use.
func (l *Library) Close() {
	_ = l.db.Close() // every change is on disk by now
	_ = os.RemoveAll(l.scratch)
}

// Check looks for damage in the whole file. Call it before a first change, so that none is
// made to a file from which the user may yet recover their games.
func (l *Library) Check(ctx context.Context) error {
	var verdict string
	err := l.db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = ErrDamaged
	}
	return l.fault(err)
}

// ErrDamaged says that a file cannot be read in whole. [Salvage] reads the rest.
var ErrDamaged = errors.New("the file is damaged or no library, and is left as it is: " +
	"restore a copy, or save what can be read with 'kibitz library export' and move the file away")

// change runs a transaction, which is on disk in whole or not at all.
func (l *Library) change(ctx context.Context, work func(*sql.Tx) error) error {
	return l.fault(sqlfile.Change(ctx, l.db, work))
}

// fault names the file, and says what an error of SQLite's means for the user's data.
func (l *Library) fault(err error) error {
	if err == nil {
		return nil
	}
	switch sqlfile.Code(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		err = ErrDamaged
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY:
		err = fmt.Errorf("it cannot be written, and keeps what it held: %w", err)
	}
	return fmt.Errorf("the library %s: %w", l.Path, err)
}

// collect runs a query, and reads each of its rows.
func collect[T any](
	ctx context.Context, db sqlfile.Querier, read func(*sql.Rows) (T, error), query string, args ...any,
) (all []T, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		item, err := read(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// column reads a row of one value.
func column[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}
