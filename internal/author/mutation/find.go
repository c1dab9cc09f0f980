package mutation

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Finder looks through games for moves that close a gallery's gaps.
type Finder struct {
	study  *Study
	depths []int
	gaps   []gap
}

// A gap is an unnoticed mutant, or else a way in which a clause has never come out.
type gap struct {
	Mutant
	lacks trials.Outcomes
}

func (g gap) String() string {
	if g.lacks == 0 {
		return g.Mutant.String()
	}
	return describe(g.Site) + ", " + strconv.FormatBool(g.lacks == trials.SeenTrue)
}

// Finder returns one for the study's gaps, which judges on a ladder of depths.
func (s *Study) Finder(ctx context.Context, depths []int) (*Finder, error) {
	mutants, _, err := s.Mutate(ctx)
	f := &Finder{study: s, depths: depths, gaps: lists.Map(mutants, func(m Mutant) gap { return gap{Mutant: m} })}
	blind, _ := s.Cover()
	for _, b := range blind {
		for _, outcome := range []trials.Outcomes{trials.SeenTrue, trials.SeenFalse} {
			if b.Seen&outcome == 0 {
				f.gaps = append(f.gaps, gap{Mutant{Site: b.Site, index: b.index}, outcome})
			}
		}
	}
	return f, err
}

// Open is the number of gaps that nothing has closed yet.
func (f *Finder) Open() int { return len(f.gaps) }

// A Find is a stretch of a game that would close gaps as a fixture.
type Find struct {
	// Game ends with the stretch, which starts at Options.From and needs Options.Depths.
	Game    engine.Game
	Options engine.Options
	Labels  string // of its first move
	Closes  []string
	// Judges are the rules and the mutants that it closes. A mutant may show only by an experiment that the rules never ask for.
	Judges []golden.Judge

	closes []int // indices of gaps
}

// In returns the finds of one game, the best first. The gaps that they close count as closed.
func (f *Finder) In(ctx context.Context, game engine.Game, evidence engine.Evidence) (finds []Find, err error) {
	whole := &subject{
		name: "the game", rules: f.study.rules, game: game, evidence: &memo{Evidence: evidence},
		options: engine.Options{Depths: f.depths, Concurrent: true},
	}
	if _, err := whole.judge(ctx, whole.rules, nil); err != nil { // a trial would make one search at a time
		return nil, err
	}
	if err := whole.observe(ctx, len(f.study.sites)); err != nil {
		return nil, err
	}
	candidates, err := f.candidates(ctx, whole)
	for ; err == nil && len(candidates) > 0; candidates = slices.DeleteFunc(candidates, func(c Find) bool { return len(c.closes) == 0 }) {
		best := slices.MaxFunc(candidates, func(a, b Find) int { return cmp.Compare(a.worth(), b.worth()) })
		best.closes = slices.Clone(best.closes)
		best.Closes = lists.Map(best.closes, func(i int) string { return f.gaps[i].String() })
		best.Judges = []golden.Judge{whole.rules}
		for _, i := range best.closes {
			if f.gaps[i].lacks == 0 {
				best.Judges = append(best.Judges, mutated{whole.rules, f.gaps[i].Mutant})
			}
		}
		for i := range candidates {
			candidates[i].closes = slices.DeleteFunc(candidates[i].closes, func(gap int) bool { return slices.Contains(best.closes, gap) })
		}
		finds = append(finds, best)
	}
	for _, find := range finds {
		for _, i := range find.closes {
			f.gaps[i] = gap{}
		}
	}
	f.gaps = slices.DeleteFunc(f.gaps, func(g gap) bool { return g == gap{} })
	return finds, err
}

// mutated is a rule set with a mutant's change.
type mutated struct {
	rules  *engine.Rules
	mutant Mutant
}

// Review takes a fault for an answer, as a study does.
func (m mutated) Review(ctx context.Context, game engine.Game, evidence engine.Evidence, options engine.Options) (*engine.Review, error) {
	options.Trial = m.mutant.trial()
	review, err := m.rules.Review(ctx, game, evidence, options)
	if _, failed := errors.AsType[engine.Faults](err); failed {
		return &engine.Review{}, nil
	}
	return review, err
}

// worth is the gaps closed for each set of searches that must be recorded.
func (f Find) worth() float64 {
	return float64(len(f.closes)) / float64((len(f.Game.Moves)-f.Options.From)*len(f.Options.Depths))
}

// candidates tries each gap on the whole game, and then in small around each move where it shows.
func (f *Finder) candidates(ctx context.Context, whole *subject) ([]Find, error) {
	const mostPlaces = 4
	stretches := stretches{whole: whole}
	places, err := inParallel(f.gaps, func(g gap) (places []*subject, err error) {
		plies, err := stretches.where(ctx, g)
		for i := 0; err == nil && i < len(plies) && len(places) < mostPlaces && (i < 3*mostPlaces || g.lacks != 0); i++ {
			var smallest *subject
			smallest, err = stretches.closing(ctx, g, plies[i])
			if smallest != nil && !slices.Contains(places, smallest) {
				places = append(places, smallest)
			}
		}
		return places, err
	})
	if err != nil {
		return nil, err
	}
	all := slices.Concat(places...)
	slices.SortFunc(all, func(a, b *subject) int { return cmp.Compare(a.name, b.name) })
	return inParallel(slices.Compact(all), func(s *subject) (Find, error) {
		find := Find{Game: s.game, Options: s.options, Labels: s.entries[0].Labels}
		for i, g := range f.gaps {
			if closes, err := s.closes(ctx, g); err != nil {
				return find, err
			} else if closes {
				find.closes = append(find.closes, i)
			}
		}
		return find, nil
	})
}

func (s *subject) closes(ctx context.Context, g gap) (bool, error) {
	if g.lacks != 0 {
		return s.seen[g.index]&g.lacks != 0, nil
	}
	changed, err := s.notices(ctx, g.Mutant)
	return changed != nil, err
}
