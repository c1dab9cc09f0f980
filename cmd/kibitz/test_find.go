package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/selection"
)

// A seeker is one run of the test find command.
type seeker struct {
	*sharedFlags
	gallery string
	add     bool

	reviewer *kibitz.Reviewer
	finder   *mutation.Finder
	found    int
}

func newTestFind(shared *sharedFlags) *cobra.Command {
	s := &seeker{sharedFlags: shared}
	cmd := &cobra.Command{
		Use:   "find GAMES",
		Short: "Search games for positions that close a gallery's gaps",
		Long: `Find reviews games, and offers each move that would close a gap: a condition that
the gallery never turns, or a change to the rules that it does not notice. It
prints the command that adds the move as a fixture, or with --add adds it.`,
		Example: `  kibitz test find games.pgn --rules club.yaml
  kibitz test find games.pgn --rules club.yaml --gallery gallery --add`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return s.run(cmd.Context(), args[0]) },
	}
	cmd.Flags().StringVar(&s.gallery, "gallery", "", "the `DIR` whose gaps to close (default the built-in gallery)")
	cmd.Flags().BoolVar(&s.add, "add", false, "write the fixtures into the --gallery")
	return cmd
}

func (s *seeker) run(ctx context.Context, file string) error {
	inputs, err := openInputs(ctx, []string{file}, "")
	if err == nil {
		err = s.prepare(ctx)
	}
	if err != nil {
		return err
	}
	s.reviewer = s.sharedFlags.reviewer()
	defer s.reviewer.Close()
	gaps, skipped := s.finder.Open(), false
	for game, err := range kibitz.Games(inputs...) {
		if err != nil {
			return err
		}
		if s.finder.Open() == 0 {
			break
		}
		if game.Err == nil {
			game.Err = s.search(ctx, file, game)
			if _, isFault := errors.AsType[engine.Faults](game.Err); game.Err != nil && !isFault {
				return game.Err
			}
		}
		if game.Err != nil {
			complain(game.Err)
			skipped = true
		}
	}
	say("%s would close %d of %s", text.Count(s.found, "fixture"), gaps-s.finder.Open(), text.Count(gaps, "gap"))
	if s.add && s.found > 0 {
		say("accept their verdicts with: %s", s.testHint(s.gallery, "--update"))
	}
	if skipped {
		return exitStatus(exitIncomplete)
	}
	return nil
}

func (s *seeker) prepare(ctx context.Context) error {
	switch {
	case s.add && s.gallery == "":
		return errors.New("--add needs a --gallery of your own")
	case s.noEngine:
		return errors.New("a fixture needs a chess engine's evidence, so test find cannot take --no-engine")
	}
	options, err := s.soleOptions("test find")
	if err != nil {
		return err
	}
	gallery, err := suite.OpenOrEmpty(s.gallery)
	if err != nil {
		return err
	}
	study, err := mutation.New(ctx, gallery, options.Rules[0])
	if err == nil {
		s.finder, err = study.Finder(ctx, s.ladder())
	}
	return err
}

func (s *seeker) search(ctx context.Context, file string, game *kibitz.Game) error {
	engineName, evidence, err := s.reviewer.Evidence(ctx)
	if err != nil {
		return err
	}
	finds, err := s.finder.In(ctx, game.Game, evidence)
	if err != nil {
		return fmt.Errorf("%s: game %d: %w", file, game.Index, err)
	}
	for _, find := range finds {
		s.found++
		say("game %d, %s: %s", game.Index, suite.Title(find.Game, find.Options.From), find.Labels)
		for _, gap := range find.Closes {
			say("  closes %s", gap)
		}
		offer := s.addCommand(file, game.Index, find)
		if s.add {
			draft := suite.Draft{Game: find.Game, Options: find.Options, Judges: find.Judges, MayNumber: true}
			draft.Point = "Holds " + find.Closes[0] + "."
			path, err := draft.Add(ctx, s.gallery, engineName, evidence)
			offer = "wrote " + path
			if err != nil {
				return err
			}
		}
		say("  %s", offer)
	}
	return nil
}

// addCommand is the one that records a find as it was judged.
func (s *seeker) addCommand(file string, game int, find mutation.Find) string {
	words := []string{
		"kibitz", "test", "add", cmp.Or(s.gallery, "gallery"), file, "--game", strconv.Itoa(game), "--move",
		selection.MoveName(find.Game.First(find.Options.From).End()),
	}
	if plies := len(find.Game.Moves) - find.Options.From; plies > 1 {
		words = append(words, "--plies", strconv.Itoa(plies))
	}
	if len(find.Options.Depths) > 1 {
		words = append(words, "--verify")
	}
	if s.effort != string(kibitz.Standard) {
		words = append(words, "--effort", s.effort)
	}
	if s.depth != 0 {
		words = append(words, "--depth", strconv.Itoa(s.depth))
	}
	for _, name := range s.rules {
		words = append(words, "--rules", name)
	}
	return commandLine(words...)
}
