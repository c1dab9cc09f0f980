package library

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"

	"github.com/kibitz/kibitz/internal/base/sqlfile"
)

// gameTables hold the copies, and what can be made anew from them or from the sites.
const gameTables = `
CREATE TABLE games (
	id      INTEGER PRIMARY KEY AUTOINCREMENT,
	play    BLOB NOT NULL,    -- the start and the moves
	day     TEXT NOT NULL,
	open    INTEGER NOT NULL, -- a later copy may go on
	header  TEXT NOT NULL,    -- an Entry, as JSON
	removed INTEGER NOT NULL DEFAULT FALSE
);
CREATE INDEX games_by_play ON games (play, day);
CREATE INDEX open_games ON games (day, play) WHERE open;
CREATE TABLE copies ( -- each different text of a game, in the order in which they came
	game     INTEGER NOT NULL REFERENCES games,
	key      BLOB NOT NULL, -- of its moves and occasion
	encoding TEXT NOT NULL,
	pgn      TEXT NOT NULL
);
CREATE INDEX copies_by_game ON copies (game);
CREATE INDEX copies_by_key ON copies (key);
CREATE TABLE digests (
	judge  TEXT NOT NULL,
	game   INTEGER NOT NULL REFERENCES games,
	color  TEXT NOT NULL,
	digest BLOB NOT NULL,
	scenes BLOB NOT NULL,
	UNIQUE (game, color, judge)
);
CREATE TABLE spans ( -- in seconds: every game of a Lichess account that began from low until before high is kept
	account TEXT NOT NULL,
	low     INTEGER NOT NULL,
	high    INTEGER NOT NULL
);
CREATE TABLE months ( -- of a Chess.com account, each kept in whole as it stood at its ETag
	account TEXT NOT NULL,
	month   TEXT NOT NULL,
	etag    TEXT NOT NULL,
	final   INTEGER NOT NULL,
	PRIMARY KEY (account, month)
);
CREATE INDEX puzzles_by_position ON puzzles (puzzle ->> 'fen');`

// userTables are the same in every format.
const userTables = `
CREATE TABLE names (name TEXT PRIMARY KEY COLLATE NOCASE);
CREATE TABLE puzzles (id TEXT PRIMARY KEY, puzzle TEXT NOT NULL);
CREATE TABLE attempts (
	puzzle TEXT NOT NULL REFERENCES puzzles,
	at     INTEGER NOT NULL,
	solved INTEGER NOT NULL
);`

// upgrade brings an empty file, or one of an earlier format, to the present one.
func upgrade(ctx context.Context, tx *sql.Tx) error {
	format, err := libraryFile.FormatOf(ctx, tx)
	switch {
	case err != nil, format == Format: // another process came first
		return err
	case format == 0:
		_, err = tx.ExecContext(ctx, userTables+gameTables)
	default:
		err = upgradeFormat1(ctx, tx)
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, libraryFile.Stamp())
	}
	return err
}

// upgradeFormat1 files every copy anew, which parts the games that were wrongly one and joins those
// that were wrongly several. It drops the spans, which cannot be trusted, so the next sync asks for all.
func upgradeFormat1(ctx context.Context, tx *sql.Tx) error {
	lastID, err := lastIDIn(ctx, tx)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `CREATE TABLE former AS SELECT game, pgn FROM copies ORDER BY rowid;
		DROP TABLE copies; DROP TABLE digests; DROP TABLE spans; DROP TABLE games;`+gameTables)
	if err != nil {
		return err
	}
	var last int
	if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM former`).Scan(&last); err != nil {
		return err
	}
	r, err := newRefiling(ctx, tx, lastID)
	for row := 1; err == nil && row <= last; row++ {
		var c storedCopy
		if err = tx.QueryRowContext(ctx, `SELECT game, pgn FROM former WHERE rowid = ?`, row).Scan(&c.id, &c.PGN); err == nil {
			err = r.refile(ctx, c)
		}
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, `DROP TABLE former`)
	}
	return cmp.Or(err, r.movePuzzles(ctx))
}

func lastIDIn(ctx context.Context, db sqlfile.Querier) (id int, err error) {
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'`).Scan(&id)
	return id, err
}

// A storedCopy has the id of the game that it was filed under.
type storedCopy struct {
	id int
	Copy
}

// A refiling fills empty tables with the copies of other ones. A game keeps its id where it can, and
// no id goes to another game.
type refiling struct {
	tx  *sql.Tx
	ids map[int]int // the present one, by the former
}

func newRefiling(ctx context.Context, tx *sql.Tx, lastID int) (*refiling, error) {
	_, err := tx.ExecContext(ctx, `INSERT INTO sqlite_sequence VALUES ('games', ?)`, lastID)
	return &refiling{tx, map[int]int{}}, err
}

func (r *refiling) refile(ctx context.Context, c storedCopy) error {
	f, err := c.filing(r.tx)
	if err != nil {
		return fmt.Errorf("its game %d: %w", c.id, err)
	}
	if r.ids[c.id] == 0 {
		f.formerID = c.id
	}
	var intake Intake
	if err := f.file(ctx, &intake); err != nil {
		return err
	}
	r.ids[c.id] = cmp.Or(r.ids[c.id], intake.IDs[0])
	return nil
}

// movePuzzles points each puzzle at the game that its own has joined.
func (r *refiling) movePuzzles(ctx context.Context) error {
	for former, id := range r.ids {
		if former == id {
			continue
		}
		_, err := r.tx.ExecContext(ctx, `UPDATE puzzles SET puzzle = json_set(puzzle, '$.game', ?) WHERE puzzle ->> 'game' = ?`, id, former)
		if err != nil {
			return err
		}
	}
	return nil
}
