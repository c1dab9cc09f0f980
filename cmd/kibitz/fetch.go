package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/game/sites"
)

func newSitesClient() *sites.Client {
	client := sites.New(currentVersion())
	client.Notify = notify
	return client
}

func siteNamed(name string) string {
	return strings.ReplaceAll(strings.ToLower(name), "chess.com", "chesscom")
}

func newFetchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fetch lichess|chesscom USER",
		Short: "Download a player's games as PGN",
		Long: `Fetch writes a player's games, newest first: standard chess and Chess960, and no
other variant. A Lichess token in LICHESS_TOKEN is optional, and makes the download
faster.`,
		Example: `  kibitz fetch lichess DrNykterstein --max 5 | kibitz review
  kibitz fetch chesscom hikaru --speed rapid,daily --since 2025-01-01 --max 0 -o games.pgn`,
		Args: cobra.ExactArgs(2), ValidArgs: []string{"lichess", "chesscom"},
	}
	most := cmd.Flags().Int("max", sites.DefaultMax, "the most games to fetch; 0 for all")
	since := cmd.Flags().String("since", "", "only games from this `DATE` on (2025-01-31, in UTC), or of this age at most (7d)")
	speeds := cmd.Flags().StringSlice("speed", nil, "only games of these `SPEEDS`: "+strings.Join(sites.Speeds(), ", ")+" (default all)")
	path := cmd.Flags().StringP("output", "o", "", "write to `FILE`, which is replaced only when the download is whole")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		query := sites.Query{Site: siteNamed(args[0]), User: args[1], Max: *most, Speeds: *speeds}
		query.Since, err = selection.ParseDate("--since", *since)
		if err != nil {
			return err
		}
		out, err := openOutput(*path, "pgn")
		if err != nil {
			return err
		}
		defer out.discard()
		stream := &flushing{out: out}
		notes, err := newSitesClient().Fetch(cmd.Context(), stream, query)
		notifyAll(notes)
		switch {
		case err == nil && !stream.wrote:
			notify("no games found for " + query.User)
			return nil
		case err == nil:
			return out.commit()
		case !stream.wrote || isClosedPipe(err):
			return err
		default:
			complain(errors.Join(err, out.commitPartial()))
			return exitStatus(exitIncomplete)
		}
	}
	return cmd
}

// flushing passes games on as they arrive, so that a review can start on the first.
type flushing struct {
	out   *output
	wrote bool
}

func (f *flushing) Write(p []byte) (int, error) {
	f.wrote = f.wrote || len(p) > 0
	n, _ := f.out.Write(p) // an error shows on Flush
	return n, f.out.Flush()
}
