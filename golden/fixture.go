// Package golden regression-tests rule sets on a gallery of positions, with no
// chess engine.
//
// It keeps two things apart. A documented verdict is what a source says of a
// position; it is part of the fixture, and no update touches it. A golden verdict
// is what a rule set said when it was last accepted.
package golden

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/predicates"
)

// Format is the version of fixtures.
const Format = 1

// A Fixture is a position, the moves to judge from it, and their evidence.
type Fixture struct {
	// ID is the file's path within its gallery, without the extension.
	ID string `yaml:"-"`

	Format int    `yaml:"format"`
	Title  string `yaml:"title"`
	Source string `yaml:"source,omitempty"`
	Point  string `yaml:"point,omitempty"` // what the case tests
	Note   string `yaml:"note,omitempty"`
	// Engine and Depth say how the evidence was recorded.
	Engine      string `yaml:"engine"`
	Depth       int    `yaml:"depth"`
	WhiteRating int    `yaml:"whiteRating,omitempty"`
	BlackRating int    `yaml:"blackRating,omitempty"`
	// Tags are the game's PGN tags, and TimeControl is short for the tag of that name.
	Tags        map[string]string `yaml:"tags,omitempty"`
	TimeControl string            `yaml:"timeControl,omitempty"`
	// Clocks are the seconds left after each of the last plies, ending with the last move,
	// and Spent the seconds spent on them, where the game states that.
	Clocks   []*float64 `yaml:"clocks,omitempty,flow"`
	Spent    []*float64 `yaml:"spent,omitempty,flow"`
	Previous *Previous  `yaml:"previous,omitempty"`
	FEN      string     `yaml:"fen"`
	Moves    []Move     `yaml:"moves"`

	depths []int       // the ladder, if there is evidence at several depths
	game   engine.Game // the previous moves, then those to judge
	file   string
}

// Previous is the play that led to a fixture's position.
type Previous struct {
	FEN   string `yaml:"fen"`
	Moves string `yaml:"moves"`
}

// A Move is one move of a fixture.
type Move struct {
	Move       string       `yaml:"move"`
	NAG        int          `yaml:"nag,omitempty"` // the mark that its game gave it
	Documented []Documented `yaml:"documented,omitempty"`
	Evidence   Evidence     `yaml:"evidence"`
	// Shallower holds the evidence at lesser depths than the fixture's. A move that has
	// some is judged as in a review: at the least, and deeper if a verify rule selects it.
	Shallower map[int]Evidence `yaml:"shallower,omitempty"`
	// Experiments are the further searches that rules have asked for, at any depth.
	Experiments []Experiment `yaml:"experiments,omitempty"`
}

// prepare checks the fixture and sets up its game.
func (f *Fixture) prepare() error {
	if f.FEN == "" || len(f.Moves) == 0 {
		return errors.New("a fixture needs a fen and moves")
	}
	variant, _ := predicates.VariantOf(f.Tags) // to a fixture, any other is a tag like the rest
	line, err := variant.ParseLine(f.FEN)
	if err != nil {
		return err
	}
	if f.Previous != nil {
		position := line.Start
		line, err = variant.ParseLine(f.Previous.FEN, strings.Fields(f.Previous.Moves)...)
		if err != nil {
			return fmt.Errorf("previous: %w", err)
		}
		if end := line.End(); !end.Repeats(position) {
			return fmt.Errorf("the previous moves lead to %s, not to the fixture's fen", end.FEN())
		}
	}
	for _, move := range f.Moves {
		line, err = line.Then(move.Move)
		if err != nil {
			return err
		}
		err = errors.Join(move.Evidence.check(), f.checkShallower(move))
		for _, e := range move.Experiments {
			err = errors.Join(err, e.check(engine.ProbeExperiment))
		}
		for _, documented := range move.Documented {
			err = errors.Join(err, documented.Figures.check())
		}
		if err != nil {
			return fmt.Errorf("move %s: %w", move.Move, err)
		}
	}
	f.game = engine.Game{
		Line: line, WhiteRating: f.WhiteRating, BlackRating: f.BlackRating, Tags: header.WithTimeControl(f.Tags, f.TimeControl),
	}
	f.game.NAGs = map[int]int{}
	for i, move := range f.Moves {
		f.game.NAGs[f.lead()+i] = move.NAG
	}
	f.depths = slices.Sorted(maps.Keys(f.Moves[0].Shallower))
	if f.depths != nil {
		f.depths = append(f.depths, f.depthOr(0))
	}
	f.game.Clocks, err = header.ClocksOf(f.Clocks, len(line.Moves))
	if err == nil {
		f.game.Spent, err = header.ClocksOf(f.Spent, len(line.Moves))
	}
	return err
}

func (f *Fixture) checkShallower(move Move) error {
	depths := slices.Sorted(maps.Keys(move.Shallower))
	if !slices.Equal(depths, slices.Sorted(maps.Keys(f.Moves[0].Shallower))) {
		return errors.New("every move needs the same shallower depths")
	}
	for _, depth := range depths {
		if depth < 1 || depth >= f.depthOr(0) {
			return fmt.Errorf("a shallower depth is from 1 to %d, not %d", f.depthOr(0)-1, depth)
		}
		if err := move.Shallower[depth].check(); err != nil {
			return fmt.Errorf("at depth %d: %w", depth, err)
		}
	}
	return nil
}

// lead is the number of plies before the first move to judge.
func (f *Fixture) lead() int { return len(f.game.Moves) - len(f.Moves) }

// Setting returns what [engine.Rules.Review] needs to judge the fixture.
func (f *Fixture) Setting() (engine.Game, engine.Evidence, engine.Options) {
	return f.game, f.replay(f.Moves), engine.Options{From: f.lead(), Depths: f.depths}
}

// Judge returns the traced verdicts on the fixture's moves, from its recorded
// evidence.
func (f *Fixture) Judge(ctx context.Context, rules *engine.Rules) ([]engine.Verdict, error) {
	review, err := f.replayed(ctx, rules)
	if err != nil {
		return nil, err
	}
	return review.Verdicts, nil
}

func (f *Fixture) replayed(ctx context.Context, rules *engine.Rules) (*engine.Review, error) {
	_, evidence, options := f.Setting()
	return f.review(ctx, rules, evidence, options)
}

func (f *Fixture) review(
	ctx context.Context, rules *engine.Rules, evidence engine.Evidence, options engine.Options,
) (*engine.Review, error) {
	if err := ctx.Err(); err != nil { // recorded evidence never waits, so nothing else would notice
		return nil, err
	}
	options.Trace, options.From = true, f.lead()
	review, err := rules.Review(ctx, f.game, evidence, options)
	if err != nil {
		return nil, fmt.Errorf("fixture %s: %w", f.ID, err)
	}
	return review, nil
}
