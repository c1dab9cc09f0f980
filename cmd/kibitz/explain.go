package main

import (
	"bytes"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/internal/report"
)

// textOrJSON adds the --format flag of a command with those two formats.
func textOrJSON(cmd *cobra.Command) func() (asJSON bool, err error) {
	format := cmd.Flags().String("format", "text", "text or json")
	completeWith(cmd, "format", "text", "json")
	return func() (bool, error) { return *format == "json", report.CheckFormat(*format, "text", "json") }
}

func newExplainCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [FILE] --move MOVE",
		Short: "Show why a move got its verdict",
		Long: `Explain shows every rule that was tried on a move, each condition with its values,
the exchange behind a sacrifice and the refutation of an error. A move of a FILE
is judged with its whole game, so the verdict is the one that review gives.`,
		Example: `  kibitz explain games.pgn --move 17b
  kibitz explain games.pgn --game 3 --move 24w --rules lobbychess
  kibitz explain --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+`,
		Args: cobra.MaximumNArgs(1),
	}
	var at position
	at.registerWithFile(cmd)
	format := textOrJSON(cmd)
	live := cmd.Flags().Bool("live", false, "leave out the whole-game pass")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		asJSON, err := format()
		if err != nil {
			return err
		}
		options, err := shared.soleOptions("explain")
		if err != nil {
			return err
		}
		options.Trace, options.Live = true, *live
		reviewer := shared.reviewer()
		defer reviewer.Close()
		var verdict *engine.Verdict
		if len(args) == 0 {
			verdict, err = reviewer.Classify(cmd.Context(), options, at.fen, at.moves()...)
		} else {
			verdict, err = verdictInFile(cmd.Context(), reviewer, options, at, args[0])
		}
		switch {
		case err != nil:
			return err
		case asJSON:
			return report.ExplainJSON(dataOut(), options.Rules[0], verdict)
		default:
			return report.Explain(stdout, terminalStyle(), options.Rules[0], verdict)
		}
	}
	return cmd
}

func verdictInFile(ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, at position, arg string) (*engine.Verdict, error) {
	// The move is looked for first, so that a wrong number costs no analysis.
	source, ply, err := at.open(ctx, arg)
	if err != nil {
		return nil, err
	}
	var alone bytes.Buffer
	if err := pgn.Write(&alone, source); err != nil {
		return nil, err
	}
	bar := newProgress("moves", len(source.Main.Plies))
	defer bar.clear()
	options.Progress = bar.step
	var verdict *engine.Verdict
	for game, err := range reviewer.Review(ctx, options, kibitz.Input{Name: arg, Reader: &alone}) {
		if err != nil {
			return nil, err
		}
		if game.Err != nil {
			return nil, errors.Unwrap(game.Err)
		}
		verdict = &game.Reviews[0].Verdicts[ply]
	}
	return verdict, nil
}
