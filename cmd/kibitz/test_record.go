package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/outfile"
	"github.com/kibitz/kibitz/predicates"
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
		game, title, err := at.gameUpToMove(cmd.Context(), args[1:])
		if err != nil {
			return err
		}
		reviewer := shared.reviewer()
		defer reviewer.Close()
		engineName, evidence, err := reviewer.Evidence(cmd.Context())
		if err != nil {
			return err
		}
		content, err := golden.Record(cmd.Context(), golden.Fixture{Title: title, Engine: engineName, Depth: shared.fullDepth()}, game, evidence)
		if err != nil {
			return err
		}
		path := filepath.Join(args[0], cmp.Or(*name, slug(title))+".yaml")
		if err := outfile.Create(path, content); err != nil {
			return err
		}
		say("wrote %s; accept its verdict with: kibitz test %s --update", path, args[0])
		return nil
	}
	return cmd
}

// gameUpToMove returns the game that ends with the chosen move, and a title for it.
func (p *position) gameUpToMove(ctx context.Context, files []string) (game engine.Game, title string, err error) {
	if len(files) == 0 {
		game.Line, err = predicates.ParseLine(p.fen, p.moves()...)
	} else if source, ply, openErr := p.open(ctx, files[0]); openErr != nil {
		err = openErr
	} else {
		game.Line = source.MainLine().First(ply + 1)
		game.WhiteRating, game.BlackRating = source.Ratings()
		white, _, _ := strings.Cut(source.Tag("White"), ",")
		black, _, _ := strings.Cut(source.Tag("Black"), ",")
		title = cmp.Or(white, "White") + "-" + cmp.Or(black, "Black") + ", "
	}
	if err != nil {
		return game, "", err
	}
	last := len(game.Moves) - 1
	return game, title + predicates.Numbered(game.First(last).End(), game.Moves[last]), nil
}

var notInFileNames = regexp.MustCompile(`[^\pL\pN]+`)

func slug(title string) string {
	return strings.Trim(notInFileNames.ReplaceAllString(strings.ToLower(title), "-"), "-")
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
			gallery, err := openGallery(args[0])
			if err != nil {
				return err
			}
			reviewer := shared.reviewer()
			defer reviewer.Close()
			_, evidence, err := reviewer.Evidence(cmd.Context())
			if err != nil {
				return err
			}
			group, ctx := errgroup.WithContext(cmd.Context())
			group.SetLimit(2 * runtime.GOMAXPROCS(0))
			for _, fixture := range gallery.Fixtures {
				group.Go(func() error {
					path, content, err := gallery.Complete(ctx, fixture, evidence)
					if err != nil {
						return fmt.Errorf("%s: %w", fixture.ID, err)
					}
					if content == nil {
						return nil
					}
					say("recorded %s", fixture.ID)
					return outfile.Replace(filepath.Join(args[0], path), content)
				})
			}
			return group.Wait()
		},
	}
}
