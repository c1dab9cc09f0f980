package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/search/analysis"
	"github.com/kibitz/kibitz/rules"
)

// sharedFlags are the flags that every command takes.
type sharedFlags struct {
	rules, settings []string
	config          kibitz.Config
	effort          string
	depth           int
	exhaustive      bool
	noEngine        bool
}

func (f *sharedFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringArrayVar(&f.rules, "rules", nil, "rule set: a built-in `NAME` or a file (default "+rules.Default+")")
	flags.StringArrayVar(&f.settings, "set", nil, "change a threshold, as `param=value` (repeatable)")
	flags.StringVar(&f.config.Engine, "engine", "", "`COMMAND` line of a UCI chess engine (default $KIBITZ_ENGINE, or Stockfish)")
	flags.StringArrayVar(&f.config.EngineOptions, "engine-option", nil, "UCI option, as `name=value` (repeatable)")
	flags.BoolVar(&f.noEngine, "no-engine", false, "judge from the games' own scores alone: [%eval] comments, or lines in JSON")
	flags.StringVar(&f.effort, "effort", string(kibitz.Standard), "quick, standard or deep")
	flags.IntVar(&f.depth, "depth", 0, "the deepest search (default 12, 16 or 22, by effort)")
	flags.Int64Var(&f.config.Nodes, "nodes", 0, "end the deepest search at `N` nodes, and shallower ones sooner; for engines such as Lc0")
	flags.DurationVar(&f.config.StartupTimeout, "startup-timeout", 0,
		"`TIME` for the chess engine to start, such as 2m (default 10s, and 30s to load)")
	flags.BoolVar(&f.exhaustive, "exhaustive", false, "search every position at full depth, with two lines")
	flags.IntVar(&f.config.Jobs, "jobs", 0, "chess engine processes (default one a core)")
	flags.StringVar(&f.config.Cache, "cache", "", "evidence cache `FILE` (default $KIBITZ_CACHE, or in your cache folder)")
	flags.BoolVar(&f.config.NoCache, "no-cache", false, "neither read nor write the cache")
	root.PersistentPreRunE = f.check

	completeWith(root, "effort", string(kibitz.Quick), string(kibitz.Standard), string(kibitz.Deep))
	_ = root.RegisterFlagCompletionFunc("rules", completeRules) // the flag exists
	_ = root.RegisterFlagCompletionFunc("set", f.completeSettings)
}

func (f *sharedFlags) check(cmd *cobra.Command, _ []string) error {
	const mostJobs = 1024
	switch flags := cmd.Flags(); {
	case flags.Changed("depth") && f.depth < 1:
		return fmt.Errorf("--depth must be from 1 to %d, not %d", analysis.MaxDepth, f.depth)
	case flags.Changed("nodes") && (f.config.Nodes < 1 || f.config.Nodes > analysis.MaxNodes):
		return fmt.Errorf("--nodes must be from 1 to %d, not %d", int64(analysis.MaxNodes), f.config.Nodes)
	case flags.Changed("startup-timeout") && f.config.StartupTimeout <= 0:
		return fmt.Errorf("--startup-timeout must be above 0, not %v", f.config.StartupTimeout)
	case flags.Changed("jobs") && (f.config.Jobs < 1 || f.config.Jobs > mostJobs):
		return fmt.Errorf("--jobs must be from 1 to %d, not %d", mostJobs, f.config.Jobs)
	}
	_, err := analysis.Ladder(f.effort, f.depth)
	return err
}

func completeWith(cmd *cobra.Command, flag string, values ...string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func completeRules(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return ruleset.Loader.Names(), cobra.ShellCompDirectiveDefault
}

func (f *sharedFlags) completeSettings(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	if set, err := ruleset.Loader.Load(f.ruleNames()[0]); err == nil {
		for _, param := range set.Params() {
			choices = append(choices, param.Name+"=\t"+param.Doc)
		}
	}
	return choices, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}

func (f *sharedFlags) ruleNames() []string {
	if len(f.rules) == 0 {
		return []string{rules.Default}
	}
	return f.rules
}

func (f *sharedFlags) loadRules() ([]*engine.Rules, error) {
	return ruleset.Load(f.ruleNames(), f.settings)
}

// options loads the rules and returns how to judge.
func (f *sharedFlags) options() (kibitz.Options, error) {
	sets, err := f.loadRules()
	return f.optionsFor(sets...), err
}

func (f *sharedFlags) optionsFor(sets ...*engine.Rules) kibitz.Options {
	return kibitz.Options{Rules: sets, Effort: kibitz.Effort(f.effort), Depth: f.depth, Exhaustive: f.exhaustive, NoEngine: f.noEngine}
}

// soleOptions is options for what can use only one rule set.
func (f *sharedFlags) soleOptions(what string) (kibitz.Options, error) {
	if len(f.rules) > 1 {
		return kibitz.Options{}, fmt.Errorf("%s takes one --rules, not %d", what, len(f.rules))
	}
	return f.options()
}

// puzzleOptions is soleOptions with the pack that picks puzzles.
func (f *sharedFlags) puzzleOptions() (kibitz.Options, error) {
	if len(f.rules) > 1 {
		return kibitz.Options{}, errors.New("puzzles takes one --rules")
	}
	set, err := ruleset.Loader.LoadUsing(puzzle.Pack, f.ruleNames()[0], f.settings...)
	return f.optionsFor(set), err
}

// ladder is the rising depths of the chosen effort.
func (f *sharedFlags) ladder() []int {
	ladder, _ := analysis.Ladder(f.effort, f.depth) // check has passed it
	return ladder
}

func (f *sharedFlags) reviewer() *kibitz.Reviewer {
	f.config.Warn = func(err error) { complain(fmt.Errorf("warning: %w", err)) }
	return kibitz.New(f.config)
}
