package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/analysis"
	"github.com/kibitz/kibitz/internal/outfile"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/selection"
	"github.com/kibitz/kibitz/internal/text"
)

// A pipeline is what the commands that review games have in common: games in,
// a report out, and an exit status that says how much was done.
type pipeline struct {
	*sharedFlags
	selection.Selection
	formats      []string
	format, path string
	live         bool
	showsGaps    bool
	// keep, if set, is given each game that has been reviewed, and what reviewed it.
	keep func(*kibitz.Reviewer, *kibitz.Game)
}

func newPipeline(cmd *cobra.Command, shared *sharedFlags, formats ...string) *pipeline {
	p := &pipeline{sharedFlags: shared, formats: formats}
	cmd.Flags().StringVar(&p.Player, "player", "", "only games of a player whose name holds this `TEXT`, in any case")
	cmd.Flags().StringVar(&p.Games, "games", "", "only the games in this `RANGE`, counted from 1: 7, 3-10, 100- or 1,4-6")
	cmd.Flags().StringVar(&p.Shard, "shard", "", "only every Nth game, starting with the Ith: `I/N`, with I from 1 to N")
	cmd.Flags().StringVar(&p.format, "format", "", text.List(formats, "or")+" (default by the extension of -o, or text)")
	cmd.Flags().StringVarP(&p.path, "output", "o", "", "write to `FILE`, which is replaced only when the result is whole")
	cmd.Flags().BoolVar(&p.live, "live", false, "leave out the whole-game pass")
	completeWith(cmd, "format", formats...)
	cmd.PreRunE = func(*cobra.Command, []string) error { return p.chooseFormat() }
	return p
}

func (p *pipeline) chooseFormat() error {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(p.path), "."))
	if slices.Contains([]string{"gz", "bz2", "zst"}, extension) {
		return fmt.Errorf("-o %s: the output is not compressed, so pipe it to a compressor", p.path)
	}
	if extension = cmp.Or(map[string]string{"htm": "html", "jsonl": "json"}[extension], extension); !slices.Contains(p.formats, extension) {
		extension = "text"
	}
	p.format = cmp.Or(p.format, extension)
	return report.CheckFormat(p.format, p.formats...)
}

// checkTarget refuses an output that would cost the user a file that this run uses.
func (p *pipeline) checkTarget(args []string, options kibitz.Options) error {
	target, isTarget := "-o "+p.path, func(path string) bool { return outfile.Same(p.path, path) }
	if isStdout(p.path) {
		target, isTarget = "standard output", func(path string) bool { return outfile.IsOpenAs(path, os.Stdout) }
	}
	readsStdin := len(args) == 0 || slices.Contains(args, standardInput)
	switch {
	case !slices.ContainsFunc(args, isTarget) && (!readsStdin || !isTarget("/dev/stdin") && !outfile.IsOpenAs(p.path, os.Stdin)):
	case isStdout(p.path):
		return errors.New("standard output is also the input: to annotate a file in place, name it with -o")
	case p.format != "pgn":
		return fmt.Errorf("%s is also the input, and its games would be replaced by a %s report", target, p.format)
	case p.IsSet():
		return fmt.Errorf("%s is also the input, and would lose the games that are not selected", target)
	}
	if p.format != "pgn" && isPGNFile(p.path) { // which may be the input all the same, behind a pipe
		return fmt.Errorf("%s is a PGN file, and its games would be replaced by a %s report", target, p.format)
	}
	if cache, err := p.cachePath(); err == nil && slices.ContainsFunc(analysis.CacheFiles(cache), isTarget) {
		return fmt.Errorf("%s is the evidence cache, and is left as it is", target)
	}
	if slices.ContainsFunc(options.Rules, func(set *engine.Rules) bool { return slices.ContainsFunc(set.Files(), isTarget) }) {
		return fmt.Errorf("%s is a rule file of this run, and is left as it is", target)
	}
	return nil
}

func isPGNFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0 && strings.EqualFold(filepath.Ext(path), ".pgn")
}

func (p *pipeline) run(ctx context.Context, args []string, options kibitz.Options, newReport func(*output) (report.Report, error)) (err error) {
	if err := p.Apply(&options); err != nil {
		return err
	}
	if err := p.checkTarget(args, options); err != nil {
		return err
	}
	inputs, err := openInputs(ctx, args)
	if err != nil {
		return err
	}
	out, err := openOutput(p.path, p.format)
	if err != nil {
		return err
	}
	defer out.discard()
	t := &tally{out: out, bar: newProgress("moves", -1), showsGaps: p.showsGaps}
	if t.report, err = newReport(out); err != nil {
		return err
	}
	options.Live, options.Progress = p.live, t.bar.step
	if p.format == "pgn" {
		options.Text = func(lines []string) { _ = pgn.WriteText(out, lines) } // an error shows on Flush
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
	go t.bar.measure(ctx, args, options)
	for game, err := range reviewer.Review(ctx, options, inputs...) {
		if err := t.take(game, err); err != nil {
			return err
		}
		if p.keep != nil && err == nil && game.Err == nil {
			p.keep(reviewer, game)
		}
	}
	return t.conclude(p.Filters())
}

// A tally follows one run of a pipeline.
type tally struct {
	out    *output
	report report.Report
	bar    progress
	gaps   report.Gaps
	// showsGaps is set if the report says by itself which labels went unjudged.
	showsGaps bool

	reviewed, skipped, unread int
	stopped                   error // what ended the run early
}

// take handles what a review yields. Its own error is one of writing.
func (t *tally) take(game *kibitz.Game, err error) error {
	t.bar.clear()
	if _, ok := errors.AsType[*kibitz.InputError](err); ok {
		t.unread++
		complain(err)
		return nil
	}
	if t.stopped = err; err != nil {
		return nil //nolint:nilerr // conclude reports it
	}
	if game.Err != nil {
		t.skipped++
		notify(text.Plain(game.Err.Error()))
	} else {
		t.reviewed++
	}
	written, err := game.AsRecord()
	if err != nil {
		return err
	}
	if !t.showsGaps {
		t.gaps.Add(written)
	}
	if err := t.report.Add(written); err != nil {
		return err
	}
	return t.out.Flush()
}

func (t *tally) conclude(filtered bool) error {
	t.bar.clear()
	if t.reviewed == 0 {
		switch {
		case t.stopped != nil:
			return t.stopped
		case t.skipped+t.unread > 0:
			return exitStatus(exitFailed)
		case filtered: // an empty shard, by contrast, is a job well done
			return errors.New("no game matches the selection")
		}
	}
	if err := t.report.Finish(); err != nil {
		return err
	}
	for _, note := range t.gaps.Notes() {
		notify(note)
	}
	if t.stopped != nil && !errors.Is(t.stopped, context.Canceled) {
		complain(t.stopped)
	}
	commit := t.out.commit
	if t.stopped != nil || t.unread > 0 {
		commit = t.out.commitPartial
	}
	if err := commit(); err != nil {
		return err
	}
	if t.skipped > 0 {
		notify(fmt.Sprintf("%s reviewed, %d skipped", text.Count(t.reviewed, "game"), t.skipped))
	}
	if t.stopped != nil || t.skipped+t.unread > 0 {
		return exitStatus(exitIncomplete)
	}
	return nil
}
