package engine

import "slices"

// A ladderResult is the outcome of a section in which the first match wins.
type ladderResult struct {
	rule *rule // nil if none matched
	err  error
	done bool
}

func (r ladderResult) label() string {
	if r.rule == nil {
		return ""
	}
	return r.rule.label
}

// allHold evaluates conditions in order, up to the first that does not hold.
func (f *frame) allHold(conditions []*expression, trace *RuleTrace) (bool, error) {
	for i, condition := range conditions {
		holds, err := condition.holds(f)
		if trace != nil {
			trace.record(f, i, condition, holds, err)
		}
		if !holds {
			return false, err
		}
	}
	return true, nil
}

// matches tries one rule, and notes a gap if it could not be judged.
func (f *frame) matches(r *rule) (bool, error) {
	trace := f.trace.begin(r, r.when)
	holds, err := f.allHold(r.when, trace)
	f.trace.end(trace)
	if u, ok := err.(*unknown); ok && u.lacking && r.label != "" { //nolint:errorlint // see isUnknown
		if gap := (Gap{r.label, u.cause.Error()}); !slices.Contains(f.gaps, gap) {
			f.gaps = append(f.gaps, gap)
		}
	}
	return holds, err
}

// decideGrade stops at a rung that it cannot judge, since falling through would
// give the move a worse grade than it may deserve.
func (f *frame) decideGrade() ladderResult {
	if !f.grade.done {
		f.grade.done = true
		for _, r := range f.rules.grades {
			var holds bool
			if holds, f.grade.err = f.matches(r); holds {
				f.grade.rule = r
			}
			if holds || f.grade.err != nil {
				break
			}
		}
	}
	return f.grade
}

func (f *frame) decideBadge() ladderResult {
	if !f.badge.done {
		f.badge.done = true
		for _, r := range f.rules.badges {
			if holds, err := f.matches(r); holds {
				f.badge.rule = r
				break
			} else if err != nil && !isUnknown(err) {
				f.badge.err = err
				break
			}
		}
	}
	return f.badge
}

func (f *frame) decideMotifs() ([]*rule, error) {
	if f.motifsDone {
		return f.motifs, nil
	}
	for _, r := range f.rules.motifs {
		if slices.ContainsFunc(f.motifs, func(m *rule) bool { return m.label == r.label }) {
			continue
		}
		if holds, err := f.matches(r); holds {
			f.motifs = append(f.motifs, r)
		} else if err != nil && !isUnknown(err) {
			return nil, err
		}
	}
	f.motifsDone = true
	return f.motifs, nil
}

// decide fills in the live verdict.
func (f *frame) decide(v *Verdict) error {
	grade := f.decideGrade()
	if grade.err != nil && !isUnknown(grade.err) {
		return grade.err
	}
	motifs, err := f.decideMotifs()
	if err != nil {
		return err
	}
	badge := f.decideBadge()
	if badge.err != nil {
		return badge.err
	}
	*v = Verdict{
		Ply: f.ply + 1, Board: f.before(), Move: f.move(), SAN: f.before().SAN(f.move()), Depth: f.depth,
		Grade: grade.label(), Badge: badge.label(), LiveBadge: badge.label(), Motifs: labelsOf(motifs),
	}
	if badge.rule != nil {
		v.Detail = badge.rule.detail
	}
	if v.Reason, err = f.reason(badge.rule); err != nil {
		return err
	}
	v.LiveReason, v.Gaps, v.Trace = v.Reason, f.gaps, f.trace
	return firstOf(f.measure(v), f.illustrate(v))
}

// reason is the badge's, if it has one, and otherwise the grade's followed by
// those of the motifs.
func (f *frame) reason(badge *rule) (string, error) {
	reason, err := f.tell(badge)
	if reason != "" || err != nil {
		return reason, err
	}
	if reason, err = f.tell(f.grade.rule); err != nil {
		return "", err
	}
	for _, motif := range f.motifs {
		said, err := f.tell(motif)
		if err != nil {
			return "", err
		}
		reason = joinSentences(reason, said)
	}
	return reason, nil
}

// illustrate adds the score and the lines that reports show.
func (f *frame) illustrate(v *Verdict) error {
	wanted := []Probe{ProbeTop, ProbeAfter, ProbeSecond}
	if !f.Exhaustive {
		wanted = wanted[:2]
	}
	for _, probe := range wanted {
		if _, err := f.probe(probe); err != nil && !isUnknown(err) {
			return err
		}
	}
	if len(f.offers) > 0 {
		v.offer = &f.offers[0].offer
	}
	for _, memo := range f.probes {
		switch {
		case memo.err != nil:
		case memo.probe == ProbeTop:
			v.Best = memo.line
		case memo.probe == ProbeAccepted:
			v.Accepted = memo.line
		case memo.probe == ProbeAfter:
			v.Reply, v.Eval = memo.line, new(memo.score.ForWhite(f.side()))
		}
	}
	return nil
}
