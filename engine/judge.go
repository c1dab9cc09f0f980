package engine

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
)

// Judge gives the live verdict on the move with the given index, from what has
// been played up to it.
func (r *Rules) Judge(ctx context.Context, game Game, ply int, evidence Evidence, options Options) (*Verdict, error) {
	s, err := newSession(ctx, r, game, evidence, options)
	if err == nil {
		err = s.CheckPly(ply)
	}
	if err != nil {
		return nil, err
	}
	verdict := &Verdict{}
	j, err := s.judge(ply, verdict)
	if err != nil {
		return nil, lang.Cause(err)
	}
	j.attachTrace(verdict)
	return verdict, nil
}

// Review judges every move of a game, runs the whole-game pass and sums up.
func (r *Rules) Review(ctx context.Context, game Game, evidence Evidence, options Options) (*Review, error) {
	s, err := newSession(ctx, r, game, evidence, options)
	if err != nil {
		return nil, err
	}
	review := &Review{Verdicts: make([]Verdict, len(game.Moves))}
	judgments := make([]*judgment, len(game.Moves))
	if err = s.judgeAll(judgments, review.Verdicts); err == nil && !options.Live {
		err = s.wholeGamePass(judgments, review.Verdicts)
	}
	if err != nil {
		return nil, lang.Cause(err)
	}
	review.Verdicts = review.Verdicts[s.From:]
	for i, j := range judgments[s.From:] {
		j.attachTrace(&review.Verdicts[i])
	}
	if s.packed != nil {
		s.packed.table.Seal()
	}
	return review, lang.Cause(s.sumUp(review))
}

// eachPly does some work for each move, at once if the session allows. The error is that of
// the earliest move, whichever fails first.
func (s *session) eachPly(work func(ply int) error) error {
	if !s.Concurrent {
		for ply := s.From; ply < len(s.Moves); ply++ {
			if err := cmp.Or(s.Context.Err(), work(ply)); err != nil {
				return err
			}
		}
		return nil
	}
	const mostAtOnce = 512 // enough to keep any number of chess engines busy
	var workers sync.WaitGroup
	var taken atomic.Int64
	errs := make([]error, len(s.Moves))
	// A worker goes on to further moves, since growing a new stack costs as much as judging.
	taken.Store(int64(s.From))
	for range min(len(errs)-s.From, mostAtOnce) {
		workers.Go(func() {
			for ply := int(taken.Add(1) - 1); ply < len(errs); ply = int(taken.Add(1) - 1) {
				errs[ply] = work(ply)
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}

// judgeAll gives each move its live verdict. The result does not depend on the
// order in which the searches finish.
func (s *session) judgeAll(judgments []*judgment, verdicts []Verdict) error {
	err := s.eachPly(func(ply int) (err error) {
		if judgments[ply], err = s.judge(ply, &verdicts[ply]); err == nil && s.Progress != nil {
			s.Progress()
		}
		return err
	})
	// A deep search of one move can show that the shallow search of the move
	// before it was wrong, and so on back.
	for moved := len(s.Depths) > 1; moved && err == nil; {
		earlier := slices.Clone(judgments)
		err = s.eachPly(func(ply int) (err error) {
			if ply+1 < len(judgments) {
				judgments[ply], err = s.reconsider(earlier[ply], earlier[ply+1].Depth, &verdicts[ply])
			}
			return err
		})
		moved = !slices.Equal(judgments, earlier)
	}
	return err
}

// judge climbs the ladder of depths for as long as a verify rule selects the move.
func (s *session) judge(ply int, verdict *Verdict) (*judgment, error) {
	j := s.newJudgment(ply, s.Depths[0]).wake()
	defer func() { j.rest() }()
	for step := 1; step < len(s.Depths); step++ {
		selected, err := j.selected(func(r *rule) bool { return (r.Steps == 0 || r.Steps >= step) && !usesHindsight(r) })
		if err != nil {
			return nil, err
		}
		if !selected {
			break
		}
		j = j.deepened(s.Depths[step])
	}
	return j, j.decide(verdict)
}

// reconsider judges a move again at the depth of the next move, if hindsight
// selects it.
func (s *session) reconsider(j *judgment, nextDepth int, verdict *Verdict) (*judgment, error) {
	if nextDepth <= j.Depth || nextDepth == j.hindsightDepth {
		return j, nil
	}
	seen, err := s.newJudgment(j.Ply, nextDepth).Search(ProbeAfter)
	if err != nil {
		return j, lang.Failure(err)
	}
	j.Hindsight, j.hindsightDepth = &seen.Score, nextDepth
	j.wake()
	defer func() { j.rest() }()
	if selected, err := j.selected(usesHindsight); !selected {
		return j, err
	}
	j = j.deepened(nextDepth)
	return j, j.decide(verdict)
}

func usesHindsight(r *rule) bool {
	return slices.ContainsFunc(r.When, func(condition *lang.Expression) bool { return condition.Needs&facts.NeedHindsight != 0 })
}

// selected reports whether any of the verify rules that apply matches.
func (j *judgment) selected(applies func(*rule) bool) (bool, error) {
	for _, r := range j.session.verify {
		if !applies(r) {
			continue
		}
		if holds, err := j.matches(r); holds || lang.Failure(err) != nil {
			return holds, err
		}
	}
	return false, nil
}

// deepened starts the move afresh at another depth, so that no score is ever compared with
// a shallower one. The new judgment is awake in place of this one.
func (j *judgment) deepened(depth int) *judgment {
	deeper := j.session.newJudgment(j.Ply, depth)
	deeper.trail, j.trail = j.trail.deepened(), trail{}
	j.rest()
	if j.session.Concurrent {
		// Every verdict needs both searches, and a lone game has cores to spare.
		// Evidence remembers, and reports a failure again when asked again.
		var other sync.WaitGroup
		other.Go(func() { _, _ = j.session.newJudgment(j.Ply, depth).Search(ProbeAfter) })
		_, _ = deeper.Search(ProbeTop)
		other.Wait()
	}
	return deeper.wake()
}
