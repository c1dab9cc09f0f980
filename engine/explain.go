package engine

import (
	"slices"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/prose"
)

// explain gives a verdict whose labels are known its causes, its reason and its drawing.
// badge is the rule of its badge, or nil.
func (j *judgment) explain(v *Verdict, badge *rule) (err error) {
	if _, err := j.Causes(); err != nil {
		return err
	}
	if !j.session.rules.isError(v.Grade, v.Badge) {
		j.causes = nil
	}
	v.Causes, v.Arrows, v.Marks = nil, nil, nil
	for _, r := range j.causes {
		cause, err := j.describe(r)
		if err != nil {
			return err
		}
		v.Causes = append(v.Causes, cause)
	}
	if trial := j.session.Trial; trial != nil && trial.Wordless {
		return nil
	}
	for _, rules := range [][]*rule{j.causes, {badge, j.grade.rule}, j.motifs} {
		for _, r := range rules {
			if err := j.draw(v, r); err != nil {
				return err
			}
		}
	}
	v.Reason, err = j.reason(badge)
	return err
}

// draw adds a rule's arrows and marks, but none in the place of an earlier one.
func (j *judgment) draw(v *Verdict, r *rule) error {
	if r == nil {
		return nil
	}
	for _, shapes := range r.Arrows {
		arrows, err := facts.Arrows.Read(j.frame, shapes.Of...)
		if err != nil {
			return err
		}
		for _, a := range arrows {
			from, to := a.From.String(), a.To.String()
			if from != to && !slices.ContainsFunc(v.Arrows, func(drawn Arrow) bool { return drawn.From == from && drawn.To == to }) {
				v.Arrows = append(v.Arrows, Arrow{Color: shapes.Color, From: from, To: to})
			}
		}
	}
	for _, shapes := range r.Marks {
		squares, err := facts.Squares.Read(j.frame, shapes.Of...)
		if err != nil {
			return err
		}
		for _, sq := range squares {
			if !slices.ContainsFunc(v.Marks, func(drawn Mark) bool { return drawn.Square == sq.String() }) {
				v.Marks = append(v.Marks, Mark{Color: shapes.Color, Square: sq.String()})
			}
		}
	}
	return nil
}

// reason is the badge's, if it has one, and otherwise the grade's followed by those of the
// motifs. The causes' come first, unless one of those has given them a place.
func (j *judgment) reason(badge *rule) (string, error) {
	j.causesTold = false
	reason, err := j.tell(badge)
	if reason == "" && err == nil {
		reason, err = j.tell(append([]*rule{j.grade.rule}, j.motifs...)...)
	}
	if err != nil {
		return "", err
	}
	causes, err := j.TellCauses(true)
	return prose.Join(causes, reason), err
}

// tell joins the reasons of some rules, of which any may be nil.
func (j *judgment) tell(rules ...*rule) (told string, err error) {
	for _, r := range rules {
		if r == nil {
			continue
		}
		said, err := r.Reason.Tell(j.frame, j)
		if err != nil {
			return "", err
		}
		told = prose.Join(told, said)
	}
	return told, nil
}

// TellMotif implements [prose.Teller].
func (j *judgment) TellMotif(label string) (string, error) { return j.tell(j.motif(label)) }

// TellCauses implements [prose.Teller].
func (j *judgment) TellCauses(wanted bool) (string, error) {
	wanted, j.causesTold = wanted && !j.causesTold, true
	if !wanted {
		return "", nil
	}
	return j.tell(j.causes...)
}
