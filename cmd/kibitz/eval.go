package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

func newEvalCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval --fen FEN [--move MOVE] EXPRESSION",
		Short: "Print the value of an expression as JSON",
		Long: `Eval works out an expression as a rule would. "board" is the position. With --move,
every fact about that move can be read, and so can the rule set's lets. A chess
engine starts only if the expression needs one. See "kibitz rules facts".`,
		Example: `  kibitz eval --fen "4k3/8/8/3p4/4N3/8/8/4K3 w - - 0 1" 'isPieceSafe(board, "e4")'
  kibitz eval --history "e4 e5 Nf3 Nc6" --move Nxe5 move.offers
  kibitz eval --move e4 '[score.before, move.rank]'`,
		Args: cobra.ExactArgs(1),
	}
	var at position
	at.register(cmd, "the `MOVE` that the expression is about, in SAN or UCI")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := shared.soleOptions("eval")
		if err != nil {
			return err
		}
		line, err := predicates.ParseLine(at.fen, at.moves()...)
		if err != nil {
			return err
		}
		if at.move == "" {
			line = predicates.Line{Start: line.End()}
		}
		reviewer := shared.reviewer()
		defer reviewer.Close()
		var evidence engine.Evidence = &lazyEvidence{reviewer: reviewer}
		if shared.noEngine {
			evidence = engine.Recorded{}
		}
		value, why, err := options.Rules[0].Eval(cmd.Context(), args[0], engine.Game{Line: line}, evidence, engine.Options{Depths: []int{shared.fullDepth()}})
		if err != nil {
			return err
		}
		if why != "" {
			notify(why)
		}
		_, err = fmt.Fprintf(dataOut(), "%s\n", value)
		return err
	}
	return cmd
}

// lazyEvidence looks for the chess engine at the first search.
type lazyEvidence struct {
	reviewer *kibitz.Reviewer
	evidence engine.Evidence
}

func (l *lazyEvidence) Search(ctx context.Context, q engine.Query) (_ engine.Reading, err error) {
	if l.evidence == nil {
		if _, l.evidence, err = l.reviewer.Evidence(ctx); err != nil {
			return engine.Reading{}, err
		}
	}
	return l.evidence.Search(ctx, q)
}
