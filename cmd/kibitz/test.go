package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/outfile"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/text"
)

// A tester is one run of the test command.
type tester struct {
	*sharedFlags
	dir                    string // "" for the built-in gallery
	update, cover, verbose bool
	gallery                *golden.Gallery
	live                   engine.Evidence // set by --engine
	failed                 bool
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
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) > 0 {
				t.dir = args[0]
			}
			if t.gallery, err = openGallery(t.dir); err != nil {
				return err
			}
			if cmd.Flags().Changed("engine") {
				reviewer := shared.reviewer()
				defer reviewer.Close()
				if _, t.live, err = reviewer.Evidence(cmd.Context()); err != nil {
					return err
				}
			}
			return t.run(cmd.Context())
		},
	}
	cmd.Flags().BoolVar(&t.update, "update", false, "accept the current verdicts as golden")
	cmd.Flags().BoolVar(&t.cover, "cover", false, "list the conditions that no fixture makes both true and false")
	cmd.Flags().BoolVarP(&t.verbose, "verbose", "v", false, "give the reason for each known disagreement with a source")
	cmd.AddCommand(newTestAdd(shared), newTestRecord(shared))
	return cmd
}

func openGallery(dir string) (*golden.Gallery, error) {
	if dir == "" {
		return golden.Builtin()
	}
	if _, err := os.Stat(dir); err != nil {
		return nil, err
	}
	gallery, err := golden.Open(os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return gallery, nil
}

func (t *tester) run(ctx context.Context) error {
	if len(t.rules)+len(t.settings) == 0 {
		t.rules = slices.DeleteFunc(loader.Names(), func(name string) bool {
			accepted, err := t.gallery.Accepted(name)
			return t.dir != "" && err == nil && len(accepted) == 0
		})
	}
	sets, err := t.loadRules()
	if err != nil {
		return err
	}
	for i, set := range sets {
		run, err := t.gallery.Run(ctx, set)
		if err != nil {
			return err
		}
		switch tweaked := len(t.settings) > 0 || !slices.Contains(loader.Names(), t.ruleNames()[i]); {
		case t.live != nil:
			err = t.drift(ctx, run)
		case t.dir == "" && tweaked:
			err = t.againstBase(ctx, run)
		default:
			err = t.againstGolden(ctx, run)
		}
		if err != nil {
			return err
		}
		if t.cover {
			coverage(run)
		}
	}
	if t.failed {
		return exitStatus(exitIncomplete)
	}
	return nil
}

// show prints changes, and fails the run if there are any.
func (t *tester) show(changes []golden.Change) error {
	for _, c := range changes {
		t.failed = true
		moved := report.Moved{Name: c.Name, Verdict: c.Verdict, Why: c.Why, Old: [2]string{c.Old.Labels, c.Old.Reason}, New: [2]string{c.New.Labels, c.New.Reason}}
		if c.Fixture != nil {
			moved.Title = c.Fixture.Title
		}
		if err := moved.Write(stdout, terminalStyle()); err != nil {
			return err
		}
	}
	return nil
}

func (t *tester) drift(ctx context.Context, recorded *golden.Run) error {
	live, err := t.gallery.RunLive(ctx, recorded.Rules, t.live, t.depth)
	if err != nil {
		return err
	}
	changes := live.MovedFrom(recorded)
	defer say("%s: %d of %d verdicts drift from the recorded evidence", live.Rules.Name(), len(changes), len(live.Cases))
	return t.show(changes)
}

func (t *tester) againstBase(ctx context.Context, run *golden.Run) error {
	name := run.Rules.Builtin()
	if name == "" && slices.Contains(loader.Names(), run.Rules.Name()) { // an edited copy
		name = run.Rules.Name()
	}
	switch {
	case t.update:
		return errors.New("the built-in gallery holds verdicts of built-in rule sets only: --update needs a DIR of your own")
	case name == "" && t.cover:
		return nil
	case name == "":
		return fmt.Errorf("%s extends no built-in rule set, so there is nothing to compare with: use --cover, or a DIR of your own", run.Rules.Name())
	}
	set, err := loader.Load(name)
	if err != nil {
		return err
	}
	base, err := t.gallery.Run(ctx, set)
	if err != nil {
		return err
	}
	changes := run.MovedFrom(base)
	defer say("%s: %d of %d verdicts moved against %s", run.Rules.Name(), len(changes), len(run.Cases), name)
	return t.show(changes)
}

func (t *tester) againstGolden(ctx context.Context, run *golden.Run) error {
	name := run.Rules.Name()
	accepted, err := t.gallery.Accepted(name)
	if err != nil {
		return err
	}
	switch changes := run.Against(accepted); {
	case t.update:
		err = t.accept(run, len(changes))
	case len(changes) == 0:
		say("%s: ok, %s", name, text.Count(len(run.Cases), "golden verdict"))
	default:
		err = t.show(changes)
		say("%s: FAIL, %d of %d verdicts differ from the golden ones; --update accepts them", name, len(changes), len(run.Cases))
	}
	if err != nil {
		return err
	}
	return t.documented(ctx, run)
}

func (t *tester) accept(run *golden.Run, changes int) error {
	dir := t.dir
	if dir == "" { // only kibitz's own source tree holds the built-in gallery's files
		dir = "golden"
		if _, err := os.Stat(filepath.Join(dir, golden.FileName(run.Rules.Name()))); err != nil {
			return errors.New("the built-in gallery is part of the program: --update needs a DIR of your own")
		}
	}
	path := filepath.Join(dir, golden.FileName(run.Rules.Name()))
	if err := outfile.Replace(path, run.File()); err != nil {
		return err
	}
	say("%s: accepted %s into %s", run.Rules.Name(), text.Count(changes, "change"), path)
	return nil
}

func (t *tester) documented(ctx context.Context, run *golden.Run) error {
	tally, err := run.CheckDocumented(ctx)
	if err != nil || tally.Documented == 0 {
		return err
	}
	say("  documented: %d of %d agree on the recorded evidence; %s", tally.Agreed, tally.Documented, text.Count(len(tally.Known), "known disagreement"))
	for _, known := range tally.Known {
		if t.verbose {
			say("  known: %s", known)
		}
	}
	for _, failure := range tally.Failures {
		t.failed = true
		say("  FAIL: %s", failure)
	}
	return nil
}

func coverage(run *golden.Run) {
	blind, all := run.Uncovered(), len(run.Rules.Conditions())
	say("  coverage: %d of %d conditions are seen both true and false", all-len(blind), all)
	for _, b := range blind {
		never := "never reached"
		if b.EverTrue {
			never = "never false"
		} else if b.EverFalse {
			never = "never true"
		}
		say("  %-13s  %s %q: %s", never, b.Section, b.Rule, b.Text)
	}
}
