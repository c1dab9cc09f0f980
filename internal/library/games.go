package library

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/header"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// An Entry is a game as a list shows it.
type Entry struct {
	ID      int               `json:"id"` // it is never used again
	Tags    map[string]string `json:"tags"`
	Result  string            `json:"result"`
	Plies   int               `json:"plies"`
	Opening string            `json:"opening"`
	// Control is the time control as the clocks bear it out, in seconds.
	Control string `json:"control"`
}

// telling are the tags by which two games with the same moves can differ. Others, such as
// Event and the ratings, vary with the program that wrote a game out.
var telling = []string{"White", "Black", "Round", "UTCDate", "UTCTime", "EndTime", "Link", "GameId"}

// isSameGame reports whether no tag that both headers know tells two such games apart.
func isSameGame(a, b map[string]string) bool {
	agree := func(x, y string) bool {
		x, y = strings.Trim(x, "?-. "), strings.Trim(y, "?-. ")
		return x == "" || y == "" || strings.EqualFold(x, y)
	}
	isExact := func(tags map[string]string) bool {
		return !strings.Contains(tags["Date"], "?") && !header.DateOf(tags).IsZero()
	}
	isLink := func(tags map[string]string) bool { return strings.Contains(tags["Site"], "://") }
	return !slices.ContainsFunc(telling, func(name string) bool { return !agree(a[name], b[name]) }) &&
		(!isExact(a) || !isExact(b) || header.DateOf(a).Equal(header.DateOf(b))) &&
		(!isLink(a) || !isLink(b) || agree(a["Site"], b["Site"]))
}

// An Intake counts what became of some games.
type Intake struct {
	New int
	// Known were in the library already. Of those, Changed came with another text, which is kept too.
	Known, Changed int
	IDs            []int // of them all, in order
}

// Add keeps some games that are not damaged, all or none. It counts them into an intake.
func (l *Library) Add(ctx context.Context, games []*pgn.Game, intake *Intake) error {
	return l.add(ctx, games, intake, func(*sql.Tx) error { return nil })
}

// add is Add with more to do in the same transaction.
func (l *Library) add(ctx context.Context, games []*pgn.Game, intake *Intake, also func(*sql.Tx) error) error {
	counted := *intake
	err := l.change(ctx, func(tx *sql.Tx) error {
		for _, game := range games {
			if err := addGame(ctx, tx, game, &counted); err != nil {
				return err
			}
		}
		return also(tx)
	})
	if err == nil {
		*intake = counted
	}
	return err
}

func addGame(ctx context.Context, tx *sql.Tx, game *pgn.Game, intake *Intake) error {
	written, err := game.MarshalText()
	if err != nil {
		return err
	}
	line := game.MainLine()
	entry := Entry{Tags: game.TagMap(), Result: game.Result, Plies: len(line.Moves), Opening: predicates.LastOpening(line).Name, Control: game.Control().String()}
	header, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	play := sha256.Sum256(fmt.Append(nil, game.Start.FEN(), line.Moves))
	alike, err := collect(ctx, tx, readEntry, `SELECT id, header FROM games WHERE play = ? ORDER BY id`, play[:])
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(alike, func(e Entry) bool { return isSameGame(e.Tags, entry.Tags) }); at >= 0 {
		intake.Known, intake.IDs = intake.Known+1, append(intake.IDs, alike[at].ID)
		return addCopy(ctx, tx, alike[at].ID, string(header), string(written), intake)
	}
	if err := tx.QueryRowContext(ctx, `INSERT INTO games (play, header) VALUES (?, ?) RETURNING id`, play[:], string(header)).Scan(&entry.ID); err != nil {
		return err
	}
	intake.New, intake.IDs = intake.New+1, append(intake.IDs, entry.ID)
	_, err = tx.ExecContext(ctx, `INSERT INTO copies VALUES (?, ?, ?)`, entry.ID, len(written), string(written))
	return err
}

// addCopy keeps another text of a game. The longest is the one that stands for it.
func addCopy(ctx context.Context, tx *sql.Tx, id int, header, written string, intake *Intake) error {
	var isKept bool
	var longest int
	err := tx.QueryRowContext(ctx, `SELECT max(pgn = ?), max(size) FROM copies WHERE game = ?`, written, id).Scan(&isKept, &longest)
	if err != nil || isKept {
		return err
	}
	intake.Changed++
	if _, err := tx.ExecContext(ctx, `INSERT INTO copies VALUES (?, ?, ?)`, id, len(written), written); err != nil || len(written) < longest {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE games SET header = ? WHERE id = ?`, header, id); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM digests WHERE game = ?`, id) // it may bring clocks or scores
	return err
}

func readEntry(rows *sql.Rows) (e Entry, err error) {
	var id int
	var header []byte
	if err = rows.Scan(&id, &header); err == nil {
		err = json.Unmarshal(header, &e)
	}
	e.ID = id
	return e, err
}

// List returns all games, in the order in which they were added.
func (l *Library) List(ctx context.Context) ([]Entry, error) {
	all, err := collect(ctx, l.db, readEntry, `SELECT id, header FROM games ORDER BY id`)
	return all, l.fault(err)
}

// ErrNoGame says that the library has no game with some id.
var ErrNoGame = errors.New("there is no such game")

// Copies returns every text of a game as PGN, first the one that stands for it.
func (l *Library) Copies(ctx context.Context, id int) ([]string, error) {
	copies, err := collect(ctx, l.db, column[string], `SELECT pgn FROM copies WHERE game = ? ORDER BY size DESC, rowid DESC`, id)
	if err == nil && len(copies) == 0 {
		err = fmt.Errorf("game %d: %w", id, ErrNoGame)
	}
	return copies, l.fault(err)
}

// Reader reads some games as PGN. It takes each when it is due, and holds no lock in between.
func (l *Library) Reader(ctx context.Context, games []Entry) io.Reader {
	return &gamesReader{games: games, textOf: func(id int) ([]string, error) { return l.Copies(ctx, id) }}
}

type gamesReader struct {
	games  []Entry
	textOf func(id int) ([]string, error)
	rest   strings.Reader
}

func (r *gamesReader) Read(p []byte) (int, error) {
	if r.rest.Len() == 0 && len(r.games) > 0 {
		copies, err := r.textOf(r.games[0].ID)
		if err != nil {
			return 0, err
		}
		r.games = r.games[1:]
		r.rest.Reset(copies[0])
	}
	return r.rest.Read(p)
}

// Remove takes games out, all or none. The puzzles from them stay, with their history.
func (l *Library) Remove(ctx context.Context, ids []int) error {
	return l.change(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			err := tx.QueryRowContext(ctx, `DELETE FROM games WHERE id = ? RETURNING id`, id).Scan(&id)
			if errors.Is(err, sql.ErrNoRows) {
				return fmt.Errorf("game %d: %w, so none is removed", id, ErrNoGame)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
}

// Names lists the user's own, in the order in which they became known.
func (l *Library) Names(ctx context.Context) ([]string, error) {
	names, err := collect(ctx, l.db, column[string], `SELECT name FROM names ORDER BY rowid`)
	return names, l.fault(err)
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
