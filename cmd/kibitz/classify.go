package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/astext"
	"github.com/kibitz/kibitz/internal/record"
)

func newClassifyCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "classify --fen FEN --move MOVE",
		Short: "Judge one move, or a batch that carries its own scores",
		Long: `Classify judges one move at full depth.

With --batch it needs no chess engine. Each line of the FILE is a JSON object with
scores from the mover's side, and gives one JSON move object out:

  {"fen": "...", "move": "e2e4", "lines": [{"move": "e2e4", "cp": 25}, {"move": "d2d4", "cp": 20}], "after": {"cp": 30}}

The lines may come in any order, and "after" may be left out if one starts with the move.
Either may give its moves as "pv" or "line", so that reasons can quote them.
A row may also have "history", "whiteRating", "blackRating", "clocks" (in seconds),
"timeControl" and "tags", as the flags have them, an "id" and a "verdict" of your
own, and an "expect" for "test add". Any other key is refused.`,
		Example: `  kibitz classify --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+
  kibitz classify --history "e4 e5 Nf3" --move f6 --format json
  kibitz classify --history "e4 e5" --move Qh5 --white-rating 800 --clocks "3:00 2:58 2:59" --rules chesscom
  kibitz classify --batch moves.jsonl --rules wintrchess`,
		Args: cobra.NoArgs,
	}
	var at position
	at.register(cmd, "the `MOVE` to judge, in SAN or UCI")
	format := textOrJSON(cmd)
	rows := cmd.Flags().String("batch", "", "judge the JSON lines of a `FILE`, or of standard input if it is -")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		asJSON, err := format()
		if err != nil {
			return err
		}
		options, err := shared.soleOptions("classify")
		if err != nil {
			return err
		}
		if *rows != "" {
			if at.isDescribed() || at.move != "" {
				return errors.New("give --batch or a move, not both")
			}
			return answerBatch(cmd.Context(), *rows, func(row []byte) (*engine.Verdict, error) {
				move, err := batch.ReadMove(row)
				if err != nil {
					return nil, err
				}
				return move.Judge(cmd.Context(), options.Rules[0], engine.Options{})
			})
		}
		if err := at.requireMove(); err != nil {
			return err
		}
		judged, err := classify(cmd.Context(), shared, options, at)
		switch {
		case err != nil:
			return err
		case asJSON:
			return asjson.Line(dataOut(), asjson.MoveOf(judged.Move, judged.Verdict))
		default:
			return astext.Move(stdout, terminalStyle(), judged)
		}
	}
	return cmd
}

// classify judges the move that the flags describe.
func classify(ctx context.Context, shared *sharedFlags, options kibitz.Options, at position) (record.Judged, error) {
	game, err := at.toMove()
	if err != nil {
		return record.Judged{}, err
	}
	reviewer := shared.reviewer()
	defer reviewer.Close()
	verdicts, err := reviewer.ClassifyLast(ctx, options, game)
	if err != nil {
		return record.Judged{}, err
	}
	return options.Rules[0].Judged(verdicts[0]), nil
}
