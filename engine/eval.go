package engine

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/predicates"
)

// An Expression stands alone, and can read a rule set's params, lets and functions.
// Goroutines may share one.
type Expression struct {
	rules    *Rules
	compiled *lang.Expression
}

// Compile returns an expression to ask of many positions.
func (r *Rules) Compile(source string) (*Expression, error) {
	return r.compileAlone(source, decided)
}

func (r *Rules) compileAlone(source string, needs lang.Needs) (*Expression, error) {
	var faults rulefile.Log
	c := compile(r.spec, r.manner.Vocabulary, &faults)
	compiled := c.Expression(lang.Request{Text: syntax.Loose("expression", source), Available: needs})
	rules, err := c.result()
	if err != nil {
		return nil, err
	}
	return &Expression{rules, compiled}, nil
}

// NeedsMove reports whether the expression reads anything of a move, and not just of a position.
func (e *Expression) NeedsMove() bool { return e.compiled.Needs != 0 }

// A Question is what an expression is asked of.
type Question struct {
	// Game leads up to the position. With HasMove, its last move is played from there, and
	// without it facts about the move are unknown.
	Game    Game
	HasMove bool
	// Line is what the expression reads as line.given. It may be nil.
	Line *predicates.Line
}

// Eval returns the expression's value as JSON. One that is unknown comes back as null, with why.
func (e *Expression) Eval(
	ctx context.Context, q Question, evidence Evidence, options Options,
) (value json.RawMessage, why string, err error) {
	s, err := newSession(ctx, e.rules, q.Game, evidence, Options{Depths: options.Depths})
	if err == nil && q.HasMove {
		err = s.CheckPly(len(s.Moves) - 1)
	}
	if err == nil && q.Line != nil {
		q.Line = &predicates.Line{Start: cmp.Or(q.Line.Start, predicates.Start()), Moves: q.Line.Moves}
		err = q.Line.Check()
	}
	if err != nil {
		return nil, "", err
	}
	j := s.newJudgment(len(s.Moves), s.Depths[len(s.Depths)-1]).wake()
	defer j.rest()
	j.Given = q.Line
	if q.HasMove {
		j.Ply--
	} else {
		j.frame.Absent = facts.NeedMove
	}
	value, err = e.compiled.JSON(j.frame)
	if lang.IsUnknown(err) {
		return json.RawMessage("null"), err.Error(), nil
	}
	return value, "", lang.Cause(err)
}

// Eval returns the value of an expression as JSON. It can read the rule set's
// params and lets. It is about the game's last move or, if there is none, about
// its start position. A value that is unknown comes back as null, with why.
func (r *Rules) Eval(
	ctx context.Context, source string, game Game, evidence Evidence, options Options,
) (value json.RawMessage, why string, err error) {
	needs := lang.Needs(0)
	if len(game.Moves) > 0 {
		needs = decided
	}
	e, err := r.compileAlone(source, needs)
	if err != nil {
		return nil, "", err
	}
	return e.Eval(ctx, Question{Game: game, HasMove: len(game.Moves) > 0}, evidence, options)
}
