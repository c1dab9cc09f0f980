package main

import (
	"context"
	"errors"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

// see returns what review says of some plies from the chosen move on, or classify of a FEN's.
func (p *position) see(
	ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, files []string, plies int,
) (seen suite.Seen, engineName string, err error) {
	if plies < 1 || plies > 1 && len(files) == 0 {
		return seen, "", errors.New("--plies takes a number from 1, and above 1 needs a FILE")
	}
	seen = suite.Seen{Rules: options.Rules, Live: options.Live, IsAlone: len(files) == 0}
	if !options.NoEngine {
		seen.Ladder, _ = analysis.Ladder(string(options.Effort), options.Depth) // the flags have been checked
	}
	var game *kibitz.Game
	if seen.IsAlone {
		err = p.judgeAlone(ctx, reviewer, options, &seen)
	} else {
		game, err = p.judgeInGame(ctx, reviewer, options, files[0], plies, &seen)
	}
	if err == nil {
		engineName, seen.Evidence, err = reviewer.EvidenceOf(ctx, options, game)
	}
	return seen, engineName, err
}

func (p *position) judgeAlone(ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, seen *suite.Seen) (err error) {
	seen.Game, err = p.toMove()
	if err != nil {
		return err
	}
	verdicts, err := reviewer.ClassifyLast(ctx, options, seen.Game)
	for _, v := range verdicts {
		seen.Verdicts = append(seen.Verdicts, []engine.Verdict{*v})
	}
	return err
}

func (p *position) judgeInGame(
	ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, file string, plies int, seen *suite.Seen,
) (*kibitz.Game, error) {
	game, ply, err := p.inFile(ctx, file)
	if err != nil {
		return nil, err
	}
	bar := newProgress("moves", len(game.Moves)*len(options.Rules))
	defer bar.clear()
	options.Progress = bar.step
	err = reviewer.ReviewGame(ctx, options, game)
	seen.Game = game.Game
	for _, review := range game.Reviews {
		seen.Verdicts = append(seen.Verdicts, review.Verdicts[ply:][:min(plies, len(game.Moves)-ply)])
	}
	return game, err
}
