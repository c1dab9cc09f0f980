// Package traces holds how verdicts were reached, one by one or packed into a table.
package traces

import (
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Trace shows how a verdict was reached: every rule tried, in order.
type Trace struct {
	Rules []*Rule `json:"rules"`
}

// Only returns the trace of the rules with some ids, labels or sections.
func (t *Trace) Only(names ...string) *Trace {
	return &Trace{slices.DeleteFunc(slices.Clone(t.Rules), func(r *Rule) bool {
		return !slices.Contains(names, r.ID) && !slices.Contains(names, r.Label) && !slices.Contains(names, string(r.Section))
	})}
}

// A Rule is one attempt to match a rule.
type Rule struct {
	Section    Section     `json:"section"`
	ID         string      `json:"id"`
	Label      string      `json:"label"`
	Result     Result      `json:"result"`
	Conditions []Condition `json:"conditions"`
	// At is where it is written, as file:line. A table keeps no places, so no report gives away a path.
	At string `json:"at,omitempty"`
}

// A Condition is one line of a rule's when.
type Condition struct {
	Text   string  `json:"text"`
	Result Result  `json:"result"`
	Values []Value `json:"values"`
	At     string  `json:"at,omitempty"`
}

// A Value is a name that a condition read.
type Value struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// From holds what a let was worked out from.
	From []Value `json:"from,omitempty"`
	At   string  `json:"at,omitempty"` // of a let
}

// A Result is how a condition or a rule came out.
type Result string

// The results. A condition is skipped once an earlier one has not held.
const (
	ResultTrue    Result = "true"
	ResultFalse   Result = "false"
	ResultUnknown Result = "unknown"
	ResultSkipped Result = "skipped"
)

// Stopper returns the condition that kept the rule from matching, or nil.
func (t *Rule) Stopper() *Condition {
	for i, condition := range t.Conditions {
		if condition.Result == ResultFalse || condition.Result == ResultUnknown {
			return &t.Conditions[i]
		}
	}
	return nil
}

// String writes the condition with the values that it read.
func (c Condition) String() string {
	if len(c.Values) == 0 {
		return c.Text
	}
	return c.Text + "  [" + valueList(c.Values, 1) + "]"
}

// valueList looks inside lets that are only true or false, which say little alone.
func valueList(values []Value, depth int) string {
	return strings.Join(lists.Map(values, func(v Value) string {
		if depth > 0 && len(v.From) > 0 && (v.Value == "true" || v.Value == "false") {
			return v.Name + " = " + v.Value + " (" + valueList(v.From, depth-1) + ")"
		}
		return v.Name + " = " + v.Value
	}), ", ")
}

// A Section is a list of rules in a rule file.
type Section string

// The sections, in the order they come into play.
const (
	SectionVerify Section = "verify"
	SectionGrades Section = "grades"
	SectionMotifs Section = "motifs"
	SectionBadges Section = "badges"
	SectionCauses Section = "causes"
	SectionReview Section = "review"
)

// Sections lists the sections in that order.
var Sections = []Section{SectionVerify, SectionGrades, SectionMotifs, SectionBadges, SectionCauses, SectionReview}
