package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/kibitz/kibitz/internal/game/header"
)

// Salvage opens a copy of all that can be read of a library, and says what cannot. It leaves the file
// as it is, and the copy cannot be changed.
func Salvage(ctx context.Context, path string) (_ *Library, lost []string, err error) {
	// With writable_schema SQLite also reads a file that is shorter than it should be.
	source, err := connect(path, "mode=ro&_pragma=writable_schema(1)")
	if err != nil {
		return nil, nil, err
	}
	defer source.Close()
	s := salvaging{from: source.db}
	s.format, err = libraryFile.FormatOf(ctx, source.db)
	if err != nil {
		return nil, nil, source.fault(err)
	}
	scratch, err := os.MkdirTemp("", "kibitz-library")
	if err != nil {
		return nil, nil, err
	}
	copyPath := filepath.Join(scratch, "library.db")
	saved, err := Create(ctx, copyPath)
	if err == nil {
		err = saved.change(ctx, func(tx *sql.Tx) error { return s.copyTo(ctx, tx) })
		saved.Close()
	}
	if err == nil {
		saved, err = connect(copyPath, "mode=ro")
	}
	if err != nil {
		return nil, nil, errors.Join(err, os.RemoveAll(scratch))
	}
	saved.Path, saved.scratch = path, scratch
	return saved, s.lost, nil
}

// A salvaging asks for each row by its number, since a scan ends at the first damaged page.
type salvaging struct {
	from   *sql.DB
	format int
	lost   []string
}

func (s *salvaging) copyTo(ctx context.Context, tx *sql.Tx) error {
	lastID, _ := lastIDIn(ctx, s.from) // without it the copies still bear their ids
	lastID = max(lastID, s.number(ctx, `SELECT max(game) FROM copies`), s.number(ctx, `SELECT max(id) FROM games`))
	r, err := newRefiling(ctx, tx, lastID)
	if err != nil {
		return err
	}
	columns := map[int]string{1: "game, pgn, ''", 2: "game, pgn, encoding"}[s.format]
	saved := map[int]int{}
	var c storedCopy
	for range s.rows(ctx, "copies", columns, lastID, &c.id, &c.PGN, &c.Encoding) {
		if _, err := c.game(); err != nil {
			continue
		}
		if err := r.refile(ctx, c); err != nil {
			return err
		}
		saved[c.id]++
	}
	for id := 1; id <= lastID; id++ {
		s.noteLoss(ctx, id, saved[id])
	}
	return cmp.Or(s.copyUserTables(ctx, tx), r.movePuzzles(ctx), ctx.Err())
}

// number is the answer to a query, or -1 if that cannot be read.
func (s *salvaging) number(ctx context.Context, query string, args ...any) int {
	var n sql.Null[int]
	if s.from.QueryRowContext(ctx, query, args...).Scan(&n) != nil {
		return -1
	}
	return n.V
}

// rows scans each row of a table that can be read. It looks for at least so many.
func (s *salvaging) rows(ctx context.Context, table, columns string, atLeast int, into ...any) iter.Seq[int] {
	const beyondADamagedPage = 1000
	last := s.number(ctx, "SELECT max(rowid) FROM "+table)
	isEndKnown := last >= 0
	if !isEndKnown {
		last = atLeast + beyondADamagedPage
	}
	return func(yield func(int) bool) {
		for row := 1; row <= last; row++ {
			if s.from.QueryRowContext(ctx, "SELECT "+columns+" FROM "+table+" WHERE rowid = ?", row).Scan(into...) != nil {
				continue
			}
			if !isEndKnown {
				last = max(last, row+beyondADamagedPage)
			}
			if !yield(row) {
				return
			}
		}
	}
}

// noteLoss names a game of which fewer copies were saved than it had.
func (s *salvaging) noteLoss(ctx context.Context, id, saved int) {
	had := s.number(ctx, `SELECT count(*) FROM copies WHERE game = ?`, id)
	if had >= 0 && had <= saved || had < 0 && saved > 0 {
		return
	}
	name := fmt.Sprint("game ", id)
	entries, err := collect(ctx, s.from, func(rows *sql.Rows) (Entry, error) { return scanEntry(rows) },
		`SELECT id, header FROM games WHERE id = ?`, id)
	if len(entries) > 0 {
		tags := entries[0].Tags
		name += fmt.Sprintf(" (%s)",
			strings.TrimSpace(header.PlayerOf(tags, "White").Name+" – "+header.PlayerOf(tags, "Black").Name+" "+header.DayOf(tags)))
	} else if err == nil {
		return // it was removed
	}
	if saved > 0 {
		name = "a text of " + name
	}
	s.lost = append(s.lost, name)
}

func (s *salvaging) copyUserTables(ctx context.Context, tx *sql.Tx) error {
	var name, written string
	var at, solved int
	for _, table := range []struct {
		name, columns, insert string
		values                []any
	}{
		{"names", "name", `INSERT OR IGNORE INTO names VALUES (?)`, []any{&name}},
		{"puzzles", "id, puzzle", `INSERT OR IGNORE INTO puzzles SELECT ?1, ?2 WHERE json_valid(?2)`, []any{&name, &written}},
		{"attempts", "puzzle, at, solved", `INSERT INTO attempts SELECT id, ?2, ?3 FROM puzzles WHERE id = ?1`, []any{&name, &at, &solved}},
	} {
		saved := 0
		for range s.rows(ctx, table.name, table.columns, 0, table.values...) {
			if _, err := tx.ExecContext(ctx, table.insert, table.values...); err != nil {
				return err
			}
			saved++
		}
		if saved != s.number(ctx, "SELECT count(*) FROM "+table.name+" NOT INDEXED") {
			s.lost = append(s.lost, "some of the "+table.name)
		}
	}
	return nil
}
