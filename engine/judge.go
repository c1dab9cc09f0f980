package engine

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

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
	verdicts := make([]Verdict, 1)
	j, err := s.judge(ply, s.Depths, &verdicts[0])
	if err != nil {
		return nil, lang.Cause(err)
	}
	s.conclude([]*judgment{j}, verdicts)
	return &verdicts[0], nil
}

// Grade is [Rules.Judge] for the grade and the scores alone, at the last of the depths.
func (r *Rules) Grade(ctx context.Context, game Game, ply int, evidence Evidence, options Options) (*Verdict, error) {
	s, err := newSession(ctx, r, game, evidence, options)
	if err == nil {
		err = s.CheckPly(ply)
	}
	if err != nil {
		return nil, err
	}
	j := s.newJudgment(ply, slices.Max(s.Depths)).wake()
	defer j.rest()
	v := j.newVerdict()
	v.Grade, err = j.Grade()
	v.Wear(r.Label(v.Grade), Label{})
	return &v, lang.Cause(cmp.Or(lang.Failure(err), j.assess(&v)))
}

// Review judges every move of a game, runs the whole-game pass and sums up.
func (r *Rules) Review(ctx context.Context, game Game, evidence Evidence, options Options) (*Review, error) {
	s, err := newSession(ctx, r, game, evidence, options)
	if err != nil {
		return nil, err
	}
	s.IsFinished = !options.Live
	review := &Review{Verdicts: make([]Verdict, len(game.Moves))}
	judgments := make([]*judgment, len(game.Moves))
	if err = s.judgeAll(judgments, review.Verdicts); err == nil && !options.Live {
		err = s.wholeGamePass(judgments, review.Verdicts)
	}
	if err != nil {
		return nil, lang.Cause(err)
	}
	review.Verdicts = review.Verdicts[s.From:]
	s.conclude(judgments[s.From:], review.Verdicts)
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
	const mostAtOnce = 192 // more than most games have, and each holds a frame while it waits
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

// judgeAll gives each move its verdict, as it stands before the whole-game pass. The result
// does not depend on the order in which the searches finish.
func (s *session) judgeAll(judgments []*judgment, verdicts []Verdict) error {
	judge := func(ply int) (*judgment, error) { return s.judge(ply, s.Depths, &verdicts[ply]) }
	hasHindsight := len(s.Depths) > 1 && !s.Live
	if hasHindsight {
		climbs := s.newClimbs()
		judge = func(ply int) (*judgment, error) { return climbs.judge(ply, &verdicts[ply]) }
	}
	err := s.eachPly(func(ply int) (err error) {
		if !s.follows(ply) {
			judgments[ply], err = judge(ply)
		}
		if err == nil && s.Progress != nil {
			s.Progress()
		}
		return err
	})
	if err == nil && hasHindsight {
		err = s.reconcile(judgments, verdicts)
	}
	for ply := s.From; err == nil && ply < len(judgments); ply++ {
		if judgments[ply] == nil {
			judgments[ply], err = s.judge(ply, []int{judgments[ply-1].Depth}, &verdicts[ply])
		}
	}
	if err != nil {
		return err
	}
	return s.agreeOnGrades(judgments, verdicts)
}

// follows reports whether a move takes the depth of the one before it. A forced move does,
// since at any other depth it would seem to change the score.
func (s *session) follows(ply int) bool { return len(s.Depths) > 1 && ply > s.From && s.IsForced(ply) }

// judge gives a move its verdict, without regard to its neighbours.
func (s *session) judge(ply int, depths []int, verdict *Verdict) (*judgment, error) {
	j, err := s.ascend(ply, depths)
	defer j.rest()
	if err != nil {
		return nil, err
	}
	return j, j.decide(verdict)
}

// ascend climbs a ladder of depths for as long as a verify rule selects the move. It leaves
// the judgment awake, even after an error.
func (s *session) ascend(ply int, depths []int) (*judgment, error) {
	j := s.newJudgment(ply, depths[0]).wake()
	for step := 1; step < len(depths); step++ {
		selected, err := j.selected(func(r *rule) bool { return (r.Steps == 0 || r.Steps >= step) && !usesHindsight(r) })
		if !selected {
			return j, err
		}
		j = j.deepened(depths[step])
	}
	return j, nil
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
	deeper.Shallower = j.Scores()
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
