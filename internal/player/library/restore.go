package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
)

var startsExport = regexp.MustCompile(`^\s*\{\s*"format"\s*:`)

// restore adds all that an export has, or nothing. A game keeps its id unless that has been another's here.
func (l *Library) restore(ctx context.Context, source io.Reader, intake *Intake) error {
	var lines []exported
	for in := json.NewDecoder(source); ; {
		var line exported
		err := in.Decode(&line)
		if errors.Is(err, io.EOF) {
			break
		} else if err == nil {
			err = line.check(len(lines) == 0)
		}
		if err != nil {
			return ReadError{fmt.Errorf("entry %d is not as 'kibitz library export' writes it, so nothing is added: %w", len(lines)+1, err)}
		}
		lines = append(lines, line)
	}
	return l.count(ctx, intake, func(tx *sql.Tx, counted *Intake) (err error) {
		r := restoring{tx: tx, intake: counted, ids: map[int]int{}}
		r.lastID, err = lastIDIn(ctx, tx)
		for i := 0; err == nil && i < len(lines); i++ {
			err = r.take(ctx, &lines[i])
		}
		return err
	})
}

// check refuses a line that cannot be restored. Only the first, which has the names, may be empty.
func (e *exported) check(isFirst bool) (err error) {
	switch {
	case e.Format != record.Format:
		return fmt.Errorf("it has format %d, and this kibitz reads %d", e.Format, record.Format)
	case e.Puzzle != nil:
		_, err = e.Puzzle.Start()
	case e.Game != nil && len(e.PGN) > 0:
		for i := 0; err == nil && i < len(e.PGN); i++ {
			_, err = e.copy(i).game()
		}
	case e.Game != nil, e.Removed != nil && e.Play == nil, e.Removed == nil && e.Names == nil && !isFirst:
		err = errors.New("it has no names, game or puzzle")
	}
	return err
}

func (e *exported) copy(i int) Copy {
	if i < len(e.Encodings) {
		return Copy{e.PGN[i], e.Encodings[i]}
	}
	return Copy{PGN: e.PGN[i]}
}

type restoring struct {
	tx     *sql.Tx
	intake *Intake
	lastID int         // that the library had given out before
	ids    map[int]int // here, by that in the export
}

func (r *restoring) take(ctx context.Context, line *exported) error {
	switch {
	case line.Game != nil:
		return r.game(ctx, line)
	case line.Puzzle != nil:
		return r.card(ctx, line.Puzzle)
	case line.Removed != nil:
		return r.removed(ctx, *line.Removed, line.Play)
	default:
		return r.names(ctx, line.Names)
	}
}

// names takes none into a library that knows its user, since the export may be another player's.
func (r *restoring) names(ctx context.Context, names []string) error {
	own, err := namesIn(ctx, r.tx)
	for i := 0; err == nil && i < len(names); i++ {
		if len(own) == 0 {
			_, err = r.tx.ExecContext(ctx, `INSERT OR IGNORE INTO names VALUES (?)`, names[i])
		} else if !slices.ContainsFunc(own, func(name string) bool { return strings.EqualFold(name, names[i]) }) {
			r.intake.Strangers = append(r.intake.Strangers, names[i])
		}
	}
	return err
}

// freeID is an id of the export's if no game here has had it, and otherwise 0.
func (r *restoring) freeID(ctx context.Context, id int) (int, error) {
	taken, err := collect(ctx, r.tx, column[int], `SELECT id FROM games WHERE id = ?`, id)
	if id <= r.lastID || len(taken) > 0 {
		return 0, err
	}
	return id, err
}

func (r *restoring) game(ctx context.Context, line *exported) error {
	var id int
	for i := range line.PGN {
		f, err := line.copy(i).filing(r.tx)
		if err == nil && i == 0 {
			id, err = r.firstCopy(ctx, f, line.Game.ID)
		} else if err == nil {
			err = r.furtherCopy(ctx, f, id)
		}
		if err != nil {
			return err
		}
	}
	r.ids[line.Game.ID] = id
	return nil
}

func (r *restoring) firstCopy(ctx context.Context, f *filing, formerID int) (id int, err error) {
	f.formerID, err = r.freeID(ctx, formerID)
	if err == nil {
		err = f.file(ctx, r.intake)
	}
	if err != nil {
		return 0, err
	}
	return r.intake.IDs[len(r.intake.IDs)-1], nil
}

func (r *restoring) furtherCopy(ctx context.Context, f *filing, id int) error {
	kept, err := copiesOf(ctx, r.tx, id)
	if err != nil || slices.ContainsFunc(kept, func(c Copy) bool { return c.PGN == f.PGN }) {
		return err
	}
	return f.addTo(ctx, id, new(Intake))
}

// card joins a puzzle's history to the one that is here. A puzzle whose game is not in the export has none.
func (r *restoring) card(ctx context.Context, c *puzzle.Card) error {
	kept, err := cardsIn(ctx, r.tx, `id = ?`, c.ID)
	if err == nil && len(kept) == 0 {
		c.Game = r.ids[c.Game]
		if err = keepPuzzle(ctx, r.tx, c.Puzzle); err == nil {
			kept, err = cardsIn(ctx, r.tx, `id = ?`, c.ID)
		}
		r.intake.Puzzles += len(kept)
	}
	for i := 0; err == nil && len(kept) > 0 && i < len(c.History); i++ {
		if a := c.History[i]; !slices.ContainsFunc(kept[0].History, func(b puzzle.Attempt) bool { return a.At.Equal(b.At) }) {
			err = keepAttempt(ctx, r.tx, c.ID, a)
		}
	}
	return err
}

// removed notes a game as removed, unless the library knows of it.
func (r *restoring) removed(ctx context.Context, entry Entry, play []byte) error {
	f := &filing{tx: r.tx, entry: entry, occasion: occasionOf(entry), play: play}
	same, err := f.likest(ctx)
	if err == nil && same.ID == 0 {
		f.formerID, err = r.freeID(ctx, entry.ID)
		if err == nil {
			_, err = f.insert(ctx, true)
		}
	}
	return err
}
