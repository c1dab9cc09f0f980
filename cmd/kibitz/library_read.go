package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/player/library"
)

// reading makes a command that reads the games which its flags pick.
func reading(cmd *cobra.Command, open opener, run func(context.Context, *library.Library, []library.Entry) error) *cobra.Command {
	var chosen selection.Selection
	addFilterFlags(cmd, &chosen)
	fen := cmd.Flags().String("fen", "", "only games that reached the position with this `FEN`, by whichever way")
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := chosen.Filter()
		if err != nil {
			return err
		}
		l, err := openLibrary(cmd.Context(), open, false)
		if err != nil {
			return err
		}
		defer l.Close()
		games, err := l.Pick(cmd.Context(), &filter)
		if err == nil && *fen != "" {
			games, err = l.Reaching(cmd.Context(), games, *fen)
		}
		if err != nil {
			return err
		}
		notifyAll(filter.Notes())
		return run(cmd.Context(), l, games)
	}
	return cmd
}

func newLibraryList() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the games, with their ids", Example: "  kibitz library list --color black --since 30d"}
	format := textOrJSON(cmd)
	return reading(cmd, library.Open, func(_ context.Context, _ *library.Library, games []library.Entry) error {
		asJSON, err := format()
		if err != nil {
			return err
		}
		out, err := openOutput("", map[bool]string{false: "text", true: "json"}[asJSON])
		if err != nil {
			return err
		}
		return errors.Join(library.WriteList(out, out.style, asJSON, games), out.commit())
	})
}

func newLibraryExport() *cobra.Command {
	cmd := &cobra.Command{
		Use: "export", Short: "Give the games back as PGN, or everything as JSON",
		Long: `Export writes each game as it was added. A game that came in several texts has what all
of them know, and --copies writes each text instead. As JSON it gives a line for your
names, one for each game with all its texts, and one for each puzzle with its history,
and 'kibitz library add' restores all that.

Of a damaged library it gives all that can be read, and names the rest.`,
		Example: "  kibitz library export -o games.pgn",
	}
	path := cmd.Flags().StringP("output", "o", "", "write to `FILE`, which is replaced only when the result is whole")
	format := cmd.Flags().String("format", "pgn", "pgn or json")
	everyCopy := cmd.Flags().Bool("copies", false, "write every text of each game")
	completeWith(cmd, "format", "pgn", "json")
	var lost []string
	open := func(ctx context.Context, path string) (l *library.Library, err error) {
		l, err = library.Open(ctx, path)
		if err == nil {
			if err = l.Check(ctx); err != nil {
				l.Close()
			}
		}
		if errors.Is(err, library.ErrDamaged) {
			l, lost, err = library.Salvage(ctx, path)
			if err == nil && len(lost) == 0 {
				notify("the library " + path + " is damaged, but all of its games can be read")
			}
		}
		return l, err
	}
	return reading(cmd, open, func(ctx context.Context, l *library.Library, games []library.Entry) error {
		if err := report.CheckFormat(*format, "pgn", "json"); err != nil {
			return err
		} else if outfile.Same(*path, l.Path) {
			return fmt.Errorf("-o %s is the library, and is left as it is", *path)
		}
		out, err := openOutput(*path, *format)
		if err != nil {
			return err
		}
		defer out.discard()
		if *format == "json" {
			err = l.Export(ctx, out, games)
		} else {
			err = l.WritePGN(ctx, out, games, *everyCopy)
		}
		if err != nil {
			return err
		} else if len(lost) == 0 {
			return out.commit()
		}
		for _, part := range lost {
			complain(fmt.Errorf("the library %s is damaged: %s cannot be read", l.Path, part))
		}
		return cmp.Or[error](out.commitPartial(), exitStatus(exitIncomplete))
	})
}
