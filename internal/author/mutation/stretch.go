package mutation

import (
	"context"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz/engine"
)

// stretches are the parts of one game that could be fixtures. Each is judged once.
type stretches struct {
	whole *subject
	made  once[string, *subject]
}

// where lists the plies at which a gap may show.
func (s *stretches) where(ctx context.Context, g gap) (plies []int, err error) {
	if g.lacks == 0 {
		plies, err = s.whole.notices(ctx, g.Mutant)
		return slices.DeleteFunc(plies, func(i int) bool { return i >= len(s.whole.game.Moves) }), err // the players' entry
	}
	for ply := 0; s.whole.seen[g.index]&g.lacks != 0 && ply < len(s.whole.game.Moves); ply++ {
		plies = append(plies, ply)
	}
	return plies, nil
}

// closing returns the smallest stretch around a ply that closes a gap, or nil.
func (s *stretches) closing(ctx context.Context, g gap, ply int) (*subject, error) {
	ladder := s.whole.options.Depths
	deepest := ladder[len(ladder)-1:]
	for _, shape := range []struct {
		before, after int
		depths        []int
	}{
		{0, 0, deepest}, {0, 0, ladder}, // the latter for a verify rule
		{0, 1, ladder},                                      // for hindsight
		{2, 0, deepest}, {4, 4, deepest}, {10, 10, deepest}, // for an episode
	} {
		stretch, err := s.get(ctx, max(ply-shape.before, 0), min(ply+shape.after+1, len(s.whole.game.Moves)), shape.depths)
		if err != nil {
			return nil, err
		}
		if closes, err := stretch.closes(ctx, g); closes || err != nil {
			return stretch, err
		}
		if g.lacks != 0 && shape.after > 0 { // these are tried at every ply, and longer ones would be slow
			break
		}
	}
	return nil, nil //nolint:nilnil // there is none
}

func (s *stretches) get(ctx context.Context, from, to int, depths []int) (*subject, error) {
	name := fmt.Sprintf("plies %5d to %5d at depths %v", from+1, to, depths)
	return s.made.get(name, func() (*subject, error) {
		part := &subject{
			name: name, rules: s.whole.rules, game: s.whole.game, evidence: s.whole.evidence,
			options: engine.Options{From: from, Depths: depths},
		}
		part.game.Line = part.game.First(to)
		return part, part.observe(ctx, len(s.whole.seen))
	})
}
