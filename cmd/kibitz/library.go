package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/player/library"
)

func newLibraryCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:   "library",
		Short: "Keep your games, each once",
		Long: `The library keeps your games whole, and your practice history. It is one file in your
data folder, or at $KIBITZ_LIBRARY. Review, stats and puzzles read it with --library.`,
		Example: `  kibitz library sync lichess USER
  kibitz stats --library`,
	}, newLibraryAdd(), newLibrarySync(), newLibraryList(), newLibraryExport(), newLibraryRemove(), newLibraryMe())
}

// changing makes a command that changes the library.
func changing(open opener, run func(context.Context, *library.Library, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		l, err := openLibrary(cmd.Context(), open, true)
		if err != nil {
			return err
		}
		defer l.Close()
		return run(cmd.Context(), l, args)
	}
}

// An adding follows the games that go into the library.
type adding struct {
	library.Intake
	faults int
}

func (a *adding) fault(err error) {
	a.faults++
	complain(err)
}

// conclude says what was added, also after an error that ended the run.
func (a *adding) conclude(stopped error) error {
	if a.New+a.Known == 0 && stopped != nil {
		return stopped
	} else if a.New+a.Known == 0 && a.faults > 0 {
		return exitStatus(exitFailed)
	}
	say("%s", &a.Intake)
	for _, note := range a.Notes() {
		say("%s", note)
	}
	if stopped != nil {
		a.fault(stopped)
	}
	if a.faults > 0 {
		return exitStatus(exitIncomplete)
	}
	return nil
}

func newLibraryAdd() *cobra.Command {
	cmd := &cobra.Command{
		Use: "add [FILE...]", Short: "Keep the games of PGN files or links, or restore an export",
		Example: "  kibitz library add club.pgn --me 'Silva, Ana'",
	}
	own := cmd.Flags().StringArray("me", nil, "remember this `NAME` as your own (repeatable)")
	cmd.RunE = changing(library.Create, func(ctx context.Context, l *library.Library, args []string) error {
		inputs, err := openInputs(ctx, args, "")
		if err == nil && len(*own) > 0 {
			err = l.SetNames(ctx, *own, true)
		}
		var a adding
		for i := 0; err == nil && i < len(inputs); i++ {
			inFile := func(err error) { a.fault(fmt.Errorf("%s: %w", inputs[i].Name, err)) }
			err = l.AddAll(ctx, inputs[i], &a.Intake, inFile)
			if _, isUnread := errors.AsType[library.ReadError](err); isUnread {
				inFile(err)
				err = nil
			}
		}
		return a.conclude(err)
	})
	return cmd
}

func newLibrarySync() *cobra.Command {
	cmd := &cobra.Command{
		Use: "sync lichess|chesscom USER", Short: "Fetch those of your games that are new",
		Long: `Sync fetches the finished games of an account that the library lacks, newest first.
The name becomes yours if the library has none yet, or with --me. If a sync is cut off,
run it again: what has arrived is kept.`,
		Example: "  kibitz library sync chesscom USER --since 2025-01-01",
		Args:    cobra.ExactArgs(2), ValidArgs: []string{"lichess", "chesscom"},
	}
	var query library.SyncQuery
	cmd.Flags().BoolVar(&query.Again, "all", false, "ask again for the games that earlier syncs have covered")
	cmd.Flags().IntVar(&query.Max, "max", 0, "the most games to add this time (default all)")
	isOwn := cmd.Flags().Bool("me", false, "take the name for one of yours, also if the library has others")
	since := cmd.Flags().String("since", "", "only games from this `DATE` on (2025-01-31, in UTC), or of this age at most (7d)")
	cmd.PreRunE = func(_ *cobra.Command, args []string) (err error) {
		query.Site, query.User = siteNamed(args[0]), args[1]
		query.Since, err = selection.ParseDate("--since", *since)
		return errors.Join(err, query.Check())
	}
	cmd.RunE = changing(library.Create, func(ctx context.Context, l *library.Library, _ []string) error {
		var a adding
		notes, err := l.Sync(ctx, newSitesClient(), query, &a.Intake, a.fault)
		notifyAll(notes)
		if err == nil || a.New+a.Known > 0 {
			err = errors.Join(err, adopt(context.WithoutCancel(ctx), l, query.User, *isOwn))
		}
		return a.conclude(err)
	})
	return cmd
}

// adopt takes a name for the user's if they have said so, or have none yet.
func adopt(ctx context.Context, l *library.Library, name string, isOwn bool) error {
	names, err := l.Names(ctx)
	switch {
	case err != nil, slices.ContainsFunc(names, header.Player{Name: name}.IsNamed):
		return err
	case len(names) > 0 && !isOwn:
		notify(name + " is not one of your names: if it is you, say so with 'kibitz library me " + name + "'")
		return nil
	default:
		notify(name + " is now one of your names: 'kibitz library me' changes that")
		return l.SetNames(ctx, []string{name}, true)
	}
}

func newLibraryRemove() *cobra.Command {
	cmd := &cobra.Command{
		Use: "remove ID...", Short: "Take games out with their puzzles, by the ids that list shows", Args: cobra.MinimumNArgs(1),
		Example: "  kibitz library remove 12 13\n  kibitz library remove --puzzles 3kTq9ZxA",
	}
	arePuzzles := cmd.Flags().Bool("puzzles", false, "the ids are of puzzles, as practice shows them")
	cmd.RunE = changing(library.Open, func(ctx context.Context, l *library.Library, args []string) (err error) {
		noun := "puzzle"
		if *arePuzzles {
			err = l.SetRemoved(ctx, args, true)
		} else {
			noun, err = "game", removeGames(ctx, l, args)
		}
		if err == nil {
			say("%s removed", text.Count(len(args), noun))
		}
		return err
	})
	return cmd
}

func removeGames(ctx context.Context, l *library.Library, args []string) (err error) {
	ids := make([]int, len(args))
	for i, arg := range args {
		ids[i], err = strconv.Atoi(arg)
		if err != nil {
			return fmt.Errorf("%.20q is no id: 'kibitz library list' shows them", arg)
		}
	}
	_, err = l.Remove(ctx, ids)
	return err
}

func newLibraryMe() *cobra.Command {
	cmd := &cobra.Command{
		Use: "me [NAME...]", Short: "Show the names that are yours, or add some",
		Long:    "Stats and puzzles speak of the side that has one of these names, in any case.",
		Example: "  kibitz library me 'Silva, Ana'",
	}
	forget := cmd.Flags().Bool("forget", false, "take the names away instead")
	cmd.RunE = changing(library.Create, func(ctx context.Context, l *library.Library, args []string) error {
		if err := l.SetNames(ctx, args, !*forget); err != nil {
			return err
		}
		names, err := l.Names(ctx)
		if len(names) > 0 {
			fmt.Fprintln(stdout, text.PlainLines(strings.Join(names, "\n")))
		}
		return err
	})
	return cmd
}
