package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/report"
)

func newReviewCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [FILE...]",
		Short: "Grade every move of every game",
		Long: `Review grades each move, awards badges and says why, and gives each player's accuracy.

A FILE is PGN, plain or compressed (.gz, .bz2, .zst), or a link to a game, a study
or a broadcast round of Lichess.
With no FILE, or -, it reads standard input. A damaged game is reported and
skipped, and the others go on.`,
		Example: `  kibitz review games.pgn
  kibitz review games.pgn -o report.html --rules kibitz --rules lichess
  kibitz review games.pgn --format pgn -o annotated.pgn
  kibitz review games.pgn --rules wintrchess --set criticalGap=0.15
  kibitz review export.pgn --no-engine --rules lichess --format json
  kibitz review https://lichess.org/q7ZvsdUF`,
	}
	p := newPipeline(cmd, shared, report.Formats...)
	p.withLibrary(cmd, func(ctx context.Context, args []string) error {
		if err := report.CheckRuleSets(p.format, len(shared.rules)); err != nil {
			return err
		}
		options, err := shared.options()
		if err != nil {
			return err
		}
		p.showsGaps = p.format == "text"
		options.Explainable = report.NeedsTrace(p.format)
		p.preparesRetry = p.format == "html"
		return p.run(ctx, args, options, func(out *output) (report.Report, error) {
			return report.New(out, p.format, out.style)
		})
	})
	return cmd
}
