package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/library"
	"github.com/kibitz/kibitz/internal/selection"
)

// A shelf is the library, as a command reads it in place of files.
type shelf struct {
	isWanted bool
	*library.Library
	// games are those that the filter picks, and due those of them that are to be reviewed.
	games, due []library.Entry
}

// openLibrary opens the user's library. One that may be changed is checked for damage first.
func openLibrary(ctx context.Context, open func(context.Context, string) (*library.Library, error), toChange bool) (*library.Library, error) {
	path, err := library.DefaultPath()
	if err != nil {
		return nil, err
	}
	l, err := open(ctx, path)
	if err == nil && toChange {
		if err = l.Check(ctx); err != nil {
			l.Close()
		}
	}
	return l, err
}

// pick lists the games that a filter picks, to which it gives the user's own names.
func pick(ctx context.Context, l *library.Library, filter *selection.Filter) (_ []library.Entry, err error) {
	if filter.Names, err = l.Names(ctx); err != nil {
		return nil, err
	}
	return l.List(ctx, filter.Has)
}

// withLibrary gives a command the flag --library. The shelf is open while the command runs.
func (p *pipeline) withLibrary(cmd *cobra.Command, run func(ctx context.Context, args []string) error) {
	s := &p.shelf
	cmd.Flags().BoolVar(&s.isWanted, "library", false, "read the library in place of files; --games then goes by id")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if !s.isWanted {
			return run(cmd.Context(), args)
		} else if len(args) > 0 {
			return errors.New("--library takes the place of files, so name none")
		}
		if s.Library, err = openLibrary(cmd.Context(), library.Open, false); err != nil {
			return err
		}
		defer s.Close()
		if s.games, err = pick(cmd.Context(), s.Library, &p.filter); err != nil {
			return err
		} else if len(s.games) == 0 && !p.IsSet() {
			return errors.New("the library has no games")
		}
		s.due = s.games
		return run(cmd.Context(), args)
	}
}

func (s *shelf) inputs(ctx context.Context) []kibitz.Input {
	inputs := make([]kibitz.Input, len(s.due))
	for i, game := range s.due {
		inputs[i] = kibitz.Input{Name: fmt.Sprint("the library's game ", game.ID), Reader: s.Reader(ctx, s.due[i:i+1])}
	}
	return inputs
}

// moves is how many verdicts some rule sets will give, or -1 where that is not known.
func (s *shelf) moves(ruleSets int) int {
	plies := 0
	for _, game := range s.due {
		plies += game.Plies
	}
	if plies == 0 {
		return -1
	}
	return plies * ruleSets
}
