package engine

import (
	"cmp"
	"slices"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/prose"
)

// An episode is a run of one side's moves on which a review rule's episode conditions
// hold.
type episode struct {
	plies  []int
	traces []*RuleTrace // of the rule on each move so far; nil where there is none
}

// wholeGamePass applies the review section to the live verdicts.
func (s *session) wholeGamePass(judgments []*judgment, verdicts []Verdict) error {
	for _, r := range s.review {
		for first := range min(2, len(judgments)-s.From) {
			episodes, err := findEpisodes(r, judgments[s.From+first:])
			for i := 0; err == nil && i < len(episodes); i++ {
				err = episodes[i].apply(r, judgments, verdicts)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// findEpisodes looks at the moves of the side that plays the first.
func findEpisodes(r *rule, judgments []*judgment) ([]episode, error) {
	var episodes []episode
	idle := r.Pause + 1
	for i := 0; i < len(judgments); i += 2 {
		j := judgments[i].wake()
		trace := j.beginTrace(r)
		holds, err := j.allHold(r.Episode, trace, 0)
		if !holds {
			j.trail.add(trace)
		}
		j.rest()
		switch {
		case lang.Failure(err) != nil:
			return nil, err
		case !holds:
			idle++
			continue
		case idle > r.Pause:
			episodes = append(episodes, episode{})
		}
		current := &episodes[len(episodes)-1]
		current.plies, current.traces, idle = append(current.plies, j.Ply), append(current.traces, trace), 0
	}
	return episodes, nil
}

func (e episode) apply(r *rule, judgments []*judgment, verdicts []Verdict) error {
	// The badge kept is the highest, and the earliest among equals.
	var chosen []int
	keeper := -1
	rank := func(ply int) int { return slices.Index(r.Keep, verdicts[ply].Badge) }
	for i, ply := range e.plies {
		j := judgments[ply].wake()
		j.Episode = e.plies
		holds, err := j.allHold(r.When, e.traces[i], len(r.Episode))
		j.trail.add(e.traces[i])
		j.rest()
		if lang.Failure(err) != nil {
			return err
		}
		if holds {
			chosen = append(chosen, ply)
		}
		if holds && rank(ply) >= 0 && (keeper < 0 || rank(ply) < rank(keeper)) {
			keeper = ply
		}
	}
	for _, ply := range chosen {
		if err := judgments[ply].revise(r, &verdicts[ply], ply != keeper && rank(ply) >= 0); err != nil {
			return err
		}
	}
	return nil
}

// revise carries out a review rule on one move.
func (j *judgment) revise(r *rule, v *Verdict, dropBadge bool) error {
	defer j.wake().rest()
	said, err := j.tell(r)
	if err != nil {
		return err
	}
	if dropBadge {
		v.Badge, v.Detail = "", ""
	}
	v.Grade = cmp.Or(r.Grade, v.Grade)
	if dropBadge {
		if err := j.explain(v, nil); err != nil {
			return err
		}
	}
	if r.Grade != "" && v.Badge == "" { // all that was said was about the old grade
		v.Reason, v.Causes, v.Arrows, v.Marks = "", nil, nil, nil
	}
	if r.Label != "" && !slices.Contains(v.Motifs, r.Label) {
		v.Motifs = append(v.Motifs, r.Label)
	}
	if dropBadge || r.Grade != "" || r.Label != "" {
		v.Reason = prose.Join(v.Reason, said)
	}
	return nil
}
