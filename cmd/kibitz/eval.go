package main

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

func newEvalCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval --fen FEN [--move MOVE] EXPRESSION",
		Short: "Print the value of an expression as JSON",
		Long: `Eval works out an expression as a rule would. "board" is the position. With --move,
every fact about that move can be read, and so can the rule set's lets. A chess
engine starts only if the expression needs one. See "kibitz rules facts".

With --batch it prints one value for each line of the FILE, and null for one that is
unknown. A line is a JSON object with "fen" and, as the flags have them, any of
"history", "move" and "line":

  {"fen": "...", "history": ["e2e4", "e7e5"], "line": ["g1f3", "b8c6"]}`,
		Example: `  kibitz eval --fen "4k3/8/8/3p4/4N3/8/8/4K3 w - - 0 1" 'isPieceSafe(board, "e4")'
  kibitz eval --history "e4 e5 Nf3 Nc6" --move Nxe5 move.offers
  kibitz eval --move e4 '[score.before, move.rank]'
  kibitz eval --batch rows.jsonl 'map(line.given.steps, .piece)'`,
		Args: cobra.ExactArgs(1),
	}
	var at position
	at.register(cmd, "the `MOVE` that the expression is about, in SAN or UCI")
	line := cmd.Flags().String("line", "", "`MOVES` from the position, which the expression reads as line.given")
	rows := cmd.Flags().String("batch", "", "ask it of each JSON line of a `FILE`, or of standard input if it is -")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := shared.soleOptions("eval")
		if err != nil {
			return err
		}
		expression, err := options.Rules[0].Compile(args[0])
		if err != nil {
			return err
		}
		reviewer := shared.reviewer()
		defer reviewer.Close()
		eval := func(q engine.Question) (json.RawMessage, string, error) {
			return reviewer.Eval(cmd.Context(), options, expression, q)
		}
		switch {
		case *rows == "":
			return evalFlags(at, *line, expression.NeedsMove(), eval)
		case at.isDescribed() || at.move+*line != "":
			return errors.New("give --batch or a position, not both")
		}
		return answerBatch(cmd.Context(), *rows, func(data []byte) (json.RawMessage, error) {
			row, err := batch.ReadQuestion(data)
			if err != nil {
				return nil, err
			}
			q, err := row.Ask()
			if err != nil {
				return nil, err
			}
			value, _, err := eval(q)
			if _, isFault := errors.AsType[engine.Faults](err); err != nil && !isFault && !errors.Is(err, analysis.ErrEngine) &&
				!errors.Is(err, analysis.ErrNoChess960) {
				return nil, batchError{err} // such as no chess engine at all
			}
			return value, err
		})
	}
	return cmd
}

// evalFlags prints the value for the position that the flags describe, and says why if it
// is unknown.
func evalFlags(at position, line string, needsMove bool, eval func(engine.Question) (json.RawMessage, string, error)) error {
	described, err := at.described()
	if err != nil {
		return err
	}
	if needsMove && described.Move == "" {
		return errors.New("the expression is about a move: name it with --move")
	}
	row := batch.Question{Position: described}
	if line != "" {
		row.Line = strings.Fields(line)
	}
	q, err := row.Ask()
	if err != nil {
		return err
	}
	value, why, err := eval(q)
	if err != nil {
		return err
	}
	if why != "" {
		notify(why)
	}
	return asjson.Line(dataOut(), value)
}
