package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io"

	"github.com/kibitz/kibitz/internal/game/pgn"
)

// An Intake counts what became of some games.
type Intake struct {
	New int
	// Known were in the library already. Of those, Changed came with another text, which is kept too.
	Known, Changed int
	IDs            []int // of them all, in order
	Corrections    []Correction
}

func (in *Intake) known(id int) { in.Known, in.IDs = in.Known+1, append(in.IDs, id) }

// Add keeps some games that are not damaged, all or none. It counts them into an intake.
func (l *Library) Add(ctx context.Context, games []*pgn.Game, intake *Intake) error {
	return l.count(ctx, intake, func(tx *sql.Tx, counted *Intake) error {
		for _, game := range games {
			f, err := newFiling(tx, game)
			if err == nil {
				err = f.file(ctx, counted)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// count is change for work that counts games, which count only if it succeeds.
func (l *Library) count(ctx context.Context, intake *Intake, work func(*sql.Tx, *Intake) error) error {
	counted := *intake
	err := l.change(ctx, func(tx *sql.Tx) error { return work(tx, &counted) })
	if err == nil {
		*intake = counted
	}
	return err
}

// batchSize is how many games share a transaction.
const batchSize = 200

// AddAll keeps the games of a PGN, and tells of each that is damaged. After an error, the games
// before it are kept.
func (l *Library) AddAll(ctx context.Context, source io.Reader, intake *Intake, damaged func(error)) error {
	reader := pgn.NewReader(source)
	var batch []*pgn.Game
	for {
		game, err := reader.Next()
		if err == nil && game.Err != nil {
			damaged(game.Err)
		} else if err == nil {
			batch = append(batch, game)
		} else if len(batch) > 0 {
			last := batch[len(batch)-1]
			rest := reader.Rest()
			last.After, last.Encoding = append(last.After, rest.Lines...), cmp.Or(last.Encoding, rest.Encoding)
		}
		if len(batch) == batchSize || err != nil && len(batch) > 0 {
			if err := l.Add(ctx, batch, intake); err != nil {
				return err
			}
			batch = nil
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return ReadError{err}
		}
	}
}

// A ReadError says that a PGN could not be read to its end, or held no game.
type ReadError struct{ Err error }

func (e ReadError) Error() string { return e.Err.Error() }
func (e ReadError) Unwrap() error { return e.Err }
