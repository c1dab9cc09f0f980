package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/openings"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

func newOpeningsCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "openings [FILE...]",
		Short: "Show a player's tree of openings, or where they left a repertoire",
		Long: `Openings shows the moves of one player's games as a tree, for each colour: how they
scored, how they usually stood on leaving theory, who left it, and what to play in
place of a poor move. Lines that transpose meet. The player is the one with the most
games, unless --player or the library names another.

The games are reviewed as for stats. With --no-engine the tree comes at once, and has
only the standings that are known already. --repertoire needs no review.`,
		Example: `  kibitz openings --library --color black
  kibitz openings games.pgn --player ana --moves "e4 e5 Nf3"
  kibitz openings --library --color white --repertoire white.pgn`,
	}
	o := &openingsRun{pipeline: newPipeline(cmd, shared, "text", "json")}
	o.takesUnjudged, o.showsGaps = true, true // it shows no label that could be missed
	cmd.Flags().StringVar(&o.fen, "fen", "", "start from the position with this `FEN`, however it was reached")
	cmd.Flags().StringVar(&o.moves, "moves", "", "start from the position after these `MOVES`, however it was reached")
	cmd.Flags().StringVar(&o.repertoirePath, "repertoire", "", "say where each game left the repertoire in this PGN `FILE`")
	cmd.MarkFlagsMutuallyExclusive("repertoire", "fen")
	cmd.MarkFlagsMutuallyExclusive("repertoire", "moves")
	o.withLibrary(cmd, o.start)
	return cmd
}

// An openingsRun is one run of the command.
type openingsRun struct {
	*pipeline
	fen, moves, repertoirePath string

	rules      *record.Review
	from       *predicates.Board
	repertoire openings.Repertoire
}

func (o *openingsRun) start(ctx context.Context, args []string) error {
	options, err := o.soleOptions("openings")
	if err = cmp.Or(err, o.readStart(), o.readRepertoire(), o.checkNames()); err != nil {
		return err
	}
	o.rules, options.NoEngine = new(options.Rules[0].Record(engine.Review{})), options.NoEngine || o.repertoire != nil
	if o.shelf.isWanted {
		return o.onDigests(ctx, options, func(ctx context.Context, out *output, judge library.Judge) error {
			career, err := o.shelf.Career(ctx, judge, o.rules, o.shelf.games, o.filter)
			if err != nil {
				return err
			}
			return o.write(out, career)
		})
	}
	var games []openings.Game
	o.complete = func(_ context.Context, _ *kibitz.Reviewer, game *kibitz.Game, written *record.Game) {
		for _, side := range o.filter.Sides(game.Tags) {
			g := openings.NewGame(game.Index, game.Tags, written.Result, side, game.Line)
			if len(written.Reviews) > 0 {
				g.Judge(new(stats.DigestOf(written, 0, side)))
			}
			if game.Err == nil {
				games = append(games, g)
			}
		}
	}
	return o.run(ctx, args, options, func(out *output) (report.Report, error) {
		return report.Funcs{OnFinish: func() error { return o.write(out, openings.OfBusiest(o.rules, games)) }}, nil
	})
}

var moveNumbers = regexp.MustCompile(`\b\d+\.+`)

func (o *openingsRun) readStart() error {
	line, err := predicates.ParseLine(o.fen, strings.Fields(moveNumbers.ReplaceAllString(o.moves, " "))...)
	if err != nil {
		return err
	}
	o.from = line.End()
	return nil
}

func (o *openingsRun) readRepertoire() error {
	if o.repertoirePath == "" {
		return nil
	} else if outfile.Same(o.path, o.repertoirePath) {
		return errors.New("-o " + o.path + " is the repertoire, and is left as it is")
	}
	file, err := os.Open(o.repertoirePath)
	if err != nil {
		return err
	}
	defer file.Close()
	o.repertoire, err = openings.ReadRepertoire(file)
	if err != nil {
		return fmt.Errorf("%s: %w", o.repertoirePath, err)
	}
	return nil
}

func (o *openingsRun) write(out *output, career openings.Career) error {
	if !o.filter.NamesPlayers() {
		notify(fmt.Sprintf("this is about %.40q, who has the most games: --player picks another", career.Player))
	}
	if o.repertoire != nil {
		return career.WriteDepartures(out, out.style, o.format == "json", o.repertoire)
	}
	return openings.NewTree(career).Write(out, out.style, o.format == "json", o.from)
}
