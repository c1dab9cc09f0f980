package main

import (
	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/stats"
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
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := report.CheckRuleSets(p.format, len(shared.rules)); err != nil {
			return err
		}
		options, err := shared.options()
		if err != nil {
			return err
		}
		p.showsGaps = p.format == "text"
		options.Explainable = report.NeedsTrace(p.format)
		return p.run(cmd.Context(), args, options, func(out *output) (report.Report, error) {
			return report.New(out, p.format, out.style)
		})
	}
	return cmd
}

func newStatsCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats [FILE...]",
		Short: "Sum up many games for each player",
		Long: `Stats gives each player's accuracy and label rates, in all and by phase, opening
and clock time. As CSV it gives a row a move, for sums of your own.`,
		Example: `  kibitz stats club.pgn.zst --effort quick
  kibitz stats games.pgn --player carlsen --format json`,
	}
	p := newPipeline(cmd, shared, "text", "json", "csv")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := shared.soleOptions("stats")
		if err != nil {
			return err
		}
		return p.run(cmd.Context(), args, options, func(out *output) (report.Report, error) {
			if p.format == "csv" {
				return report.New(out, p.format, out.style)
			}
			return report.NewStats(out, out.style, p.format == "json", stats.NewPlayers(0, p.HasPlayer)), nil
		})
	}
	return cmd
}
