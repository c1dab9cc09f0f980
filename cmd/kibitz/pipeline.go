package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/record"
)

// A pipeline is what the commands that review games have in common: games in,
// a report out, and an exit status that says how much was done.
type pipeline struct {
	*sharedFlags
	selection.Selection
	input        inputFormat
	formats      []string
	format, path string
	misnamed     error // why the path cannot say the format
	live         bool
	showsGaps    bool
	// keep, if set, is given each game that has been reviewed, and what reviewed it.
	keep func(*kibitz.Reviewer, *kibitz.Game) error
	// takesUnjudged is set if a game with no scores is of use even without a chess engine.
	takesUnjudged bool
	// replacesGames is set if the format pgn holds something other than the games that came in.
	replacesGames bool
	// complete, if set, adds to the record of each game.
	complete func(context.Context, *kibitz.Reviewer, *kibitz.Game, *record.Game)

	filter selection.Filter
	shelf  shelf
}

const liveUsage = "judge as a game in play: no hindsight, and no whole-game pass"

func newPipeline(cmd *cobra.Command, shared *sharedFlags, formats ...string) *pipeline {
	p := &pipeline{sharedFlags: shared, formats: formats}
	addFilterFlags(cmd, &p.Selection)
	cmd.Flags().StringVar(&p.Shard, "shard", "", "only every Nth game, starting with the Ith: `I/N`, with I from 1 to N")
	p.addOutputFlags(cmd)
	p.input.register(cmd)
	cmd.Flags().BoolVar(&p.live, "live", false, liveUsage)
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		p.filter, err = p.Filter()
		return cmp.Or(err, p.chooseFormat())
	}
	return p
}

func (p *pipeline) addOutputFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&p.format, "format", "", text.List(p.formats, "or")+" (default by the extension of -o, or text)")
	cmd.Flags().StringVarP(&p.path, "output", "o", "", "write to `FILE`, which is replaced only when the result is whole")
	completeWith(cmd, "format", p.formats...)
}

func addFilterFlags(cmd *cobra.Command, s *selection.Selection) {
	flags := cmd.Flags()
	flags.StringVar(&s.Player, "player", "", "only games of a player with this `NAME`, or with its words in theirs")
	flags.StringVar(&s.Games, "games", "", "only the games in this `RANGE`, counted from 1: 7, 3-10, 100- or 1,4-6")
	flags.StringVar(&s.Since, "since", "", "only games from this `DATE` on (2025-01-31), or of this age at most (30d)")
	flags.StringVar(&s.Until, "until", "", "only games up to this `DATE`")
	flags.StringVar(&s.Color, "color", "", "only the player's games with this `COLOR`: white or black")
	flags.StringVar(&s.Speed, "speed", "",
		"only games of these `SPEEDS`: "+strings.Join(header.Speeds, ", ")+", or a time control such as 180+2")
	completeWith(cmd, "color", "white", "black")
	completeWith(cmd, "speed", header.Speeds...)
}

func (p *pipeline) chooseFormat() error {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(p.path), "."))
	if slices.Contains([]string{"gz", "bz2", "zst"}, extension) {
		return fmt.Errorf("-o %s: the output is not compressed, so pipe it to a compressor", p.path)
	}
	extension = cmp.Or(map[string]string{"htm": "html", "jsonl": "json"}[extension], extension)
	if !slices.Contains(p.formats, extension) {
		if p.format == "" && slices.Contains(report.Formats, extension) {
			p.misnamed = fmt.Errorf("-o %s: this command writes %s, and no %s", p.path, text.List(p.formats, "or"), extension)
		}
		extension = "text"
	}
	p.format = cmp.Or(p.format, extension)
	return report.CheckFormat(p.format, p.formats...)
}

func (p *pipeline) run(
	ctx context.Context, args []string, options kibitz.Options, newReport func(*output) (report.Report, error),
) (err error) {
	if err := cmp.Or(p.checkTarget(args, options), p.misnamed); err != nil {
		return err
	}
	inputs, err := p.inputs(ctx, args, &options)
	if err != nil {
		return err
	}
	out, err := openOutput(p.path, p.format)
	if err != nil {
		return err
	}
	defer out.discard()
	bar := newProgress("moves", p.shelf.moves(len(options.Rules)))
	t := &tally{out: out, bar: bar, showsGaps: p.showsGaps, reviewed: len(p.shelf.games) - len(p.shelf.due)}
	t.report, err = newReport(out)
	if err != nil {
		return err
	}
	options.Live, options.Progress = p.live, t.bar.step
	if p.format == "pgn" && !p.replacesGames {
		options.Text = func(text []byte) { _, _ = out.Write(text) } // an error shows on Flush
	}

	reviewer := p.reviewer()
	defer reviewer.Close()
	if p.Shard != "" && !options.NoEngine {
		// Even a shard with no games leaves a cache, so that scripts can count on one.
		if _, _, err := reviewer.Evidence(ctx); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	t.filter = &p.filter
	if p.complete != nil {
		t.complete = func(game *kibitz.Game, written *record.Game) { p.complete(ctx, reviewer, game, written) }
	}
	go t.bar.measure(ctx, args, options, p.filter)
	if !isStdout(p.path) {
		t.displaced = watchDisplaced(p.path, &options, p.format == "pgn" && !p.replacesGames)
	}
	for game, err := range reviewer.Review(ctx, options, inputs...) {
		if p.takesUnjudged && err == nil && errors.Is(game.Err, kibitz.ErrNoScores) {
			game.Err = nil
		}
		if p.keep != nil && err == nil && game.Err == nil {
			err = p.keep(reviewer, game)
		}
		if err := t.take(game, err); err != nil {
			return err
		} else if t.stopped != nil {
			break
		}
	}
	t.bar.clear()
	notifyAll(p.filter.Notes())
	return t.conclude(p.Filters())
}

// inputs returns what there is to review, and has the options pick from it.
func (p *pipeline) inputs(ctx context.Context, args []string, options *kibitz.Options) ([]kibitz.Input, error) {
	if p.shelf.isWanted {
		return p.shelf.Inputs(ctx, p.shelf.due), nil
	}
	p.filter.Apply(options)
	return openInputs(ctx, args, p.input)
}
