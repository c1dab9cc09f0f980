package engine

import (
	"math"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
)

// mostCauses is as many as a coach would give for one move.
const mostCauses = 2

func (r *Rules) isError(grade, badge string) bool {
	var v record.Verdict
	v.Wear(r.labels[grade], r.labels[badge])
	return v.IsError
}

// Causes tries the rules in order, for an error alone.
func (j *judgment) Causes() ([]string, error) {
	if !j.causesDone && len(j.session.causes) > 0 {
		if err := j.findCauses(); err != nil {
			return nil, err
		}
	}
	j.causesDone = true
	return lists.Map(j.causes, func(r *rule) string { return r.Label }), nil
}

func (j *judgment) findCauses() error {
	grade, err := j.Grade()
	if lang.Failure(err) != nil {
		return err
	}
	badge, err := j.Badge()
	if err != nil || !j.session.rules.isError(grade, badge) {
		return err
	}
	for _, r := range j.session.causes {
		if len(j.causes) == mostCauses || slices.ContainsFunc(j.causes, func(found *rule) bool { return areRivals(found, r) }) {
			continue
		}
		if holds, err := j.matches(r); holds {
			j.causes = append(j.causes, r)
		} else if lang.Failure(err) != nil {
			return err
		}
	}
	return nil
}

// areRivals reports whether two causes share their label or a group.
func areRivals(a, b *rule) bool {
	return a.Label == b.Label || slices.ContainsFunc(a.Groups, func(group string) bool { return slices.Contains(b.Groups, group) })
}

// describe works out what a cause is about.
func (j *judgment) describe(r *rule) (Cause, error) {
	c := Cause{Label: r.Label, Kind: r.Kind}
	names, err := facts.Tactics.Read(j.frame, r.Tactic)
	if err != nil {
		return c, err
	} else if len(names) > 0 {
		c.Tactic = names[0]
	}
	c.Name = j.session.rules.causeName(c.Label, c.Tactic)
	c.Proof, err = j.prove(r)
	if err != nil {
		return c, err
	}
	lines, err := facts.Lines.Read(j.frame, r.Line)
	if err != nil {
		return c, err
	} else if len(lines) > 0 {
		c.Line = steps.Line(lines[0])
	}
	squares, err := facts.Squares.Read(j.frame, r.Squares...)
	for _, sq := range squares {
		if !slices.Contains(c.Squares, sq.String()) {
			c.Squares = append(c.Squares, sq.String())
		}
	}
	return c, err
}

// causeName adds the tactic unless the label's habit says the same whichever it is, as "hung a piece" does.
func (r *Rules) causeName(id, tactic string) string {
	label := r.Label(id)
	if tactic == "" || strings.HasSuffix(id, tactic) || label.Habit != "" && !strings.Contains(label.Habit, "{tactic}") {
		return label.Name
	}
	return label.Name + ": " + r.spec.Words.Tactic(tactic, false)
}

// prove returns nil for a rule that has no proof, or one whose share is unknown.
func (j *judgment) prove(r *rule) (*record.Proof, error) {
	share, err := r.Share.Number(j.frame)
	if share == nil {
		return nil, err
	}
	lines, err := facts.Lines.Read(j.frame, r.ProofLines...)
	if err != nil {
		return nil, err
	}
	proof := &record.Proof{Test: r.Test, Share: math.Round(100*max(0, min(*share, 1))) / 100, Lines: lists.Map(lines, steps.Line)}
	proof.Text, err = r.ProofText.Tell(j.frame, j)
	return proof, err
}
