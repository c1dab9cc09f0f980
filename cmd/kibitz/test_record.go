package main

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/base/lists"
)

func newTestAdd(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add DIR [FILE] --move MOVE",
		Short: "Add a position to your gallery, and record its evidence",
		Long: `Add records a move so that its fixture gives the verdict that review gives, or for a FEN
classify. Where that rests on the moves around it, the fixture holds those too.`,
		Example: `  kibitz test add gallery games.pgn --move 17b
  kibitz test add gallery miniature.pgn --move 1w --plies 40
  kibitz test add gallery --name smothered --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+`,
		Args: cobra.RangeArgs(1, 2),
	}
	var at position
	at.registerWithFile(cmd)
	name := cmd.Flags().String("name", "", "the fixture's `NAME` (default from the players and the move)")
	plies := cmd.Flags().Int("plies", 1, "how many plies of the FILE to judge, from the move on; several also test the players' accuracy")
	verify := cmd.Flags().Bool("verify", true, "record every depth of the effort, to test the verify rules")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		options, err := shared.options()
		if err != nil {
			return err
		}
		options.NoEngine = false
		reviewer := shared.reviewer()
		defer reviewer.Close()
		seen := suite.Seen{Rules: options.Rules, Ladder: shared.ladder()}
		engineName, err := at.judge(ctx, reviewer, options, args[1:], *plies, &seen)
		if err != nil {
			return err
		}
		draft, err := seen.Draft(ctx, *verify && !shared.exhaustive)
		if err != nil {
			return err
		}
		draft.Name = *name
		path, err := draft.Add(ctx, args[0], engineName, seen.Evidence)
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
	return strings.Join(lists.Map(words, func(word string) string {
		if plainWord.MatchString(word) {
			return word
		}
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}), " ")
}

// judge fills in what review says of some plies from the chosen move on, or classify of a FEN's.
func (p *position) judge(
	ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, files []string, plies int, seen *suite.Seen,
) (engineName string, err error) {
	if plies < 1 || plies > 1 && len(files) == 0 {
		return "", errors.New("--plies takes a number from 1, and above 1 needs a FILE")
	}
	var game *kibitz.Game
	if len(files) == 0 {
		err = p.judgeAlone(ctx, reviewer, options, seen)
	} else {
		game, err = p.judgeInGame(ctx, reviewer, options, files[0], plies, seen)
	}
	if err != nil {
		return "", err
	}
	engineName, seen.Evidence, err = reviewer.EvidenceOf(ctx, options, game)
	return engineName, err
}

func (p *position) judgeAlone(ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, seen *suite.Seen) (err error) {
	seen.Game, err = p.toMove()
	if err != nil {
		return err
	}
	verdicts, err := reviewer.ClassifyLast(ctx, options, seen.Game)
	for _, v := range verdicts {
		seen.Verdicts = append(seen.Verdicts, []engine.Verdict{*v})
	}
	return err
}

func (p *position) judgeInGame(
	ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, file string, plies int, seen *suite.Seen,
) (*kibitz.Game, error) {
	game, ply, err := p.inFile(ctx, file)
	if err != nil {
		return nil, err
	}
	err = reviewer.ReviewGame(ctx, options, game)
	seen.Game = game.Game
	for _, review := range game.Reviews {
		seen.Verdicts = append(seen.Verdicts, review.Verdicts[ply:][:min(plies, len(game.Moves)-ply)])
	}
	return game, err
}

func newTestRecord(shared *sharedFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "record DIR",
		Short: "Record the searches that a gallery's fixtures lack",
		Long: `Record fills in what is missing from each fixture: the experiments that the rules ask for,
or every search for a fixture written by hand. No recorded score changes.`,
		Example: "  kibitz test record gallery",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := suite.Open(args[0])
			if err != nil {
				return err
			}
			sets, err := shared.loadRules()
			if err != nil {
				return err
			}
			reviewer := shared.reviewer()
			defer reviewer.Close()
			_, evidence, err := reviewer.Evidence(cmd.Context())
			if err != nil {
				return err
			}
			return s.Complete(cmd.Context(), evidence, sets, func(f *golden.Fixture) { say("recorded %s", f.ID) })
		},
	}
}
