package main

import (
	"context"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/game/selection"
)

// progress is a bar on standard error, with the rate and the time left. Where
// that is no terminal it shows nothing.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(unit string, total int) progress {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return progress{}
	}
	return progress{progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetWidth(24), progressbar.OptionSetItsString(unit),
		progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetPredictTime(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)}
}

// A bar that cannot be drawn is no reason to stop, so its errors are dropped.

func (p progress) step() {
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
}

func (p progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// measure counts the moves to come, by reading the files a second time. That is
// thousands of times quicker than reviewing them. A pipe has no total.
func (p progress) measure(ctx context.Context, paths []string, options kibitz.Options, filter selection.Filter) {
	if p.bar == nil || len(paths) == 0 {
		return
	}
	inputs := make([]kibitz.Input, len(paths))
	for i, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			return
		}
		inputs[i].Reader = &lazyFile{path: path}
	}
	moves := 0
	for game, err := range kibitz.Games(inputs...) {
		if ctx.Err() != nil || err == nil && game.Index > options.Last {
			break
		}
		if err == nil && filter.Has(filter.HeadingOf(game)) {
			moves += len(game.Moves) * len(options.Rules)
		}
	}
	if ctx.Err() == nil && moves > 0 {
		p.bar.ChangeMax(moves)
	}
}
