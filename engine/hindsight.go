package engine

import (
	"slices"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
)

// reconcile reconsiders moves until none changes. Two moves in a row share a position, so a deep
// search of one can show that the shallow search of the other was wrong, and so on along the
// game. It passes over the moves that have no judgment yet.
func (s *session) reconcile(judgments []*judgment, verdicts []Verdict) error {
	for {
		were := slices.Clone(judgments)
		err := s.eachPly(func(ply int) (err error) {
			if judgments[ply] != nil {
				judgments[ply], err = s.reconsider(judgments[ply], ProbeAfter, nearestDepth(were, ply, 1), &verdicts[ply])
			}
			if judgments[ply] != nil && err == nil {
				judgments[ply], err = s.reconsider(judgments[ply], ProbeTop, nearestDepth(were, ply, -1), &verdicts[ply])
			}
			return err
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

// reconsider judges a move again at a neighbour's depth, if what that has found for the probe
// that they share makes a verify rule select it.
func (s *session) reconsider(j *judgment, shared Probe, depth int, verdict *Verdict) (*judgment, error) {
	fact, tried := &j.Hindsight, &j.hindsightDepth
	if shared == ProbeTop {
		fact, tried = &j.Foresight, &j.foresightDepth
	}
	if depth <= j.Depth || depth == *tried {
		return j, nil
	}
	seen, err := s.newJudgment(j.Ply, depth).Search(shared)
	if err != nil {
		return j, lang.Failure(err)
	}
	*fact, *tried = &seen.Score, depth
	j.wake()
	defer func() { j.rest() }()
	if selected, err := j.selected(usesHindsight); !selected {
		return j, err
	}
	j = j.deepened(depth)
	return j, j.decide(verdict)
}

func usesHindsight(r *rule) bool {
	return slices.ContainsFunc(r.When, func(condition *lang.Expression) bool { return condition.Needs&facts.NeedHindsight != 0 })
}
