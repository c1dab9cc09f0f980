package library

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"strings"

	"github.com/kibitz/kibitz/internal/puzzle"
)

// WriteCopies writes every text of some games, as PGN.
func (l *Library) WriteCopies(ctx context.Context, w io.Writer, games []Entry) error {
	for _, game := range games {
		copies, err := l.Copies(ctx, game.ID)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(w, strings.Join(copies, "")); err != nil {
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
		err = out.Encode(exported{Format: Format, Names: names})
	}
	for i := 0; err == nil && i < len(games); i++ {
		line := exported{Format: Format, Game: &games[i]}
		if line.PGN, err = l.Copies(ctx, games[i].ID); err == nil {
			err = out.Encode(line)
		}
	}
	for i := 0; err == nil && i < len(cards); i++ {
		err = out.Encode(exported{Format: Format, Puzzle: &cards[i]})
	}
	return err
}
