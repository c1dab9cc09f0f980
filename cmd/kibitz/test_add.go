package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/game/batch"
)

// An adder is one run of the test add command.
type adder struct {
	*sharedFlags
	at         position
	name, rows string
	plies      int
	verify     bool
	expect     []string
}

func newTestAdd(shared *sharedFlags) *cobra.Command {
	a := &adder{sharedFlags: shared}
	cmd := &cobra.Command{
		Use:   "add DIR [FILE] --move MOVE",
		Short: "Add a position to your gallery, and record its evidence",
		Long: `Add records a move so that its fixture gives the verdict that review gives, or for a FEN
classify. Where that rests on the moves around it, the fixture holds those too.

--expect says what the verdict should be, and the test fails until it is. Give a label,
as in brilliant or "not brilliant", or name a grade, badge, cause, tactic or reason, as
in badge=none, "grade=good|excellent" or "reason=hangs the queen".

With --batch it adds each row that "classify --batch" would judge, and needs no chess
engine. A row's "id" names its fixture, and its "expect" comes in place of --expect.`,
		Example: `  kibitz test add gallery games.pgn --move 17b
  kibitz test add gallery games.pgn --move 24w --expect "not brilliant"
  kibitz test add gallery miniature.pgn --move 1w --plies 40
  kibitz test add gallery --name smothered --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+
  kibitz test add gallery --batch complaints.jsonl`,
		Args: cobra.RangeArgs(1, 2),
	}
	a.at.registerWithFile(cmd)
	flags := cmd.Flags()
	flags.StringVar(&a.name, "name", "", "the fixture's `NAME` (default from the players and the move)")
	flags.IntVar(&a.plies, "plies", 1, "how many plies of the FILE to judge, from the move on; several also test the players' accuracy")
	flags.BoolVar(&a.verify, "verify", true, "record every depth of the effort, to test the verify rules")
	flags.StringArrayVar(&a.expect, "expect", nil, "a `LABEL` that the move should get, or should not (repeatable)")
	flags.StringVar(&a.rows, "batch", "", "add the JSON lines of a `FILE`, or of standard input if it is -")
	cmd.PreRunE = nil
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := shared.options()
		switch {
		case err != nil:
			return err
		case a.rows == "":
			return a.addMove(cmd.Context(), args[0], args[1:], options)
		case len(args) > 1 || a.at.isDescribed() || a.at.move+a.name != "":
			return errors.New("give --batch or a move, not both")
		default:
			return a.addRows(cmd.Context(), args[0], options.Rules)
		}
	}
	return cmd
}

func (a *adder) addMove(ctx context.Context, dir string, files []string, options kibitz.Options) error {
	expected, err := suite.Expecting(options.Rules, a.expect)
	if err = cmp.Or(a.at.requireMove(), err); err != nil {
		return err
	}
	reviewer := a.reviewer()
	defer reviewer.Close()
	seen, engineName, err := a.at.see(ctx, reviewer, options, files, a.plies)
	if err != nil {
		return err
	}
	draft, err := seen.Draft(ctx, a.verify && !a.exhaustive)
	if err != nil {
		return err
	}
	draft.Name, draft.Expected = a.name, expected
	path, err := draft.Add(ctx, dir, cmp.Or(engineName, "the game's own scores"), seen.Evidence)
	if err != nil {
		return err
	}
	for i, d := range expected {
		if mismatch := d.Mismatch(&seen.Verdicts[i][0]); mismatch != "" {
			say("wrote %s, which fails: %s. For a fix, try: %s", path, mismatch, a.testHint(dir, "--suggest"))
			return nil
		}
	}
	say("wrote %s; accept its verdict with: %s", path, a.testHint(dir, "--update"))
	return nil
}

func (a *adder) addRows(ctx context.Context, dir string, sets []*engine.Rules) error {
	if _, err := suite.Expecting(sets, a.expect); err != nil {
		return err
	}
	added, expects := false, false
	err := eachRow(ctx, a.rows, func(row batch.Row) error {
		draft, evidence, err := suite.DraftOf(ctx, row.JSON, sets, a.expect)
		if err != nil {
			return err
		}
		path, err := draft.Add(ctx, dir, "the row's own lines", evidence)
		if err != nil {
			return batchError{err}
		}
		added, expects = true, expects || len(draft.Expected) > 0
		say("wrote %s", path)
		return nil
	})
	if expects {
		say("see which expectations fail, and what would meet them, with: %s", a.testHint(dir, "--suggest"))
	} else if added {
		say("accept their verdicts with: %s", a.testHint(dir, "--update"))
	}
	return err
}
