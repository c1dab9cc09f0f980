package library

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/kibitz/kibitz/internal/base/sqlfile"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// An Entry is a game as a list shows it.
type Entry struct {
	ID      int               `json:"id"` // no other game ever gets it
	Tags    map[string]string `json:"tags"`
	Result  string            `json:"result"`
	Plies   int               `json:"plies"`
	Opening string            `json:"opening"`
	// Control is the time control as the clocks bear it out, in seconds.
	Control string `json:"control"`
}

func entryOf(game *pgn.Game) Entry {
	line := game.MainLine()
	return Entry{
		Tags: game.TagMap(), Result: pgn.Outcome(game.Result, line), Plies: len(line.Moves),
		Opening: predicates.LastOpening(line).Name, Control: game.Control().String(),
	}
}

// scanEntry reads a row that starts with a game's id and header.
func scanEntry(rows *sql.Rows, more ...any) (e Entry, err error) {
	var id int
	var header []byte
	if err = rows.Scan(append([]any{&id, &header}, more...)...); err == nil {
		err = json.Unmarshal(header, &e)
	}
	e.ID = id
	return e, err
}

// List returns all games, in the order in which they were added.
func (l *Library) List(ctx context.Context) ([]Entry, error) {
	all, err := collect(ctx, l.db, func(rows *sql.Rows) (Entry, error) { return scanEntry(rows) },
		`SELECT id, header FROM games WHERE NOT removed ORDER BY id`)
	return all, l.fault(err)
}

// ErrNoGame says that the library has no game with some id.
var ErrNoGame = errors.New("there is no such game")

func copiesOf(ctx context.Context, db sqlfile.Querier, id int) ([]Copy, error) {
	copies, err := collect(ctx, db, func(rows *sql.Rows) (c Copy, err error) {
		err = rows.Scan(&c.PGN, &c.Encoding)
		return c, err
	}, `SELECT pgn, encoding FROM copies WHERE game = ? ORDER BY rowid`, id)
	if err == nil && len(copies) == 0 {
		err = fmt.Errorf("game %d: %w", id, ErrNoGame)
	}
	return copies, err
}

// Text returns a game with all that its copies know of it.
func (l *Library) Text(ctx context.Context, id int) (Copy, error) {
	copies, err := copiesOf(ctx, l.db, id)
	if err != nil {
		return Copy{}, l.fault(err)
	} else if len(copies) == 1 {
		return copies[0], nil
	}
	merged, err := mergeAll(copies)
	if err != nil {
		return Copy{}, l.fault(err)
	}
	return copyOf(merged)
}

// Names lists the user's own, in the order in which they became known.
func (l *Library) Names(ctx context.Context) ([]string, error) {
	names, err := namesIn(ctx, l.db)
	return names, l.fault(err)
}

func namesIn(ctx context.Context, db sqlfile.Querier) ([]string, error) {
	return collect(ctx, db, column[string], `SELECT name FROM names ORDER BY rowid`)
}

// SetNames remembers some names as the user's, or forgets them. Case does not matter.
func (l *Library) SetNames(ctx context.Context, names []string, areOwn bool) error {
	statement := map[bool]string{true: `INSERT OR IGNORE INTO names VALUES (?)`, false: `DELETE FROM names WHERE name = ?`}[areOwn]
	return l.change(ctx, func(tx *sql.Tx) (err error) {
		for _, name := range names {
			_, failure := tx.ExecContext(ctx, statement, name)
			err = cmp.Or(err, failure)
		}
		return err
	})
}
