package engine

import (
	"slices"
	"sync"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
)

// climbs hold each move's way up the ladder, which is made by the first to ask for it. So a move
// is set against its neighbours as soon as they have climbed, while cores still have other work.
// A move that [session.follows] has none.
type climbs []func() (*judgment, error)

func (s *session) newClimbs() climbs {
	c := make(climbs, len(s.Moves))
	for ply := s.From; ply < len(c); ply++ {
		if !s.follows(ply) {
			c[ply] = sync.OnceValues(func() (*judgment, error) { return s.ascend(ply, s.Depths) })
		}
	}
	return c
}

// judge gives a move its verdict, in the light of how far its neighbours have climbed.
func (c climbs) judge(ply int, verdict *Verdict) (*judgment, error) {
	j, err := c[ply]()
	if err == nil {
		j, err = j.reconsidered(c.nearestDepth(ply, 1), c.nearestDepth(ply, -1))
	}
	defer j.rest()
	if err != nil {
		return nil, err
	}
	return j, j.decide(verdict)
}

// nearestDepth is that of the next climb in a direction, or 0 if there is none.
func (c climbs) nearestDepth(ply, direction int) int {
	for ply += direction; ply >= 0 && ply < len(c); ply += direction {
		if c[ply] != nil {
			j, _ := c[ply]() // its own move reports the error
			return j.Depth
		}
	}
	return 0
}

// reconcile reconsiders moves until none changes. Two moves in a row share a position, so a deep
// search of one can show that the shallow search of the other was wrong, and so on along the
// game. It passes over the moves that have no judgment yet.
func (s *session) reconcile(judgments []*judgment, verdicts []Verdict) error {
	for {
		were := slices.Clone(judgments)
		err := s.eachPly(func(ply int) error {
			if were[ply] == nil {
				return nil
			}
			j, err := were[ply].wake().reconsidered(nearestDepth(were, ply, 1), nearestDepth(were, ply, -1))
			defer j.rest()
			judgments[ply] = j
			if err != nil || j == were[ply] {
				return err
			}
			return j.decide(&verdicts[ply])
		})
		if err != nil || slices.Equal(judgments, were) {
			return err
		}
	}
}

// nearestDepth is that of the next judgment in a direction, or 0 if there is none.
func nearestDepth(judgments []*judgment, ply, direction int) int {
	for ply += direction; ply >= 0 && ply < len(judgments); ply += direction {
		if judgments[ply] != nil {
			return judgments[ply].Depth
		}
	}
	return 0
}

// reconsidered takes the depths of the next move and of the previous one. The judgment is awake,
// and so is the one that is returned in its place.
func (j *judgment) reconsidered(next, previous int) (*judgment, error) {
	j, err := j.heeding(ProbeAfter, next)
	if err != nil {
		return j, err
	}
	return j.heeding(ProbeTop, previous)
}

// heeding starts a move afresh at a neighbour's depth, if what that has found for the probe
// that they share makes a verify rule select it.
func (j *judgment) heeding(shared Probe, depth int) (*judgment, error) {
	fact, tried := &j.Hindsight, &j.hindsightDepth
	if shared == ProbeTop {
		fact, tried = &j.Foresight, &j.foresightDepth
	}
	if depth <= j.Depth || depth == *tried {
		return j, nil
	}
	seen, err := j.session.newJudgment(j.Ply, depth).Search(shared)
	if err != nil {
		return j, lang.Failure(err)
	}
	*fact, *tried = &seen.Score, depth
	j.rest() // its frame may remember the fact as unknown
	if selected, err := j.wake().selected(usesHindsight); !selected {
		return j, err
	}
	return j.deepened(depth), nil
}

func usesHindsight(r *rule) bool {
	return slices.ContainsFunc(r.When, func(condition *lang.Expression) bool { return condition.Compiled().Needs&facts.NeedHindsight != 0 })
}
