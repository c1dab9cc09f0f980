package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/suite"
)

// A tester is one run of the test command.
type tester struct {
	*sharedFlags
	update, cover, verbose bool
}

func newTestCommand(shared *sharedFlags) *cobra.Command {
	t := &tester{sharedFlags: shared}
	cmd := &cobra.Command{
		Use:   "test [DIR]",
		Short: "Check rule sets on a gallery of positions",
		Long: `Test judges a gallery from its recorded evidence, with no chess engine, and exits
with 1 if a verdict has moved.

On the built-in gallery it checks every built-in rule set. Given a rule file or
--set, it shows what moved against the built-in set behind it. In a DIR of your
own it compares with the verdicts that you last accepted with --update.

With --engine it searches again, and reports where the verdicts drift.`,
		Example: `  kibitz test
  kibitz test --rules wintrchess --set criticalGap=0.3
  kibitz test add gallery games.pgn --move 17b
  kibitz test gallery --rules club.yaml --update
  kibitz test --rules club.yaml --cover
  kibitz test --rules lobbychess --engine stockfish`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := suite.Open(cmp.Or(args...))
			if err != nil {
				return err
			}
			s.Update, s.Inspecting, s.Depth = t.update, t.cover, t.depth
			if cmd.Flags().Changed("engine") {
				reviewer := shared.reviewer()
				defer reviewer.Close()
				if _, s.Live, err = reviewer.Evidence(cmd.Context()); err != nil {
					return err
				}
			}
			return t.run(cmd.Context(), s)
		},
	}
	cmd.Flags().BoolVar(&t.update, "update", false, "accept the current verdicts as golden")
	cmd.Flags().BoolVar(&t.cover, "cover", false, "list the conditions that no fixture makes both true and false")
	cmd.Flags().BoolVarP(&t.verbose, "verbose", "v", false, "give the reason for each known disagreement with a source")
	cmd.AddCommand(newTestAdd(shared), newTestRecord(shared))
	return cmd
}

func (t *tester) run(ctx context.Context, s *suite.Suite) error {
	if len(t.rules)+len(t.settings) == 0 {
		t.rules = s.RuleSets()
	}
	sets, err := t.loadRules()
	if err != nil {
		return err
	}
	failed := false
	for i, set := range sets {
		result, err := s.Check(ctx, set, len(t.settings) > 0 || !ruleset.IsBuiltin(t.ruleNames()[i]))
		if err == nil {
			err = report.Suite(stdout, terminalStyle(), result, t.verbose)
		}
		if err == nil && t.cover {
			err = report.Coverage(stdout, result.Run)
		}
		if err != nil {
			return err
		}
		failed = failed || result.Failed()
	}
	if failed {
		return exitStatus(exitIncomplete)
	}
	return nil
}
