package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/player/puzzle"
)

func newPuzzlesCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles [FILE...]",
		Short: "Turn a player's errors and missed chances into puzzles",
		Long: `Puzzles asks for the move that was missed, or else for the punishment of the error.
Each has one clearly best move at every step, and ends in mate or with material won.
A poor opening move that keeps coming back gives one too. The PGN has a chapter of a
Lichess study for each, the CSV has Lichess's columns, and the HTML is a sheet to print.
'kibitz rules show puzzles' prints what picks them.

With --library they come from your own side of each game, and are kept for
'kibitz practice'.`,
		Example: `  kibitz puzzles --library --since 30d
  kibitz puzzles games.pgn --player ana -o study.pgn
  kibitz puzzles games.pgn --player ana -o sheet.html`,
	}
	p := newPipeline(cmd, shared, puzzle.Formats...)
	p.replacesGames = true
	p.withLibrary(cmd, func(ctx context.Context, args []string) error {
		options, err := shared.puzzleOptions()
		if err == nil && p.shelf.isWanted {
			err = cmp.Or(p.checkNames(), p.shelf.Check(ctx))
		}
		if err != nil {
			return err
		}
		m := &puzzling{pipeline: p, options: options, seen: map[string]bool{}}
		p.keep = func(reviewer *kibitz.Reviewer, game *kibitz.Game) error { return m.from(ctx, reviewer, game) }
		return p.run(ctx, args, options, func(out *output) (_ report.Report, err error) {
			if p.format != "html" {
				m.write, err = puzzle.NewWriter(out, p.format, out.style)
				return report.Funcs{OnFinish: m.finish}, err
			}
			var all []puzzle.Puzzle
			m.write = func(p *puzzle.Puzzle) error {
				all = append(all, *p)
				return nil
			}
			return report.Funcs{OnFinish: func() error {
				return cmp.Or(puzzle.WriteSheet(out, options.Rules[0].Words(), all), m.finish())
			}}, nil
		})
	})
	return cmd
}

// A puzzling is one run of the command.
type puzzling struct {
	*pipeline
	options kibitz.Options
	maker   *puzzle.Maker
	write   func(*puzzle.Puzzle) error
	games   int
	seen    map[string]bool // by id, since games can share a position
}

func (m *puzzling) from(ctx context.Context, reviewer *kibitz.Reviewer, game *kibitz.Game) (err error) {
	if m.noEngine && !game.HasLines() {
		return errors.New("puzzles needs a chess engine, or games in JSON with their lines")
	}
	m.games++
	if m.maker == nil {
		m.maker, err = puzzle.NewMaker(reviewer, m.options)
		if err != nil {
			return err
		}
	}
	puzzles, err := m.maker.From(ctx, game, m.filter.Sides(game.Tags)...)
	if err == nil && m.shelf.isWanted {
		err = m.shelf.KeepPuzzles(ctx, puzzles)
	}
	for i := 0; err == nil && i < len(puzzles); i++ {
		if !m.seen[puzzles[i].ID] {
			m.seen[puzzles[i].ID], err = true, m.write(&puzzles[i])
		}
	}
	return err
}

func (m *puzzling) finish() error {
	said := text.Count(len(m.seen), "puzzle") + " from " + text.Count(m.games, "game")
	if m.shelf.isWanted && len(m.seen) > 0 {
		said += ", kept for 'kibitz practice'"
	}
	if m.format == "pgn" && len(m.seen) > 0 {
		said += `; to solve them in a Lichess study, import them with the analysis mode "Interactive lesson"`
	}
	notify(said)
	return nil
}
