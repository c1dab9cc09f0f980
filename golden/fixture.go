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
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// Format is the version of fixtures and of golden files.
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
	Engine      string    `yaml:"engine"`
	Depth       int       `yaml:"depth"`
	WhiteRating int       `yaml:"whiteRating,omitempty"`
	BlackRating int       `yaml:"blackRating,omitempty"`
	Previous    *Previous `yaml:"previous,omitempty"`
	FEN         string    `yaml:"fen"`
	Moves       []Move    `yaml:"moves"`

	game engine.Game // the previous moves, then those to judge
	file string
}

// Previous is the play that led to a fixture's position.
type Previous struct {
	FEN   string `yaml:"fen"`
	Moves string `yaml:"moves"`
}

// A Move is one move of a fixture.
type Move struct {
	Move       string       `yaml:"move"`
	Documented []Documented `yaml:"documented,omitempty"`
	Evidence   Evidence     `yaml:"evidence"`
}

// Evidence holds a move's searches by probe.
type Evidence map[engine.Probe]Search

// A Search is a score for the mover, and the line that goes with it in SAN.
type Search struct {
	CP   *int   `yaml:"cp,omitempty"`
	Mate *int   `yaml:"mate,omitempty"`
	Line string `yaml:"line,omitempty"`
}

func (e Evidence) recorded() engine.Recorded {
	recorded := engine.Recorded{}
	for probe, search := range e {
		record := &engine.Record{Moves: strings.Fields(search.Line)}
		if search.Mate != nil {
			record.Score = engine.MateIn(*search.Mate)
		} else {
			record.Score = engine.Centipawns(*search.CP)
		}
		recorded[probe] = record
	}
	return recorded
}

func (e Evidence) check() error {
	for _, probe := range slices.Sorted(maps.Keys(e)) {
		if !slices.Contains(engine.Probes(), probe) {
			var names []string
			for _, valid := range engine.Probes() {
				names = append(names, string(valid))
			}
			return fmt.Errorf("unknown search %q%s", probe, text.Suggest(string(probe), names))
		}
		if search := e[probe]; (search.CP == nil) == (search.Mate == nil) {
			return fmt.Errorf("the %q search needs either cp or mate", probe)
		}
	}
	return nil
}

// prepare checks the fixture and sets up its game.
func (f *Fixture) prepare() error {
	if f.FEN == "" || len(f.Moves) == 0 {
		return errors.New("a fixture needs a fen and moves")
	}
	line, err := predicates.ParseLine(f.FEN)
	if err != nil {
		return err
	}
	if f.Previous != nil {
		position := line.Start
		if line, err = predicates.ParseLine(f.Previous.FEN, strings.Fields(f.Previous.Moves)...); err != nil {
			return fmt.Errorf("previous: %w", err)
		}
		if end := line.End(); !end.Repeats(position) {
			return fmt.Errorf("the previous moves lead to %s, not to the fixture's fen", end.FEN())
		}
	}
	for _, move := range f.Moves {
		if line, err = line.Then(move.Move); err != nil {
			return err
		}
		err = move.Evidence.check()
		for _, documented := range move.Documented {
			err = errors.Join(err, documented.Figures.check())
		}
		if err != nil {
			return fmt.Errorf("move %s: %w", move.Move, err)
		}
	}
	f.game = engine.Game{Line: line, WhiteRating: f.WhiteRating, BlackRating: f.BlackRating}
	return nil
}

// lead is the number of plies before the first move to judge.
func (f *Fixture) lead() int { return len(f.game.Moves) - len(f.Moves) }

// byPly is the evidence of each ply of a game; nil where there is none.
type byPly []engine.Evidence

func (e byPly) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	if e[q.Ply] == nil {
		return engine.Reading{}, engine.ErrUnknown
	}
	return e[q.Ply].Search(ctx, q)
}

// Judge returns the traced verdicts on the fixture's moves, from its recorded
// evidence.
func (f *Fixture) Judge(ctx context.Context, rules *engine.Rules) ([]engine.Verdict, error) {
	return f.judge(ctx, rules, engine.Options{}, func(m Move) engine.Evidence { return m.Evidence.recorded() })
}

func (f *Fixture) judge(ctx context.Context, rules *engine.Rules, options engine.Options, evidenceOf func(Move) engine.Evidence) ([]engine.Verdict, error) {
	evidence := make(byPly, f.lead(), len(f.game.Moves))
	for _, move := range f.Moves {
		evidence = append(evidence, evidenceOf(move))
	}
	options.Trace = true
	review, err := rules.Review(ctx, f.game, evidence, options)
	if err != nil {
		return nil, fmt.Errorf("fixture %s: %w", f.ID, err)
	}
	return review.Verdicts[f.lead():], nil
}
