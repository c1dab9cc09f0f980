package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/player/retry"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

func newReviewCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [FILE...]",
		Short: "Grade every move of every game",
		Long: `Review grades each move, awards badges and says why, and gives each player's accuracy.

A FILE is PGN, plain or compressed (.gz, .bz2, .zst), or a link to a game, a study
or a broadcast round of Lichess. One named .json or .jsonl holds games with their lines.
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
	var retries retrying
	cmd.Flags().StringVar(&retries.when, "retry", "auto",
		"search for the answers of an HTML report's retry: `WHEN` is always, never, or auto for the games that are searched anyway")
	completeWith(cmd, "retry", retryChoices...)
	p.withLibrary(cmd, func(ctx context.Context, args []string) error {
		if err := report.CheckRuleSets(p.format, len(shared.rules)); err != nil {
			return err
		}
		if !slices.Contains(retryChoices, retries.when) {
			return fmt.Errorf("unknown --retry %.20q (expected %s)", retries.when, text.List(retryChoices, "or"))
		}
		options, err := shared.options()
		if err != nil {
			return err
		}
		p.showsGaps = p.format == "text"
		options.Explainable = report.NeedsTrace(p.format)
		if p.format == "html" && retries.when != "never" {
			p.complete = retries.prepare
			defer retries.conclude()
		}
		return p.run(ctx, args, options, func(out *output) (report.Report, error) {
			return report.New(out, p.format, out.style)
		})
	})
	return cmd
}

var retryChoices = []string{"auto", "always", "never"}

// A retrying prepares the errors of an HTML report to be tried again.
type retrying struct {
	when       string
	unprepared int // games
}

func (r *retrying) prepare(ctx context.Context, reviewer *kibitz.Reviewer, game *kibitz.Game, written *record.Game) {
	if r.when == "auto" && game.Nodes == 0 { // it came from the cache, and its report should be as quick
		ctx = analysis.FromCache(ctx)
	}
	switch err := retry.Prepare(ctx, reviewer, game, written); {
	case errors.Is(err, engine.ErrUnknown):
		r.unprepared++
	case err != nil && !errors.Is(err, context.Canceled):
		complain(fmt.Errorf("warning: in game %d, Retry may know only the first choice: %w", game.Index, err))
	}
}

func (r *retrying) conclude() {
	if r.unprepared > 0 {
		notify(fmt.Sprintf("for %s from the cache, Retry may know only the first choice: --retry always searches for the other good moves",
			text.Count(r.unprepared, "game")))
	}
}
