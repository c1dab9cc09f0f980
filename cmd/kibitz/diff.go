package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/author/compare"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/ruleset"
)

func newDiffCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff [FILE...] --rules A --rules B",
		Short: "List the moves on which rule sets disagree",
		Long: `Diff judges games by two or more rule sets, from one analysis. It lists each move
whose grade, badge or causes differ, with the condition that splits them. Between rule
sets that extend the same built-in one, motifs and reasons count too. Given one rule
set and --set, it compares the set with and without the settings.`,
		Example: `  kibitz diff games.pgn --rules wintrchess --rules lobbychess --marks
  kibitz diff games.pgn --rules wintrchess --set criticalGap=0.2`,
	}
	p := newPipeline(cmd, shared, "text", "json")
	marksOnly := cmd.Flags().Bool("marks", false, "only moves whose marks (!!, !, ?!, ?, ??) differ")
	reasons := cmd.Flags().Bool("reasons", false, "whether motifs and reasons count (default between rule sets of one family)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := shared.options()
		if err != nil {
			return err
		}
		names := shared.ruleNames()
		if len(names) == 1 {
			if len(shared.settings) == 0 {
				return errors.New("diff needs two --rules, or a --set to compare with")
			}
			unchanged, err := ruleset.Loader.Load(names[0])
			if err != nil {
				return err
			}
			options.Rules = slices.Insert(options.Rules, 0, unchanged)
			names = []string{names[0], strings.Join(shared.settings, " ")}
		}
		diff := compare.NewDiff(names, options.Rules)
		options.Trace, diff.MarksOnly = true, *marksOnly
		if cmd.Flags().Changed("reasons") {
			diff.Reasons = *reasons
		}
		return p.run(cmd.Context(), args, options, func(out *output) (report.Report, error) {
			return compare.ReportDiff(out, out.style, p.format == "json", diff), nil
		})
	}
	return cmd
}
