package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/astext"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/record"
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
		Long: `Explain says why in words, and shows the board and the lines behind the verdict: the
refutation of an error, the better line, the exchange behind a sacrifice. With
--trace it goes on to every rule that was tried, and each condition with its values.
A move of a FILE is judged with its whole game, so the verdict is the one that
review gives.`,
		Example: `  kibitz explain games.pgn --move 17b
  kibitz explain games.pgn --game 3 --move 24w --rules lobbychess --trace
  kibitz explain --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+`,
		Args: cobra.MaximumNArgs(1),
	}
	var at position
	at.registerWithFile(cmd)
	format := textOrJSON(cmd)
	live := cmd.Flags().Bool("live", false, liveUsage)
	trace := cmd.Flags().Bool("trace", false, "show every rule that was tried; JSON always does")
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
		var judged record.Judged
		if len(args) == 0 {
			judged, err = classify(cmd.Context(), shared, options, at)
		} else {
			judged, err = judgeInFile(cmd.Context(), shared, options, at, args[0])
		}
		switch {
		case err != nil:
			return err
		case asJSON:
			return asjson.Line(dataOut(), asjson.ExplanationOf(judged))
		}
		if err := astext.Explain(stdout, terminalStyle(), judged); err != nil || !*trace {
			return err
		}
		return astext.Trace(stdout, terminalStyle(), judged)
	}
	return cmd
}

func judgeInFile(ctx context.Context, shared *sharedFlags, options kibitz.Options, at position, arg string) (record.Judged, error) {
	game, ply, err := at.inFile(ctx, arg)
	if err != nil {
		return record.Judged{}, err
	}
	bar := newProgress("moves", len(game.Moves))
	defer bar.clear()
	options.Progress = bar.step
	reviewer := shared.reviewer()
	defer reviewer.Close()
	if err := reviewer.ReviewGame(ctx, options, game); err != nil {
		return record.Judged{}, err
	}
	return options.Rules[0].Judged(&game.Reviews[0].Verdicts[ply]), nil
}
