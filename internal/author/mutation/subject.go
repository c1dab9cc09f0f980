// Package mutation asks how well a gallery holds a rule set: which clauses it never turns,
// which changes it does not notice, how far each param can move, which setting would give the
// verdicts that are wanted, and which positions of real games would do better.
package mutation

import (
	"context"
	"errors"
	"fmt"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/golden"
)

// A subject is some moves with their evidence, and what the rules make of them unchanged.
type subject struct {
	name     string
	rules    *engine.Rules
	game     engine.Game
	evidence engine.Evidence
	options  engine.Options

	entries []golden.Entry
	seen    []trials.Outcomes // by site
}

// observe judges the subject by the rules as they are.
func (s *subject) observe(ctx context.Context, sites int) (err error) {
	s.seen = make([]trials.Outcomes, sites)
	s.entries, err = s.judge(ctx, s.rules, &engine.Trial{Seen: s.seen})
	return err
}

func (s *subject) judge(ctx context.Context, rules *engine.Rules, trial *engine.Trial) ([]golden.Entry, error) {
	if err := ctx.Err(); err != nil { // recorded evidence never waits, so nothing else would notice
		return nil, err
	}
	options := s.options
	options.Trial = trial
	review, err := rules.Review(ctx, s.game, s.evidence, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.name, err)
	}
	return golden.EntriesOf(review), nil
}

// notices lists the entries that a mutant changes. One that makes a rule fail changes all.
func (s *subject) notices(ctx context.Context, m Mutant) (indices []int, err error) {
	if s.seen[m.index]&m.needs() == 0 {
		return nil, nil
	}
	entries, err := s.judge(ctx, s.rules, m.trial())
	if _, failed := errors.AsType[engine.Faults](err); err != nil && !failed {
		return nil, err
	}
	for i, entry := range s.entries {
		if entries == nil || entries[i] != entry {
			indices = append(indices, i)
		}
	}
	return indices, nil
}

// A memo answers each search of one game once, since every mutant asks the same ones again.
type memo struct {
	engine.Evidence
	answers once[question, engine.Reading]
}

type question struct {
	ply int
	key string
}

func (m *memo) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	return m.answers.get(question{q.Ply, q.Key()}, func() (engine.Reading, error) { return m.Evidence.Search(ctx, q) })
}
