package engine

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Judge gives the live verdict on the move with the given index, from what has
// been played up to it.
func (r *Rules) Judge(ctx context.Context, game Game, ply int, evidence Evidence, options Options) (*Verdict, error) {
	s, err := newSession(ctx, r, game, evidence, options)
	if err != nil {
		return nil, err
	}
	if err := s.checkPly(ply); err != nil {
		return nil, err
	}
	verdict := &Verdict{}
	if _, err := s.judge(ply, verdict); err != nil {
		return nil, cause(err)
	}
	return verdict, nil
}

// Review judges every move of a game, runs the whole-game pass and sums up.
func (r *Rules) Review(ctx context.Context, game Game, evidence Evidence, options Options) (*Review, error) {
	s, err := newSession(ctx, r, game, evidence, options)
	if err != nil {
		return nil, err
	}
	review := &Review{Verdicts: make([]Verdict, len(game.Moves))}
	frames := make([]*frame, len(game.Moves))
	if err := s.judgeAll(frames, review.Verdicts); err != nil {
		return nil, cause(err)
	}
	if !options.Live {
		if err := s.wholeGamePass(frames, review.Verdicts); err != nil {
			return nil, cause(err)
		}
	}
	return review, cause(s.sumUp(review))
}

// cause unwraps an error for the caller.
func cause(err error) error {
	if h, ok := errors.AsType[*halt](err); ok {
		return h.error
	}
	return err
}

// judgeAll gives each move its live verdict. The result does not depend on the
// order in which the searches finish.
func (s *session) judgeAll(frames []*frame, verdicts []Verdict) error {
	// mostAtOnce is enough to keep any number of chess engines busy.
	const mostAtOnce = 512
	all := func(work func(ply int) error) error {
		var group errgroup.Group
		group.SetLimit(mostAtOnce)
		errs := make([]error, len(frames))
		for ply := range frames {
			if s.Concurrent {
				group.Go(func() error { errs[ply] = work(ply); return nil })
			} else if err := firstOf(s.ctx.Err(), work(ply)); err != nil {
				return err
			}
		}
		return firstOf(group.Wait(), firstOf(errs...))
	}
	err := all(func(ply int) (err error) {
		if frames[ply], err = s.judge(ply, &verdicts[ply]); err == nil && s.Progress != nil {
			s.Progress()
		}
		return err
	})
	// A deep search of one move can show that the shallow search of the move
	// before it was wrong, and so on back.
	for moved := len(s.Depths) > 1; moved && err == nil; {
		earlier := slices.Clone(frames)
		err = all(func(ply int) (err error) {
			if ply+1 < len(frames) {
				frames[ply], err = s.reconsider(earlier[ply], earlier[ply+1].depth, &verdicts[ply])
			}
			return err
		})
		moved = !slices.Equal(frames, earlier)
	}
	return err
}

// judge climbs the ladder of depths for as long as a verify rule selects the move.
func (s *session) judge(ply int, verdict *Verdict) (*frame, error) {
	f := s.newFrame(ply, s.Depths[0])
	for step := 1; step < len(s.Depths); step++ {
		selected, err := f.selected(func(r *rule) bool { return (r.steps == 0 || r.steps >= step) && !r.usesHindsight() })
		if err != nil {
			return nil, err
		}
		if !selected {
			break
		}
		f = f.deepened(s.Depths[step])
	}
	return f, f.decide(verdict)
}

// reconsider judges a move again at the depth of the next move, if hindsight
// selects it.
func (s *session) reconsider(f *frame, nextDepth int, verdict *Verdict) (*frame, error) {
	if nextDepth <= f.depth || nextDepth == f.hindsightDepth {
		return f, nil
	}
	seen, err := s.newFrame(f.ply, nextDepth).probe(ProbeAfter)
	if isUnknown(err) {
		return f, nil
	} else if err != nil {
		return nil, err
	}
	f.hindsight, f.hindsightDepth = &seen.score, nextDepth
	if selected, err := f.selected((*rule).usesHindsight); !selected {
		return f, err
	}
	f = f.deepened(nextDepth)
	return f, f.decide(verdict)
}

func (r *rule) usesHindsight() bool {
	for _, condition := range r.when {
		if condition.needs&needHindsight != 0 {
			return true
		}
	}
	return false
}

// selected reports whether any of the verify rules that apply matches.
func (f *frame) selected(applies func(*rule) bool) (bool, error) {
	for _, r := range f.rules.verify {
		if !applies(r) {
			continue
		}
		if holds, err := f.matches(r); holds || err != nil && !isUnknown(err) {
			return holds, err
		}
	}
	return false, nil
}

// deepened starts the move afresh at another depth, so that no score is ever
// compared with a shallower one.
func (f *frame) deepened(depth int) *frame {
	deeper := f.newFrame(f.ply, depth)
	deeper.offers = f.offers
	deeper.trace.carry(f.trace)
	if f.Concurrent {
		// Every verdict needs both searches, and a lone game has cores to spare.
		// Evidence remembers, and reports a failure again when asked again.
		var group errgroup.Group
		group.Go(func() error { _, err := f.newFrame(f.ply, depth).probe(ProbeAfter); return err })
		_, _ = deeper.probe(ProbeTop)
		_ = group.Wait()
	}
	return deeper
}
