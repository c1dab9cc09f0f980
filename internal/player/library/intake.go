package library

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/pgn"
)

// An Intake counts what became of some games.
type Intake struct {
	// LeavesRemoved keeps out the games that the user has removed. Removed counts those.
	LeavesRemoved bool
	// OnCount, if set, is called whenever more games have been kept.
	OnCount func()

	New, Removed int
	// Known were in the library already. Of those, Changed came with another text, which is kept too.
	Known, Changed int
	IDs            []int // of them all, in order
	Corrections    []Correction
	// Puzzles came from an export. Strangers are those of its names that were not taken for the user's.
	Puzzles   int
	Strangers []string
}

func (in *Intake) known(id int) { in.Known, in.IDs = in.Known+1, append(in.IDs, id) }

// Add keeps some games that are not damaged, all or none. It counts them into an intake.
func (l *Library) Add(ctx context.Context, games []*pgn.Game, intake *Intake) error {
	return l.count(ctx, intake, func(tx *sql.Tx, counted *Intake) error { return fileAll(ctx, tx, games, counted) })
}

func fileAll(ctx context.Context, tx *sql.Tx, games []*pgn.Game, intake *Intake) error {
	for _, game := range games {
		f, err := newFiling(tx, game)
		if err == nil {
			err = f.file(ctx, intake)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// count is change for work that counts games, which count only if it succeeds.
func (l *Library) count(ctx context.Context, intake *Intake, work func(*sql.Tx, *Intake) error) error {
	counted := *intake
	err := l.change(ctx, func(tx *sql.Tx) error { return work(tx, &counted) })
	if err != nil {
		return err
	}
	*intake = counted
	if intake.OnCount != nil {
		intake.OnCount()
	}
	return nil
}

// batchSize is how many games share a transaction.
const batchSize = 200

// AddAll keeps the games of a PGN, and tells of each that is damaged. After an error, the games
// before it are kept. Given what [Library.Export] wrote, it restores that.
func (l *Library) AddAll(ctx context.Context, source io.Reader, intake *Intake, damaged func(error)) error {
	plain, err := pgn.Decompress(source)
	if err != nil {
		return ReadError{err}
	}
	buffered := bufio.NewReader(plain)
	if head, _ := buffered.Peek(64); startsExport.MatchString(text.Decode(head)) { // an error comes again with the next read
		return l.restore(ctx, text.Unmarked(buffered), intake)
	}
	return l.addPGN(ctx, pgn.NewReader(buffered), intake, damaged)
}

func (l *Library) addPGN(ctx context.Context, reader *pgn.Reader, intake *Intake, damaged func(error)) error {
	var batch []*pgn.Game
	for {
		game, err := reader.Next()
		if err == nil && game.Err != nil {
			damaged(game.Damage())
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

// A ReadError says that a file could not be read to its end, or held no game.
type ReadError struct{ Err error }

func (e ReadError) Error() string { return e.Err.Error() }
func (e ReadError) Unwrap() error { return e.Err }

// String says what was added.
func (in *Intake) String() string {
	said := text.Count(in.New, "game") + " added"
	if in.Known > 0 {
		said += fmt.Sprintf(", %d there already", in.Known)
	}
	if in.Changed > 0 {
		said += fmt.Sprintf(" (%d with other tags or comments, which are kept too)", in.Changed)
	}
	if in.Puzzles > 0 {
		said += ", and " + text.Count(in.Puzzles, "puzzle")
	}
	return said
}

// Notes say what else the user should know.
func (in *Intake) Notes() []string {
	notes := lists.Map(in.Corrections, Correction.String)
	if in.Removed > 0 {
		notes = append(notes, "left out "+text.Count(in.Removed, "game")+" that you removed")
	}
	for _, name := range in.Strangers {
		notes = append(notes, fmt.Sprintf("%.80q is not taken for one of your names, since the library has others", name))
	}
	return notes
}
