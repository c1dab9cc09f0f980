package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/player/library"
)

// A shelf is the library, as a command reads it in place of files.
type shelf struct {
	isWanted bool
	*library.Library
	// games are those that the filter picks, and due those of them that are to be reviewed.
	games, due []library.Entry
}

// An opener is [library.Open], or the like.
type opener func(ctx context.Context, path string) (*library.Library, error)

// openLibrary opens the user's library. One that may be changed is checked for damage first.
func openLibrary(ctx context.Context, open opener, toChange bool) (*library.Library, error) {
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
		s.Library, err = openLibrary(cmd.Context(), library.Open, false)
		if err != nil {
			return err
		}
		defer s.Close()
		s.games, err = s.Pick(cmd.Context(), &p.filter)
		if err != nil {
			return err
		} else if len(s.games) == 0 && !p.IsSet() {
			return errors.New("the library has no games")
		}
		s.due = s.games
		return run(cmd.Context(), args)
	}
}

// moves is how many verdicts some rule sets will give, or -1 where that is not known.
func (s *shelf) moves(ruleSets int) int {
	plies := library.Plies(s.due)
	if plies == 0 {
		return -1
	}
	return plies * ruleSets
}

// checkNames refuses to speak of the user's own games where none has their name.
func (p *pipeline) checkNames() error {
	isPlayed := func(e library.Entry) bool { return len(p.filter.Sides(e.Tags)) > 0 }
	if len(p.shelf.games) == 0 || slices.ContainsFunc(p.shelf.games, isPlayed) {
		return nil
	}
	return fmt.Errorf("none of these games is by %s: 'kibitz library list' shows their players, and 'kibitz library me NAME' adds a "+
		"name of yours",
		text.List(p.filter.Names, "or"))
}

// onDigests judges the games that have no digest yet, and then has a report written from the digests.
func (p *pipeline) onDigests(
	ctx context.Context, options kibitz.Options, write func(context.Context, *output, library.Judge) error,
) (err error) {
	options.Live = p.live
	reviewer := p.reviewer()
	s, judge := &p.shelf, library.JudgeOf(ctx, reviewer, options)
	reviewer.Close()
	if p.takesUnjudged && options.NoEngine {
		judge = judge.AtAnyEffort()
	}
	s.due, err = s.Unjudged(ctx, judge, s.games)
	if err == nil && len(s.due) > 0 {
		err = s.Check(ctx)
	}
	if err != nil {
		return err
	}
	keeping := context.WithoutCancel(ctx) // an interrupt loses no finished game
	return p.run(ctx, nil, options, func(out *output) (report.Report, error) {
		return report.Funcs{
			OnGame: func(g *kibitz.Record) error {
				if len(g.Reviews) == 0 {
					return nil
				}
				return s.KeepDigests(keeping, judge, &g.Game)
			},
			OnFinish: func() error { return write(keeping, out, judge) },
		}, nil
	})
}
