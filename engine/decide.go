package engine

import (
	"slices"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
)

// A ladderResult is the outcome of a section in which the first match wins.
type ladderResult struct {
	rule *rule // nil if none matched
	err  error
	done bool
}

func (r ladderResult) label() (string, error) {
	if r.rule == nil {
		return "", r.err
	}
	return r.rule.Label, nil
}

// matches tries one rule, and notes a gap if it could not be judged.
func (j *judgment) matches(r *rule) (bool, error) {
	trace := j.beginTrace(r)
	holds, err := j.allHold(r.When, trace, 0)
	if holds || j.session.packed == nil || r.Section != SectionCauses && r.Section != SectionVerify {
		j.trail.add(trace)
	}
	if u := lang.AsUnknown(err); u != nil && u.Lacking && r.Label != "" && r.Section != SectionCauses {
		if gap := (Gap{Label: r.Label, Why: u.Cause.Error()}); !slices.Contains(j.gaps, gap) {
			j.gaps = append(j.gaps, gap)
		}
	}
	return holds, err
}

// climb finds the first rule that matches, once. stopsAt tells the errors that end the search.
func (j *judgment) climb(result *ladderResult, rules []*rule, stopsAt func(error) error) (string, error) {
	for i := 0; !result.done && i < len(rules); i++ {
		holds, err := j.matches(rules[i])
		result.err = stopsAt(err)
		if holds {
			result.rule = rules[i]
		}
		result.done = holds || result.err != nil
	}
	result.done = true
	return result.label()
}

// Grade stops at a rung that it cannot judge, since falling through would give the move a
// worse grade than it may deserve.
func (j *judgment) Grade() (string, error) {
	return j.climb(&j.grade, j.session.grades, func(err error) error { return err })
}

// Badge passes over a rule that it cannot judge.
func (j *judgment) Badge() (string, error) { return j.climb(&j.badge, j.session.badges, lang.Failure) }

func (j *judgment) motif(label string) *rule {
	if at := slices.IndexFunc(j.motifs, func(r *rule) bool { return r.Label == label }); at >= 0 {
		return j.motifs[at]
	}
	return nil
}

// Motifs tries each rule whose motif no earlier one has named.
func (j *judgment) Motifs() ([]string, error) {
	for i := 0; !j.motifsDone && i < len(j.session.motifs); i++ {
		r := j.session.motifs[i]
		if j.motif(r.Label) != nil {
			continue
		}
		if holds, err := j.matches(r); holds {
			j.motifs = append(j.motifs, r)
		} else if lang.Failure(err) != nil {
			return nil, err
		}
	}
	j.motifsDone = true
	return lists.Map(j.motifs, func(r *rule) string { return r.Label }), nil
}

func (j *judgment) newVerdict() Verdict {
	board, move := j.Board(), j.Moves[j.Ply]
	return Verdict{
		Verdict: record.Verdict{Phase: string(j.Phase()), Depth: j.Depth}, Ply: j.Ply + 1, Board: board, Move: move, SAN: board.SAN(move),
	}
}

// decide fills in the live verdict.
func (j *judgment) decide(v *Verdict) (err error) {
	*v = j.newVerdict()
	if j.IsPass(j.Ply) {
		return j.assess(v)
	}
	v.Grade, err = j.Grade()
	if lang.Failure(err) != nil {
		return err
	}
	v.Motifs, err = j.Motifs()
	if err != nil {
		return err
	}
	v.Badge, err = j.Badge()
	if err != nil {
		return err
	}
	if j.badge.rule != nil {
		v.Detail = j.badge.rule.Detail
	}
	if err := j.explain(v, j.badge.rule); err != nil {
		return err
	}
	v.LiveBadge, v.LiveReason, v.Gaps = v.Badge, v.Reason, j.gaps
	if err := j.measure(v); err != nil {
		return err
	}
	j.mainOffer = j.MainOffer()
	return j.assess(v)
}
