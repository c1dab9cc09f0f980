package library

import (
	"cmp"
	"context"
	"encoding/json"
	"io"

	"github.com/kibitz/kibitz/internal/base/lists"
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

// An exported is a line of an export. It has one of names, a game with its texts, and a puzzle.
type exported struct {
	Format int          `json:"format"`
	Names  []string     `json:"names,omitempty"`
	Game   *Entry       `json:"game,omitempty"`
	PGN    []string     `json:"pgn,omitempty"`
	Puzzle *puzzle.Card `json:"puzzle,omitempty"`
}

// Export writes the user's names, some games and all puzzles, as lines of JSON.
func (l *Library) Export(ctx context.Context, w io.Writer, games []Entry) error {
	names, err := l.Names(ctx)
	cards, failure := l.Cards(ctx)
	out := json.NewEncoder(w)
	if err = cmp.Or(err, failure); err == nil {
		err = out.Encode(exported{Format: record.Format, Names: names})
	}
	for i := 0; err == nil && i < len(games); i++ {
		copies, err := copiesOf(ctx, l.db, games[i].ID)
		if err != nil {
			return l.fault(err)
		}
		texts := lists.Map(copies, func(c Copy) string { return c.PGN })
		if err := out.Encode(exported{Format: record.Format, Game: &games[i], PGN: texts}); err != nil {
			return err
		}
	}
	for i := 0; err == nil && i < len(cards); i++ {
		err = out.Encode(exported{Format: record.Format, Puzzle: &cards[i]})
	}
	return err
}
