package main

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/suite"
)

func newTestAdd(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add DIR [FILE] --move MOVE",
		Short: "Add a position to your gallery, and record its evidence",
		Example: `  kibitz test add gallery games.pgn --move 17b
  kibitz test add gallery games.pgn --move 17b --verify
  kibitz test add gallery miniature.pgn --move 1w --plies 40
  kibitz test add gallery --name smothered --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+`,
		Args: cobra.RangeArgs(1, 2),
	}
	var at position
	at.registerWithFile(cmd)
	name := cmd.Flags().String("name", "", "the fixture's `NAME` (default from the players and the move)")
	plies := cmd.Flags().Int("plies", 1, "how many plies of the FILE to judge, from the move on; several also test the players' accuracy")
	verify := cmd.Flags().Bool("verify", false, "record every depth of the effort, to test the verify rules")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		draft := suite.Draft{Name: *name, Options: engine.Options{Depths: []int{shared.fullDepth()}}}
		if *verify {
			draft.Options.Depths = shared.ladder()
		}
		if draft.Game, draft.Options.From, err = at.stretch(cmd.Context(), args[1:], *plies); err != nil {
			return err
		}
		reviewer := shared.reviewer()
		defer reviewer.Close()
		engineName, evidence, err := reviewer.Evidence(cmd.Context())
		if err != nil {
			return err
		}
		path, err := draft.Add(cmd.Context(), args[0], engineName, evidence)
		if err != nil {
			return err
		}
		say("wrote %s; accept its verdict with: %s", path, shared.acceptHint(args[0]))
		return nil
	}
	return cmd
}

// acceptHint is the command that accepts a gallery's verdicts by the chosen rules.
func (f *sharedFlags) acceptHint(dir string) string {
	words := []string{"kibitz", "test", dir}
	for _, name := range f.rules {
		words = append(words, "--rules", name)
	}
	for _, setting := range f.settings {
		words = append(words, "--set", setting)
	}
	return commandLine(append(words, "--update")...)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./=:+@,\\-]+$`)

// commandLine joins words so that a shell takes them apart again.
func commandLine(words ...string) string {
	return strings.Join(core.Each(words, func(word string) string {
		if plainWord.MatchString(word) {
			return word
		}
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}), " ")
}

// stretch returns the game that ends with some plies from the chosen move on, and that move's index.
func (p *position) stretch(ctx context.Context, files []string, plies int) (engine.Game, int, error) {
	if plies < 1 || plies > 1 && len(files) == 0 {
		return engine.Game{}, 0, errors.New("--plies takes a number from 1, and above 1 needs a FILE")
	}
	if len(files) == 0 {
		game, err := p.toMove()
		return game, len(game.Moves) - 1, err
	}
	read, ply, err := p.inFile(ctx, files[0])
	if err != nil {
		return engine.Game{}, 0, err
	}
	read.Line = read.First(ply + min(plies, len(read.Moves)-ply))
	return read.Game, ply, nil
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
