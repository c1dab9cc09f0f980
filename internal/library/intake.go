package library

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/kibitz/kibitz/internal/pgn"
)

// batchSize is how many games share a transaction.
const batchSize = 200

// AddAll keeps the games of a PGN, and tells of each that is damaged. After an error, the games
// before it are kept.
func (l *Library) AddAll(ctx context.Context, source io.Reader, intake *Intake, damaged func(error)) error {
	return inBatches(source, damaged, func(games []*pgn.Game) error { return l.Add(ctx, games, intake) })
}

// A ReadError says that a PGN could not be read to its end, or held no game.
type ReadError struct{ Err error }

func (e ReadError) Error() string { return e.Err.Error() }
func (e ReadError) Unwrap() error { return e.Err }

func inBatches(source io.Reader, damaged func(error), keep func([]*pgn.Game) error) error {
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
			if err := keep(batch); err != nil {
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
