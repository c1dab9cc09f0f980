package main

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/fit"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// A fitting is one run of score --fit. The pipeline reviews each game once, and leaves out
// those that it cannot. The fit then reviews the rest again for each setting.
type fitting struct {
	*pipeline
	options  kibitz.Options
	reviewer *kibitz.Reviewer
	games    []kibitz.Game
}

func runFit(ctx context.Context, p *pipeline, args, params []string, folds int) error {
	options, err := p.soleOptions("--fit")
	if err != nil {
		return err
	}
	plan, err := fit.New(options.Rules[0], params, folds)
	if err != nil {
		return err
	}
	if p.config.NoCache { // or every setting would search afresh
		p.config.NoCache, p.config.Cache = false, ":memory:"
	}
	f := &fitting{pipeline: p, options: options}
	p.keep = func(reviewer *kibitz.Reviewer, game *kibitz.Game) error {
		f.reviewer, f.games = reviewer, append(f.games, *game)
		f.games[len(f.games)-1].Reviews = nil
		return nil
	}
	return p.run(ctx, args, options, func(out *output) (report.Report, error) {
		extends, err := f.base()
		return report.Funcs{OnFinish: func() error { return f.write(ctx, out, plan, extends) }}, err
	})
}

// base is how the new file names the rule set: a path starts from its own folder.
func (f *fitting) base() (string, error) {
	name := f.ruleNames()[0]
	if ruleset.IsBuiltin(name) {
		return name, nil
	}
	folder, err := filepath.Abs(filepath.Dir(f.path))
	if err == nil {
		name, err = filepath.Abs(name)
	}
	if err == nil {
		name, err = filepath.Rel(folder, name)
	}
	return filepath.ToSlash(name), err
}

func (f *fitting) write(ctx context.Context, out *output, plan *fit.Fit, extends string) error {
	bar := newProgress("settings", -1)
	result, err := plan.Run(len(f.games), func(set *engine.Rules, take func(int, *record.Game)) error {
		defer bar.step()
		return f.review(ctx, set, take)
	})
	bar.clear()
	if err != nil {
		return err
	}
	given := slices.DeleteFunc(f.options.Rules[0].Params(), func(p engine.Param) bool {
		return !slices.ContainsFunc(f.settings, func(setting string) bool { name, _, _ := text.CutSetting(setting); return name == p.Name })
	})
	file := result.File(extends, given)
	if f.format == "json" {
		return asjson.Line(out, struct {
			*fit.Result
			File string `json:"file"`
		}{result, file})
	}
	if !isStdout(f.path) {
		for _, line := range result.Summary() {
			say("%s", line)
		}
	}
	_, err = out.WriteString(file)
	return err
}

func (f *fitting) review(ctx context.Context, set *engine.Rules, take func(int, *record.Game)) error {
	options := f.options
	options.Rules, options.Live = []*engine.Rules{set}, f.live
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, game := range f.games {
		group.Go(func() error {
			if err := f.reviewer.ReviewGame(ctx, options, &game); err != nil {
				return err
			}
			written, err := game.AsRecord()
			if err == nil {
				take(i, &written.Game)
			}
			return err
		})
	}
	return group.Wait()
}
