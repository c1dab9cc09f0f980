package library

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/game/selection"
)

// Pick lists the games that a filter picks, to which it gives the user's own names.
func (l *Library) Pick(ctx context.Context, filter *selection.Filter) (_ []Entry, err error) {
	filter.Names, err = l.Names(ctx)
	if err != nil {
		return nil, err
	}
	games, err := l.List(ctx)
	for _, game := range games {
		filter.Meet(game.heading())
	}
	return slices.DeleteFunc(games, func(e Entry) bool { return !filter.Has(e.heading()) }), err
}

func (e Entry) heading() selection.Heading {
	return selection.Heading{Index: e.ID, Tags: e.Tags, Control: e.Control}
}

// without leaves those of some games whose ids a query does not give. It gives them in order.
func (l *Library) without(ctx context.Context, games []Entry, query string, args ...any) ([]Entry, error) {
	ids, err := collect(ctx, l.db, column[int], query, args...)
	return slices.DeleteFunc(slices.Clone(games), func(e Entry) bool {
		_, found := slices.BinarySearch(ids, e.ID)
		return found
	}), l.fault(err)
}

// Inputs has an input for each of some games, to be reviewed. A game's index is its id.
func (l *Library) Inputs(ctx context.Context, games []Entry) []kibitz.Input {
	inputs := make([]kibitz.Input, len(games))
	for i, game := range games {
		inputs[i] = kibitz.Input{
			Name: fmt.Sprint("the library's game ", game.ID), Index: game.ID,
			Reader: &gameReader{text: func() (Copy, error) { return l.Text(ctx, game.ID) }},
		}
	}
	return inputs
}

// A gameReader takes its game when that is due, so that no lock is held in between.
type gameReader struct {
	text func() (Copy, error)
	rest *strings.Reader
}

func (r *gameReader) Read(p []byte) (int, error) {
	if r.rest == nil {
		c, err := r.text()
		if err != nil {
			return 0, err
		}
		r.rest = strings.NewReader(c.PGN)
	}
	return r.rest.Read(p)
}

// Plies counts those of some games.
func Plies(games []Entry) (plies int) {
	for _, game := range games {
		plies += game.Plies
	}
	return plies
}
