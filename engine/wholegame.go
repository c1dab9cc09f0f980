package engine

import "slices"

// An episode is a run of one side's moves on which a review rule's episode
// conditions hold.
type episode struct{ frames []*frame }

// wholeGamePass applies the review section to the live verdicts.
func (s *session) wholeGamePass(frames []*frame, verdicts []Verdict) error {
	for _, r := range s.rules.review {
		for first := range min(2, len(frames)) {
			episodes, err := findEpisodes(r, frames[first:])
			if err != nil {
				return err
			}
			for _, e := range episodes {
				if err := e.apply(r, verdicts); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// findEpisodes looks at the moves of the side that plays the first frame.
func findEpisodes(r *rule, frames []*frame) ([]*episode, error) {
	var episodes []*episode
	idle := r.pause + 1
	for i := 0; i < len(frames); i += 2 {
		f := frames[i]
		trace := f.trace.begin(r, slices.Concat(r.episode, r.when))
		holds, err := f.allHold(r.episode, trace)
		if f.trace.end(trace); err != nil && !isUnknown(err) {
			return nil, err
		}
		if !holds {
			idle++
			continue
		}
		if idle > r.pause {
			episodes = append(episodes, &episode{})
		}
		current := episodes[len(episodes)-1]
		current.frames, idle = append(current.frames, f), 0
	}
	return episodes, nil
}

func (e *episode) apply(r *rule, verdicts []Verdict) error {
	var chosen []*frame
	for _, f := range e.frames {
		f.episode = e
		holds, err := f.allHold(r.when, f.trace.resume(len(r.episode)))
		if holds {
			chosen = append(chosen, f)
		} else if err != nil && !isUnknown(err) {
			return err
		}
	}
	// The badge kept is the highest, and the earliest among equals.
	var keeper *frame
	rank := func(f *frame) int { return slices.Index(r.keep, verdicts[f.ply].Badge) }
	for _, f := range chosen {
		if rank(f) >= 0 && (keeper == nil || rank(f) < rank(keeper)) {
			keeper = f
		}
	}
	for _, f := range chosen {
		if err := f.revise(r, &verdicts[f.ply], f != keeper && rank(f) >= 0); err != nil {
			return err
		}
	}
	return nil
}

// revise carries out a review rule on one move.
func (f *frame) revise(r *rule, v *Verdict, dropBadge bool) error {
	said, err := f.tell(r)
	if err != nil {
		return err
	}
	if dropBadge {
		v.Badge, v.Detail = "", ""
		if v.Reason, err = f.reason(nil); err != nil {
			return err
		}
	}
	if r.grade != "" {
		if v.Grade = r.grade; v.Badge == "" {
			v.Reason = ""
		}
	}
	if r.label != "" && !slices.Contains(v.Motifs, r.label) {
		v.Motifs = append(v.Motifs, r.label)
	}
	if dropBadge || r.grade != "" || r.label != "" {
		v.Reason = joinSentences(v.Reason, said)
	}
	return nil
}
