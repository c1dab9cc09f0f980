package puzzle

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/predicates"
)

// Pack is the built-in pack that the rules of a [Maker] must use.
const Pack = "puzzles"

// A Maker asks the lets of the pack about a game's errors, at full depth.
type Maker struct {
	reviewer *kibitz.Reviewer
	options  kibitz.Options
	game     *kibitz.Game       // whose puzzles it is making
	repeats  map[repeater][]int // the games so far, by their indices
	// picks has the condition for each kind of puzzle. The rest are asked of each step.
	picks                                        map[Kind]*engine.Expression
	best, reply, isClear, isInHand, ends, rating *engine.Expression
}

// NewMaker returns a maker by the first rule set of some options.
func NewMaker(reviewer *kibitz.Reviewer, options kibitz.Options) (m *Maker, err error) {
	compile := func(source string) (e *engine.Expression) {
		if err == nil {
			e, err = options.Rules[0].Compile(source)
		}
		return e
	}
	return &Maker{
		reviewer: reviewer, options: options, repeats: map[repeater][]int{},
		picks: map[Kind]*engine.Expression{Better: compile("findBetter"), Punish: compile("findPunishment")},
		best:  compile("line.top.steps[0].uci"), reply: compile("line.after.steps[0].uci"),
		isClear: compile("isClearlyBest"), isInHand: compile("isInHand"), ends: compile("endsPuzzle"), rating: compile("puzzleRating"),
	}, err
}

// ask gives the zero value for what is unknown.
func ask[T any](ctx context.Context, m *Maker, e *engine.Expression, q engine.Question) (answer T, err error) {
	value, _, err := m.reviewer.EvalBeside(ctx, m.options, m.game, e, q)
	if err != nil {
		return answer, err
	}
	if err := json.Unmarshal(value, &answer); err != nil {
		return answer, fmt.Errorf("a let of the %s pack gives %.40s, which is no %T", Pack, value, answer)
	}
	return answer, nil
}

// From makes the puzzles in a reviewed game, from the errors of "White" or "Black" or both.
// An error gives one at most, and no position comes twice. It takes one game at a time, and remembers the poor moves of their openings.
func (m *Maker) From(ctx context.Context, game *kibitz.Game, sides ...string) ([]Puzzle, error) {
	reviewed, err := game.AsRecord()
	if err != nil {
		return nil, err
	}
	m = new(*m)
	m.game = game
	made := make([]*Puzzle, len(game.Moves))
	digests := lists.Map(sides, func(side string) *stats.Digest { return new(stats.DigestOf(&reviewed.Game, 0, side)) })
	group, searching := errgroup.WithContext(ctx)
	for _, digest := range digests {
		for _, moment := range digest.Moments {
			if !moment.IsError {
				continue
			}
			group.Go(func() error {
				p, err := m.fromError(searching, game.Game, moment.Ply)
				if p != nil {
					p.Cost, p.Causes = moment.Cost, lists.Map(moment.Causes, func(c stats.Cause) string { return c.Label })
					made[moment.Ply-1] = m.placed(p, digest, moment.Ply)
				}
				return err
			})
		}
	}
	err = group.Wait()
	for i := 0; err == nil && i < len(digests); i++ {
		err = m.fromRepeats(ctx, digests[i], reviewed.Reviews[0].Thresholds.SlipGames, made)
	}
	var puzzles []Puzzle
	for _, p := range made {
		// A chance that is missed again and again is one puzzle.
		if p != nil && !slices.ContainsFunc(puzzles, func(q Puzzle) bool { return q.Moves[1] == p.Moves[1] && p.Ply-q.Ply <= 4 }) {
			puzzles = append(puzzles, *p)
		}
	}
	return puzzles, err
}

// placed says where in the game a puzzle comes from.
func (m *Maker) placed(p *Puzzle, d *stats.Digest, ply int) *Puzzle {
	scene := d.Scenes[ply]
	p.Game, p.Ply, p.Title, p.Date, p.Played, p.Reason = d.Game, ply, scene.Title, scene.Date, scene.Move, scene.Reason
	p.Link, p.Opening = header.LinkOf(m.game.Tags), m.game.Opening.Name
	return p
}

// fromError returns nil if the move with some ply, from 1, makes no puzzle.
func (m *Maker) fromError(ctx context.Context, game engine.Game, ply int) (*Puzzle, error) {
	game.Line = game.First(ply)
	for _, kind := range []Kind{Better, Punish} {
		past := game
		if kind == Better {
			past.Line = game.First(ply - 1)
		}
		past.Line = past.SinceLastPass()
		isPicked, err := ask[bool](ctx, m, m.picks[kind], engine.Question{Game: game, HasMove: true})
		if err != nil {
			return nil, err
		} else if !isPicked || len(past.Moves) == 0 {
			continue
		}
		solution, err := m.solve(ctx, past.Line)
		if err != nil {
			return nil, err
		} else if len(solution.Moves) == 0 || kind == Better && solution.Moves[0] == game.Moves[ply-1] {
			continue
		}
		p := describe(past.Line, solution)
		p.Kind = kind
		p.Rating, err = m.Rate(ctx, past.Line, solution)
		return &p, err
	}
	return nil, nil //nolint:nilnil // most errors make none
}

// Rate estimates how hard the solution after some moves is.
func (m *Maker) Rate(ctx context.Context, past, solution predicates.Line) (int, error) {
	rating, err := ask[float64](ctx, m, m.rating, engine.Question{Game: engine.Game{Line: past}, Line: &solution})
	return int(math.Round(rating)), err
}

// longest bounds a solution, in plies, whatever the rules say.
const longest = 39

// solve follows the best play for as long as each of the solver's moves is clearly best, and
// returns it as far as the last move with something in hand.
func (m *Maker) solve(ctx context.Context, past predicates.Line) (solution predicates.Line, err error) {
	solution.Start = past.End()
	for line := past; len(line.Moves)-len(past.Moves) < longest; {
		line, err = m.extend(ctx, line, m.best, false)
		if err != nil || len(line.Moves) == 0 {
			return solution, err
		}
		soFar := predicates.Line{Start: solution.Start, Moves: line.Moves[len(past.Moves):]}
		holds := func(e *engine.Expression) (answer bool) {
			if err == nil {
				answer, err = ask[bool](ctx, m, e, engine.Question{Game: engine.Game{Line: line}, HasMove: true, Line: &soFar})
			}
			return answer
		}
		if !holds(m.isClear) {
			return solution, err
		}
		if holds(m.isInHand) {
			solution = soFar
		}
		if holds(m.ends) && len(solution.Moves) == len(soFar.Moves) || err != nil {
			return solution, err
		}
		line, err = m.extend(ctx, line, m.reply, true)
		if err != nil || len(line.Moves) == 0 {
			return solution, err
		}
	}
	return solution, nil
}

// extend plays the move that an expression gives. If it gives none, the result has no moves.
func (m *Maker) extend(ctx context.Context, line predicates.Line, move *engine.Expression, ofLastMove bool) (predicates.Line, error) {
	uci, err := ask[string](ctx, m, move, engine.Question{Game: engine.Game{Line: line}, HasMove: ofLastMove})
	if err != nil || uci == "" {
		return predicates.Line{}, err
	}
	line.Moves = slices.Clip(line.Moves)
	return line.Then(uci)
}
