package library

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"

	"github.com/kibitz/kibitz/internal/game/pgn"
)

// A filing is a copy of a game on its way into the tables.
type filing struct {
	tx   *sql.Tx
	game *pgn.Game
	Copy
	entry    Entry
	occasion occasion
	play     []byte

	// formerID, if not 0, is the id to give it if it is a new game.
	formerID int
}

func newFiling(tx *sql.Tx, game *pgn.Game) (*filing, error) {
	c, err := copyOf(game)
	entry := entryOf(game)
	return &filing{tx: tx, game: game, Copy: c, entry: entry, occasion: occasionOf(entry), play: playOf(game)}, err
}

// filing returns that of a copy which has been kept before, with its text as it was.
func (c Copy) filing(tx *sql.Tx) (*filing, error) {
	game, err := c.game()
	if err != nil {
		return nil, err
	}
	f, err := newFiling(tx, game)
	f.Copy = c
	return f, err
}

// playOf is a game's start and moves. That of a game which was cut short is a prefix of it.
func playOf(game *pgn.Game) []byte {
	start := sha256.Sum256([]byte(game.Start.FEN()))
	play := start[:8]
	for _, ply := range game.Main.Plies {
		play = binary.BigEndian.AppendUint16(play, uint16(ply.Move.Promotion)<<12|uint16(ply.Move.From&63)<<6|uint16(ply.Move.To&63))
	}
	return play
}

// file keeps the copy with its game, or as a new one.
func (f *filing) file(ctx context.Context, intake *Intake) error {
	var id int
	var isKept bool
	err := f.tx.QueryRowContext(ctx, `SELECT game, pgn = ? AS kept FROM copies WHERE key = ? ORDER BY kept DESC`,
		f.PGN, f.occasion.key(f.play)).Scan(&id, &isKept)
	if errors.Is(err, sql.ErrNoRows) {
		return f.fileByLikeness(ctx, intake)
	} else if err != nil {
		return err
	}
	if isKept {
		intake.known(id)
		return nil
	}
	return f.addTo(ctx, id, intake)
}

func (f *filing) fileByLikeness(ctx context.Context, intake *Intake) error {
	same, err := f.likest(ctx)
	switch {
	case err != nil:
		return err
	case same.ID == 0:
	case !same.isRemoved:
		return f.addTo(ctx, same.ID, intake)
	case intake.LeavesRemoved:
		intake.Removed++
		return nil
	default:
		f.formerID = same.ID
		if _, err := f.tx.ExecContext(ctx, `DELETE FROM games WHERE id = ?`, same.ID); err != nil {
			return err
		}
	}
	return f.addAsNew(ctx, intake)
}

type candidate struct {
	Entry
	isRemoved bool
}

// candidates finds the games that have a copy's moves, those that stop short of them unfinished, and,
// if it is unfinished itself, those that go on. An index serves each part, and each is limited, so
// that adding takes no longer where thousands of games share their moves.
const candidates = `SELECT id, header, removed FROM games WHERE id IN (
	          SELECT * FROM (SELECT id FROM games WHERE play = :play AND day = :day ORDER BY id DESC LIMIT 16)
	UNION ALL SELECT * FROM (SELECT id FROM games WHERE play = :play AND day = '' ORDER BY id DESC LIMIT 16)
	UNION ALL SELECT * FROM (SELECT id FROM games WHERE :day = '' AND play = :play LIMIT 16)
	UNION ALL SELECT id FROM (SELECT id, play FROM games WHERE open AND day = :day AND play < :play ORDER BY play DESC LIMIT 64)
	          WHERE play = substr(:play, 1, length(play))
	UNION ALL SELECT * FROM (SELECT id FROM games WHERE :open AND play > :play AND play < :beyond AND day = :day LIMIT 16))`

// likest is the game that the copy is surely of, or else has no id. With two as likely, it is none.
func (f *filing) likest(ctx context.Context) (best candidate, err error) {
	all, err := collect(ctx, f.tx, func(rows *sql.Rows) (c candidate, err error) {
		c.Entry, err = scanEntry(rows, &c.isRemoved)
		return c, err
	}, candidates, sql.Named("play", f.play), sql.Named("beyond", append(slices.Clone(f.play), 0xff)),
		sql.Named("day", f.occasion.day), sql.Named("open", f.occasion.isOpen()))
	most := 0
	for _, c := range all {
		like := likeness(occasionOf(c.Entry), f.occasion, min(c.Plies, f.entry.Plies), c.Plies != f.entry.Plies)
		if like > most {
			best, most = c, like
		} else if like == most {
			best = candidate{}
		}
	}
	return best, err
}

func (f *filing) addAsNew(ctx context.Context, intake *Intake) error {
	id, err := f.insert(ctx, false)
	if err != nil {
		return err
	}
	intake.New, intake.IDs = intake.New+1, append(intake.IDs, id)
	return f.keepCopy(ctx, id)
}

func (f *filing) insert(ctx context.Context, isRemoved bool) (id int, err error) {
	header, err := json.Marshal(f.entry)
	if err != nil {
		return 0, err
	}
	err = f.tx.QueryRowContext(ctx, `INSERT INTO games VALUES (nullif(?, 0), ?, ?, ?, ?, ?) RETURNING id`,
		f.formerID, f.play, f.occasion.day, f.occasion.isOpen(), string(header), isRemoved).Scan(&id)
	return id, err
}

// addTo keeps the copy as another text of a game.
func (f *filing) addTo(ctx context.Context, id int, intake *Intake) error {
	copies, err := copiesOf(ctx, f.tx, id)
	if err != nil {
		return err
	}
	earlier, err := mergeAll(copies)
	if err != nil {
		return err
	}
	later, err := f.Copy.game() // with its variations in the notation that the others have
	if err != nil {
		return err
	}
	merged, corrections := merge(earlier, later)
	intake.known(id)
	intake.Changed++
	for _, c := range corrections {
		c.Game = id
		intake.Corrections = append(intake.Corrections, c)
	}
	entry := entryOf(merged)
	header, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	o := occasionOf(entry)
	// The digests go, since the copy may bring clocks or scores.
	_, err = f.tx.ExecContext(ctx,
		`UPDATE games SET play = ?2, day = ?3, open = ?4, header = ?5 WHERE id = ?1; DELETE FROM digests WHERE game = ?1`,
		id, playOf(merged), o.day, o.isOpen(), string(header))
	if err != nil {
		return err
	}
	return f.keepCopy(ctx, id)
}

func (f *filing) keepCopy(ctx context.Context, id int) error {
	_, err := f.tx.ExecContext(ctx, `INSERT INTO copies VALUES (?, ?, ?, ?)`, id, f.occasion.key(f.play), f.Encoding, f.PGN)
	return err
}
