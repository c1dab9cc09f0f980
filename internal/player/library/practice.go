package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/kibitz/kibitz/internal/base/sqlfile"
	"github.com/kibitz/kibitz/internal/player/puzzle"
)

// KeepPuzzles stores puzzles to practise. One that is there already keeps its history, also where
// its solution has become longer or shorter. One that was removed stays so.
func (l *Library) KeepPuzzles(ctx context.Context, puzzles []puzzle.Puzzle) error {
	return l.change(ctx, func(tx *sql.Tx) error {
		for _, p := range puzzles {
			if err := keepPuzzle(ctx, tx, p); err != nil {
				return err
			}
		}
		return nil
	})
}

func keepPuzzle(ctx context.Context, tx *sql.Tx, p puzzle.Puzzle) error {
	const (
		same    = `puzzle ->> 'fen' = ?2 ->> 'fen' AND puzzle ->> '$.moves[0]' = ?2 ->> '$.moves[0]'`
		earlier = `SELECT id FROM puzzles WHERE id != ?1 AND ` + same
	)
	written, err := json.Marshal(p)
	if err != nil {
		return err
	}
	removed, err := collect(ctx, tx, column[string], `SELECT ?1 FROM puzzles WHERE puzzle ->> 'removed' AND `+same, p.ID, string(written))
	if err != nil || len(removed) > 0 {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO puzzles VALUES (?1, ?2) ON CONFLICT DO UPDATE SET puzzle = ?2;
		UPDATE attempts SET puzzle = ?1 WHERE puzzle IN (`+earlier+`);
		DELETE FROM puzzles WHERE id IN (`+earlier+`)`, p.ID, string(written))
	return err
}

// WithoutPuzzles leaves those of some games that no puzzle comes from.
func (l *Library) WithoutPuzzles(ctx context.Context, games []Entry) ([]Entry, error) {
	return l.without(ctx, games, `SELECT puzzle ->> 'game' AS game FROM puzzles ORDER BY game`)
}

// KeepAttempt adds to a puzzle's history.
func (l *Library) KeepAttempt(ctx context.Context, id string, a puzzle.Attempt) error {
	return l.change(ctx, func(tx *sql.Tx) error { return keepAttempt(ctx, tx, id, a) })
}

func keepAttempt(ctx context.Context, tx *sql.Tx, id string, a puzzle.Attempt) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO attempts VALUES (?, ?, ?)`, id, a.At.Unix(), a.Solved)
	return err
}

// Cards returns the puzzles to practise, each with its history.
func (l *Library) Cards(ctx context.Context) ([]puzzle.Card, error) {
	cards, err := cardsIn(ctx, l.db, `puzzle ->> 'removed' IS NULL`)
	return cards, l.fault(err)
}

// cardsIn returns the puzzles that meet a condition.
func cardsIn(ctx context.Context, db sqlfile.Querier, condition string, args ...any) ([]puzzle.Card, error) {
	type attempt struct {
		puzzle.Attempt
		of string
	}
	attempts, err := collect(ctx, db, func(rows *sql.Rows) (a attempt, err error) {
		var at int64
		err = rows.Scan(&a.of, &at, &a.Solved)
		a.At = time.Unix(at, 0).UTC()
		return a, err
	}, `SELECT puzzle, at, solved FROM attempts ORDER BY at, rowid`)
	if err != nil {
		return nil, err
	}
	histories := map[string][]puzzle.Attempt{}
	for _, a := range attempts {
		histories[a.of] = append(histories[a.of], a.Attempt)
	}
	return collect(ctx, db, func(rows *sql.Rows) (c puzzle.Card, err error) {
		written, err := column[[]byte](rows)
		if err == nil {
			err = json.Unmarshal(written, &c.Puzzle)
		}
		c.History = histories[c.ID]
		return c, err
	}, `SELECT puzzle FROM puzzles WHERE `+condition+` ORDER BY rowid`, args...)
}
