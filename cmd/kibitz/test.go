package main

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// A tester is one run of the test command.
type tester struct {
	*sharedFlags
	update, cover, mutate, margins, strict, suggest, verbose bool
	format                                                   string
}

var testFormats = []string{"text", "json", "junit"}

func newTestCommand(shared *sharedFlags) *cobra.Command {
	t := &tester{sharedFlags: shared}
	cmd := &cobra.Command{
		Use:   "test [DIR]",
		Short: "Check rule sets on a gallery of positions",
		Long: `Test judges a gallery from its recorded evidence, with no chess engine, and exits
with 1 if a label, cause, reason or figure has moved, or an expectation is not met.

On the built-in gallery it checks every built-in rule set. Given a rule file or
--set, it shows what moved against the built-in set behind it. In a DIR of your
own it compares with the verdicts that you last accepted with --update.

--cover and --mutate show what the gallery would not notice, and "test find" looks
for positions that would. --margins shows how far each param can be turned, and
--suggest which setting would meet every expectation.

With --engine it searches again, and reports where the verdicts drift.`,
		Example: `  kibitz test
  kibitz test --rules wintrchess --set criticalGap=0.3
  kibitz test add gallery games.pgn --move 17b
  kibitz test gallery --rules club.yaml --update
  kibitz test --rules club.yaml --cover --mutate
  kibitz test --rules kibitz --margins
  kibitz test gallery --rules club.yaml --strict --format junit > report.xml
  kibitz test --rules lobbychess --engine stockfish`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := report.CheckFormat(t.format, testFormats...); err != nil {
				return err
			}
			s, err := suite.Open(cmp.Or(args...))
			if err != nil {
				return err
			}
			s.Update, s.Depth, s.Cover, s.Mutate, s.Margins, s.Strict = t.update, t.depth, t.cover, t.mutate, t.margins, t.strict
			s.Suggest = t.suggest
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
	cmd.Flags().BoolVar(&t.mutate, "mutate", false,
		"change each threshold and clause in turn, and list the changes that no fixture notices")
	cmd.Flags().BoolVar(&t.margins, "margins", false, "give each param's range over which no label or cause moves")
	cmd.Flags().BoolVar(&t.suggest, "suggest", false, "find the smallest change of params that meets every expectation")
	cmd.Flags().BoolVar(&t.strict, "strict", false, "exit with 1 if --cover or --mutate lists anything (default --cover)")
	cmd.Flags().StringVar(&t.format, "format", "text", text.List(testFormats, "or"))
	cmd.Flags().BoolVarP(&t.verbose, "verbose", "v", false,
		"give every reason and figure that moved, and the reason for each known disagreement with a source")
	completeWith(cmd, "format", testFormats...)
	cmd.AddCommand(newTestAdd(shared), newTestFind(shared), newTestRecord(shared))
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
	if err := s.CheckNames(sets); err != nil {
		return err
	}
	results := make([]suite.Result, len(sets))
	for i, set := range sets {
		results[i], err = s.Check(ctx, set, len(t.settings) > 0 || !ruleset.IsBuiltin(t.ruleNames()[i]))
		if err != nil {
			return err
		}
		if err := t.write(results[:i+1], i+1 == len(sets)); err != nil {
			return err
		}
	}
	failed := slices.DeleteFunc(results, func(r suite.Result) bool { return !r.Failed() })
	if len(failed) == 0 {
		return nil
	}
	if len(sets) > 1 && t.format == "text" {
		say("FAIL: %s", strings.Join(lists.Map(failed, func(r suite.Result) string { return r.Run.Rules.Name() }), ", "))
	}
	return exitStatus(exitIncomplete)
}

// write reports the latest result, in a format that need not wait for the last.
func (t *tester) write(results []suite.Result, isLast bool) error {
	switch latest := results[len(results)-1]; {
	case t.format == "text":
		return suite.WriteText(stdout, terminalStyle(), latest, t.verbose)
	case t.format == "json":
		return suite.WriteJSON(stdout, latest)
	case isLast:
		return suite.WriteJUnit(stdout, results)
	default:
		return nil
	}
}
