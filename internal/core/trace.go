package core

import "strings"

// A Trace shows how a verdict was reached: every rule tried, in order.
type Trace struct {
	Rules []*RuleTrace `json:"rules"`
}

// A RuleTrace is one attempt to match a rule.
type RuleTrace struct {
	Section    Section          `json:"section"`
	ID         string           `json:"id"`
	Label      string           `json:"label"`
	Result     Result           `json:"result"`
	Conditions []ConditionTrace `json:"conditions"`
}

// A ConditionTrace is one line of a rule's when.
type ConditionTrace struct {
	Text   string  `json:"text"`
	Result Result  `json:"result"`
	Values []Value `json:"values"`
}

// A Value is a name that a condition read.
type Value struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// From holds what a let was worked out from.
	From []Value `json:"from,omitempty"`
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
func (t *RuleTrace) Stopper() *ConditionTrace {
	for i, condition := range t.Conditions {
		if condition.Result == ResultFalse || condition.Result == ResultUnknown {
			return &t.Conditions[i]
		}
	}
	return nil
}

// String writes the condition with the values that it read.
func (c ConditionTrace) String() string {
	if len(c.Values) == 0 {
		return c.Text
	}
	return c.Text + "  [" + valueList(c.Values, 1) + "]"
}

// valueList looks inside lets that are only true or false, which say little alone.
func valueList(values []Value, depth int) string {
	return strings.Join(Each(values, func(v Value) string {
		if depth > 0 && len(v.From) > 0 && (v.Value == "true" || v.Value == "false") {
			return v.Name + " = " + v.Value + " (" + valueList(v.From, depth-1) + ")"
		}
		return v.Name + " = " + v.Value
	}), ", ")
}
