package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/author/compare"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/ruleset"
)

func newScoreCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score [FILE...]",
		Short: "Measure a rule set against the marks and accuracy tags in a PGN, or fit it to them",
		Long: `Score compares each label with the mark that the games already carry (!!, !, ?!, ?,
?? and $9 for a miss). It gives precision, recall and calls per 1,000 moves, a
confusion table and the disagreements. "Same family" counts a call as right if the
mark differs in degree only, such as ! for !!. Where games have the tags WhiteAccuracy
and BlackAccuracy, it gives the mean error of the rule set's accuracy.

With --fit it tunes the params that you name, and writes a rule file that sets them.
It seeks the highest mean F1 of the marks that the games use, less the mean error of
accuracy, both in points. The file's header has the figures before and after, and
those of cross-validation, in which each game is judged by values fitted without it.
Only the last say what to expect of other games. The games are kept in memory.`,
		Example: `  kibitz score annotated.pgn --rules kibitz --rules wintrchess
  kibitz score annotated.pgn --rules wintrchess --sweep criticalGap=0.05:0.3:0.05
  kibitz score reviewed.pgn --rules chesscom --fit accuracyDecay,goodLoss -o mine.yaml`,
	}
	p := newPipeline(cmd, shared, "text", "json")
	sweep := cmd.Flags().String("sweep", "", "score a range of values of one threshold: `param=from:to:step`")
	limit := cmd.Flags().Uint16("limit", 100, "the most disagreements to list; 0 for all")
	fitted := cmd.Flags().StringSlice("fit", nil, "tune these `PARAMS`, each a name or param=from:to:step, and write a rule file")
	folds := cmd.Flags().Uint16("folds", 5, "the parts into which --fit deals the games for cross-validation")
	cmd.MarkFlagsMutuallyExclusive("fit", "sweep")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("fit") {
			return runFit(cmd.Context(), p, args, *fitted, int(*folds))
		} else if cmd.Flags().Changed("folds") {
			return errors.New("--folds goes with --fit")
		}
		options, err := shared.options()
		if err != nil {
			return err
		}
		settings := make([]string, len(options.Rules))
		if *sweep != "" && len(options.Rules) > 1 {
			return errors.New("--sweep takes one --rules")
		} else if *sweep != "" {
			settings, options.Rules, err = ruleset.Sweep(options.Rules[0], *sweep)
			if err != nil {
				return err
			}
		}
		cards := make([]*compare.Scorecard, len(options.Rules))
		for i, set := range options.Rules {
			cards[i] = compare.NewScorecard(set, settings[i], int(*limit))
		}
		return p.run(cmd.Context(), args, options, func(out *output) (report.Report, error) {
			return compare.ReportScores(out, out.style, p.format == "json", cards), nil
		})
	}
	return cmd
}
