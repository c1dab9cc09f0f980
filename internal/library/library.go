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

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/kibitz/kibitz/internal/outfile"
)

const (
	// Format is the version of the library's tables.
	Format = 1

	applicationID = 0x6b627a6c // "kbzl"
)

const schema = `
CREATE TABLE games (
	id     INTEGER PRIMARY KEY AUTOINCREMENT,
	play   BLOB NOT NULL, -- a digest of the start and the moves
	header TEXT NOT NULL  -- an Entry, as JSON
);
CREATE INDEX games_by_play ON games (play);
CREATE TABLE copies ( -- each different text of a game that was added
	game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
	size INTEGER NOT NULL,
	pgn  TEXT NOT NULL
);
CREATE INDEX copies_by_game ON copies (game, size);
CREATE TABLE names (name TEXT PRIMARY KEY COLLATE NOCASE);
CREATE TABLE spans ( -- the times, in seconds, between which all of an account's games were fetched
	account TEXT NOT NULL,
	low     INTEGER NOT NULL,
	high    INTEGER NOT NULL
);
CREATE TABLE digests (
	judge  TEXT NOT NULL,
	game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
	color  TEXT NOT NULL,
	digest BLOB NOT NULL,
	scenes BLOB NOT NULL,
	UNIQUE (game, color, judge)
);
CREATE TABLE puzzles (id TEXT PRIMARY KEY, puzzle TEXT NOT NULL);
CREATE TABLE attempts (
	puzzle TEXT NOT NULL REFERENCES puzzles,
	at     INTEGER NOT NULL,
	solved INTEGER NOT NULL
);`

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

// Create opens a library, which it makes if there is none. A file that is anything but a sound
// library of this format is refused, and left untouched.
func Create(ctx context.Context, path string) (*Library, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// With a rollback journal the library is one file, which can be copied whenever it is at rest.
	db, err := sql.Open("sqlite", outfile.URI(path)+"?_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	l := &Library{path, db}
	isNew, err := checkFormat(ctx, db)
	if err = l.fault(err); err == nil && isNew {
		err = l.change(ctx, func(tx *sql.Tx) error { return create(ctx, tx) })
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return l, nil
}

// A querier is a database, or a transaction on it.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func checkFormat(ctx context.Context, db querier) (isNew bool, err error) {
	var application, format, tables int
	err = db.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &format, &tables)
	switch {
	case err != nil, application == 0 && format == 0 && tables == 0:
		return err == nil, err
	case application != applicationID:
		return false, errors.New("the file is a database, but no kibitz library, and is left as it is")
	case format != Format:
		return false, fmt.Errorf("it has format %d, and this kibitz reads format %d: use a newer kibitz. The file is left as it is", format, Format)
	default:
		return false, nil
	}
}

func create(ctx context.Context, tx *sql.Tx) error {
	if isNew, err := checkFormat(ctx, tx); !isNew { // another process came first
		return err
	}
	_, err := tx.ExecContext(ctx, fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", schema, applicationID, Format))
	return err
}

// Close ends the library's use.
func (l *Library) Close() { _ = l.db.Close() } // every change is on disk by now

// Check looks for damage in the whole file. Call it before a first change, so that none is
// made to a file from which the user may yet recover their games.
func (l *Library) Check(ctx context.Context) error {
	var verdict string
	err := l.db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = errDamaged
	}
	return l.fault(err)
}

var errDamaged = errors.New("the file is damaged or no library, and is left as it is: restore a copy, or move it away to start anew")

// change runs a transaction, which is on disk in whole or not at all.
func (l *Library) change(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := l.db.BeginTx(ctx, nil)
	if err != nil {
		return l.fault(err)
	}
	defer tx.Rollback() //nolint:errcheck // it follows a commit or another error
	if err := work(tx); err != nil {
		return l.fault(err)
	}
	return l.fault(tx.Commit())
}

// fault names the file, and says what an error of SQLite's means for the user's data.
func (l *Library) fault(err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			err = errDamaged
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY:
			err = fmt.Errorf("it cannot be written, and keeps what it held: %w", err)
		}
	}
	return fmt.Errorf("the library %s: %w", l.Path, err)
}

// collect runs a query, and reads each of its rows.
func collect[T any](ctx context.Context, db querier, read func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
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
