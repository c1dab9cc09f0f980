package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/library"
	"github.com/kibitz/kibitz/internal/outfile"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/selection"
)

// reading makes a command that reads the games which its flags pick.
func reading(cmd *cobra.Command, run func(context.Context, *library.Library, []library.Entry) error) *cobra.Command {
	var chosen selection.Selection
	addFilterFlags(cmd, &chosen)
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := chosen.Filter()
		if err != nil {
			return err
		}
		l, err := openLibrary(cmd.Context(), library.Open, false)
		if err != nil {
			return err
		}
		defer l.Close()
		games, err := l.Pick(cmd.Context(), &filter)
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
	return reading(cmd, func(_ context.Context, _ *library.Library, games []library.Entry) error {
		asJSON, err := format()
		if err != nil {
			return err
		}
		out, err := openOutput("", map[bool]string{false: "text", true: "json"}[asJSON])
		if err != nil {
			return err
		}
		return errors.Join(report.Entries(out, out.style, asJSON, games), out.commit())
	})
}

func newLibraryExport() *cobra.Command {
	cmd := &cobra.Command{
		Use: "export", Short: "Give the games back as PGN, or everything as JSON",
		Long: `Export writes each game as it was added. Of a game that came in several texts it writes
the longest, and with --copies all of them. As JSON it gives a line for your names,
one for each game with all its texts, and one for each puzzle with its history.`,
		Example: "  kibitz library export -o games.pgn",
	}
	path := cmd.Flags().StringP("output", "o", "", "write to `FILE`, which is replaced only when the result is whole")
	format := cmd.Flags().String("format", "pgn", "pgn or json")
	everyCopy := cmd.Flags().Bool("copies", false, "write every text of each game")
	completeWith(cmd, "format", "pgn", "json")
	return reading(cmd, func(ctx context.Context, l *library.Library, games []library.Entry) error {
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
		switch {
		case *format == "json":
			err = l.Export(ctx, out, games)
		case *everyCopy:
			err = l.WriteCopies(ctx, out, games)
		default:
			_, err = io.Copy(out, l.Reader(ctx, games))
		}
		if err != nil {
			return err
		}
		return out.commit()
	})
}
