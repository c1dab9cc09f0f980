package kibitz

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// Classify judges one move at the effort's full depth. The position is a FEN, or
// "" for the start of a game. The moves are in SAN or UCI notation: the last is
// judged, and any before it lead up to it.
func (r *Reviewer) Classify(ctx context.Context, options Options, fen string, moves ...string) (*engine.Verdict, error) {
	line, err := predicates.ParseLine(fen, moves...)
	if err != nil {
		return nil, err
	}
	options.Rules = options.Rules[:min(len(options.Rules), 1)]
	verdicts, err := r.ClassifyLast(ctx, options, engine.Game{Line: line})
	if err != nil {
		return nil, err
	}
	return verdicts[0], nil
}

// ClassifyLast is [Reviewer.Classify] for the last move of a game, which may have ratings,
// clocks and tags. It returns a verdict for each rule set.
func (r *Reviewer) ClassifyLast(ctx context.Context, options Options, game engine.Game) ([]*engine.Verdict, error) {
	p, evidence, err := r.withoutPGN(ctx, options)
	if err != nil {
		return nil, err
	}
	game = (&Game{Game: game}).known()
	verdicts := make([]*engine.Verdict, len(p.Rules))
	for i, rules := range p.Rules {
		verdicts[i], err = rules.Judge(ctx, game, len(game.Moves)-1, evidence, p.atFullDepth().judging)
		if err != nil {
			return nil, err
		}
	}
	return verdicts, nil
}

// withoutPGN prepares to judge moves that have no comments.
func (r *Reviewer) withoutPGN(ctx context.Context, options Options) (plan, *source, error) {
	if options.NoEngine && r.config.Evidence == nil {
		return plan{}, nil, errors.New("a move without a game has no [%eval] comments, so it needs a chess engine")
	}
	p, err := options.plan()
	if err != nil {
		return plan{}, nil, err
	}
	evidence := r.newSource(p, nil)
	return p, evidence, evidence.ready(ctx)
}

// Eval works out an expression at the effort's full depth, as [engine.Expression.Eval] does.
// A chess engine starts only if the expression needs one.
func (r *Reviewer) Eval(
	ctx context.Context, options Options, e *engine.Expression, q engine.Question,
) (value json.RawMessage, why string, err error) {
	return r.EvalBeside(ctx, options, nil, e, q)
}

// EvalBeside is [Reviewer.Eval] with the lines that a game came with, if it has any.
func (r *Reviewer) EvalBeside(
	ctx context.Context, options Options, game *Game, e *engine.Expression, q engine.Question,
) (value json.RawMessage, why string, err error) {
	if game != nil && !game.HasLines() {
		game = nil
	}
	p, err := options.plan()
	if err != nil {
		return nil, "", err
	}
	var evidence engine.Evidence = r.newSource(p, game)
	if p.NoEngine && r.config.Evidence == nil && game == nil {
		evidence = nil
	}
	q.Game = (&Game{Game: q.Game}).known()
	return e.Eval(ctx, q, evidence, p.judging)
}
