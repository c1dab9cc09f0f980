package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/suite"
)

func newTestAdd(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add DIR [FILE] --move MOVE",
		Short: "Add a position to your gallery, and record its evidence",
		Example: `  kibitz test add gallery games.pgn --move 17b
  kibitz test add gallery --name smothered --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+`,
		Args: cobra.RangeArgs(1, 2),
	}
	var at position
	at.registerWithFile(cmd)
	name := cmd.Flags().String("name", "", "the fixture's `NAME` (default from the players and the move)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := at.gameUpToMove(cmd.Context(), args[1:])
		if err != nil {
			return err
		}
		reviewer := shared.reviewer()
		defer reviewer.Close()
		engineName, evidence, err := reviewer.Evidence(cmd.Context())
		if err != nil {
			return err
		}
		path, err := suite.Add(cmd.Context(), args[0], *name, golden.Fixture{Engine: engineName, Depth: shared.fullDepth()}, game, evidence)
		if err != nil {
			return err
		}
		say("wrote %s; accept its verdict with: kibitz test %s --update", path, args[0])
		return nil
	}
	return cmd
}

// gameUpToMove returns the game that ends with the chosen move.
func (p *position) gameUpToMove(ctx context.Context, files []string) (engine.Game, error) {
	if len(files) == 0 {
		return p.toMove()
	}
	read, ply, err := p.inFile(ctx, files[0])
	if err != nil {
		return engine.Game{}, err
	}
	read.Line = read.First(ply + 1)
	return read.Game, nil
}

func newTestRecord(shared *sharedFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "record DIR",
		Short: "Record the searches that a gallery's fixtures lack",
		Long: `Record fills in what is missing from each fixture: searches that a later kibitz has
added, or all of them for a fixture written by hand. No recorded score changes.`,
		Example: "  kibitz test record gallery",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := suite.Open(args[0])
			if err != nil {
				return err
			}
			reviewer := shared.reviewer()
			defer reviewer.Close()
			_, evidence, err := reviewer.Evidence(cmd.Context())
			if err != nil {
				return err
			}
			return s.Complete(cmd.Context(), evidence, func(f *golden.Fixture) { say("recorded %s", f.ID) })
		},
	}
}
