package library

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
)

// Remove takes games out with their puzzles, all or none. Their tags and moves stay, so that a sync does
// not bring them back. It returns an export of what went, which [Library.AddAll] takes to undo it.
func (l *Library) Remove(ctx context.Context, ids []int) ([]byte, error) {
	var gone bytes.Buffer
	err := l.change(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			if err := remove(ctx, tx, id, json.NewEncoder(&gone)); err != nil {
				return err
			}
		}
		return nil
	})
	return gone.Bytes(), err
}

func remove(ctx context.Context, tx *sql.Tx, id int, gone *json.Encoder) error {
	entries, err := collect(ctx, tx, func(rows *sql.Rows) (Entry, error) { return scanEntry(rows) },
		`UPDATE games SET removed = TRUE WHERE id = ? AND NOT removed RETURNING id, header`, id)
	if err != nil {
		return err
	} else if len(entries) == 0 {
		return fmt.Errorf("game %d: %w, so none is removed", id, ErrNoGame)
	}
	const ofGame = `puzzle ->> 'game' = ?1`
	cards, err := cardsIn(ctx, tx, ofGame, id)
	if err == nil {
		err = export(ctx, tx, gone, entries, cards)
	}
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM copies WHERE game = ?1; DELETE FROM digests WHERE game = ?1;
		DELETE FROM attempts WHERE puzzle IN (SELECT id FROM puzzles WHERE `+ofGame+`); DELETE FROM puzzles WHERE `+ofGame, id)
	return err
}

// ErrNoPuzzle says that the library has no puzzle with some id.
var ErrNoPuzzle = errors.New("there is no such puzzle")

// SetRemoved takes puzzles out of practice, or puts them back, all or none. One that is out is not made again.
func (l *Library) SetRemoved(ctx context.Context, ids []string, areRemoved bool) error {
	return l.change(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			err := tx.QueryRowContext(ctx, `UPDATE puzzles
				SET puzzle = json_patch(puzzle, json_object('removed', iif(?, json('true'), NULL)))
				WHERE id = ? RETURNING id`, areRemoved, id).Scan(&id)
			if errors.Is(err, sql.ErrNoRows) {
				return fmt.Errorf("puzzle %.20q: %w, so none is changed", id, ErrNoPuzzle)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
}
