package library

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"slices"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/sqlfile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
)

// WritePGN writes some games, each in the encoding that it came in: as one text, or else every copy.
func (l *Library) WritePGN(ctx context.Context, w io.Writer, games []Entry, everyCopy bool) error {
	for _, game := range games {
		copies, err := copiesOf(ctx, l.db, game.ID)
		if err = l.fault(err); err == nil && !everyCopy && len(copies) > 1 {
			copies = make([]Copy, 1)
			copies[0], err = l.Text(ctx, game.ID)
		}
		for i := 0; err == nil && i < len(copies); i++ {
			_, err = w.Write(copies[i].Encoding.Encode(copies[i].PGN))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// An exported is a line of an export. It has one of names, a game with its texts, a puzzle, and a removed game.
type exported struct {
	Format int      `json:"format"`
	Names  []string `json:"names,omitempty"`
	Game   *Entry   `json:"game,omitempty"`
	PGN    []string `json:"pgn,omitempty"`
	// Encodings are those that the texts came in. They are left out if all are UTF-8.
	Encodings []text.Encoding `json:"encodings,omitempty"`
	Puzzle    *puzzle.Card    `json:"puzzle,omitempty"`
	// Removed is a game that a sync leaves out, and Play its moves.
	Removed *Entry `json:"removed,omitempty"`
	Play    []byte `json:"play,omitempty"`
}

// Export writes the user's names, some games, all puzzles and what is known of removed games, as lines of JSON.
func (l *Library) Export(ctx context.Context, w io.Writer, games []Entry) error {
	names, noNames := namesIn(ctx, l.db)
	cards, noCards := cardsIn(ctx, l.db, `TRUE`)
	removed, err := collect(ctx, l.db, func(rows *sql.Rows) (exported, error) {
		line := exported{Format: record.Format}
		entry, err := scanEntry(rows, &line.Play)
		line.Removed = &entry
		return line, err
	}, `SELECT id, header, play FROM games WHERE removed ORDER BY id`)
	if err = cmp.Or(noNames, noCards, err); err != nil {
		return l.fault(err)
	}
	out := json.NewEncoder(w)
	if err = out.Encode(exported{Format: record.Format, Names: names}); err == nil {
		err = export(ctx, l.db, out, games, cards)
	}
	for i := 0; err == nil && i < len(removed); i++ {
		err = out.Encode(removed[i])
	}
	return err
}

func export(ctx context.Context, db sqlfile.Querier, out *json.Encoder, games []Entry, cards []puzzle.Card) (err error) {
	for i := range games {
		copies, err := copiesOf(ctx, db, games[i].ID)
		if err != nil {
			return err
		}
		line := exported{Format: record.Format, Game: &games[i], PGN: lists.Map(copies, func(c Copy) string { return c.PGN })}
		if slices.ContainsFunc(copies, func(c Copy) bool { return c.Encoding != "" }) {
			line.Encodings = lists.Map(copies, func(c Copy) text.Encoding { return c.Encoding })
		}
		if err := out.Encode(line); err != nil {
			return err
		}
	}
	for i := 0; err == nil && i < len(cards); i++ {
		err = out.Encode(exported{Format: record.Format, Puzzle: &cards[i]})
	}
	return err
}
