package golden

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// A Run is one rule set's verdicts on a gallery.
type Run struct {
	Rules *engine.Rules
	Cases []Case

	players map[*Fixture]Entry // of each fixture with several moves
}

// A Case is one move of a fixture, judged.
type Case struct {
	Name    string // the fixture's ID and the move
	Fixture *Fixture
	Verdict *engine.Verdict
}

// Run judges every fixture from its recorded evidence.
func (g *Gallery) Run(ctx context.Context, rules *engine.Rules) (*Run, error) {
	return g.run(rules, func(f *Fixture) (*engine.Review, error) { return f.replayed(ctx, rules) })
}

// RunLive judges every fixture from other evidence, such as a chess engine's, at
// the given depth or, if that is 0, at the depth it was recorded with.
func (g *Gallery) RunLive(ctx context.Context, rules *engine.Rules, evidence engine.Evidence, depth int) (*Run, error) {
	return g.run(rules, func(f *Fixture) (*engine.Review, error) {
		options := engine.Options{Depths: f.depths, Concurrent: true}
		if depth != 0 || f.depths == nil {
			options.Depths = []int{f.depthOr(depth)}
		}
		return f.review(ctx, rules, evidence, options)
	})
}

func (g *Gallery) run(rules *engine.Rules, judge func(*Fixture) (*engine.Review, error)) (*Run, error) {
	reviews := make([]*engine.Review, len(g.Fixtures))
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for i, fixture := range g.Fixtures {
		group.Go(func() (err error) { reviews[i], err = judge(fixture); return err })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	run := &Run{Rules: rules, players: map[*Fixture]Entry{}}
	for i, fixture := range g.Fixtures {
		for j := range reviews[i].Verdicts {
			v := &reviews[i].Verdicts[j]
			run.Cases = append(run.Cases, Case{fixture.ID + " " + predicates.Numbered(v.Board, v.Move), fixture, v})
		}
		if len(fixture.Moves) > 1 {
			run.players[fixture] = playersEntry(reviews[i])
		}
	}
	return run, nil
}

// entries yields what a golden file holds. The case of a fixture's players has no verdict.
func (r *Run) entries() iter.Seq2[Case, Entry] {
	return func(yield func(Case, Entry) bool) {
		for i, c := range r.Cases {
			players, hasPlayers := r.players[c.Fixture]
			isLast := i+1 == len(r.Cases) || r.Cases[i+1].Fixture != c.Fixture
			if !yield(c, EntryOf(c.Verdict)) || hasPlayers && isLast && !yield(Case{Name: c.Fixture.ID, Fixture: c.Fixture}, players) {
				return
			}
		}
	}
}
