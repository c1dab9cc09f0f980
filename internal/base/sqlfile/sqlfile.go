// Package sqlfile opens kibitz's SQLite files, and tells whose and how new one is.
package sqlfile

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"

	"github.com/kibitz/kibitz/internal/base/outfile"
)

// InMemory names a database that lasts as long as its connection.
const InMemory = ":memory:"

// Open opens a file, and waits so long for another process's lock. The settings are the parameters of SQLite's URIs.
func Open(path string, wait time.Duration, settings string) (*sql.DB, error) {
	return sql.Open("sqlite", fmt.Sprintf("%s?_pragma=busy_timeout(%d)&_txlock=immediate&%s", URI(path), wait.Milliseconds(), settings))
}

// URI is a path as SQLite takes it with settings. In a URI, a leading // would name a host.
func URI(path string) string {
	if path == InMemory {
		return "file:" + InMemory
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(outfile.Absolute(path)), "/")}).String()
}

// A Querier is a database, or a transaction on it.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// A Kind is one of kibitz's kinds of file.
type Kind struct {
	Name          string
	ApplicationID int
	Format        int // the latest
}

// FormatOf returns a file's format, or 0 if it is still empty. It refuses one of another kind, or of a later format.
func (k Kind) FormatOf(ctx context.Context, db Querier) (format int, err error) {
	var application, tables int
	err = db.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &format, &tables)
	switch {
	case err != nil, application == 0 && format == 0 && tables == 0:
		return 0, err
	case application != k.ApplicationID:
		return 0, fmt.Errorf("the file is a database, but no kibitz %s, and is left as it is", k.Name)
	case format < 1 || format > k.Format:
		return 0, fmt.Errorf("it has format %d, and this kibitz reads up to format %d: use a newer kibitz. The file is left as it is",
			format, k.Format)
	default:
		return format, nil
	}
}

// Stamp is the SQL that marks a file as of the kind, and of its latest format.
func (k Kind) Stamp() string {
	return fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", k.ApplicationID, k.Format)
}

// Change runs a transaction, which takes effect in whole or not at all.
func Change(ctx context.Context, db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it follows a commit or another error
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Code is the kind of an error of SQLite's, or 0.
func Code(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}
