package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/player/weaknesses"
)

func newStatsCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats [FILE...]",
		Short: "Say what each player keeps getting wrong",
		Long: `Stats opens with each player's weaknesses in plain words, the costliest first. Behind
them come causes and tactics, accuracy and label rates by colour, phase, opening and
time, the trend and the best moves. As HTML it has charts, and shows each example on a
board. As CSV it gives a row a move, for sums of your own.

With --library it speaks of your own side of each game, and judges only the games
that these rules have not judged before.`,
		Example: `  kibitz stats --library --speed blitz --since 90d
  kibitz stats games.pgn --player carlsen -o carlsen.html
  kibitz stats club.pgn.zst --effort quick --format json`,
	}
	p := newPipeline(cmd, shared, "text", "json", "csv", "html")
	p.withLibrary(cmd, func(ctx context.Context, args []string) error {
		options, err := shared.soleOptions("stats")
		if err != nil {
			return err
		}
		if p.shelf.isWanted && p.format != "csv" {
			return p.sumLibrary(ctx, options)
		}
		return p.run(ctx, args, options, func(out *output) (report.Report, error) {
			if p.format == "csv" {
				return report.New(out, p.format, out.style)
			}
			return weaknesses.NewReport(out, out.style, p.format, stats.NewPlayers(0, p.filter.HasSide)), nil
		})
	})
	return cmd
}

func (p *pipeline) sumLibrary(ctx context.Context, options kibitz.Options) error {
	if err := p.checkNames(); err != nil {
		return err
	} else if len(p.filter.Names) == 0 && p.Player == "" {
		notify("the library does not know your name, so this is about every player: tell it with 'kibitz library me NAME'")
	}
	return p.onDigests(ctx, options, func(ctx context.Context, out *output, judge library.Judge) error {
		players, err := p.shelf.Sums(ctx, judge, new(options.Rules[0].Record(engine.Review{})), p.shelf.games, p.filter)
		if err != nil {
			return err
		}
		return weaknesses.NewReport(out, out.style, p.format, players).Finish()
	})
}
