package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/text"
)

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

	skip int // conditions that an earlier stage has recorded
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

// The methods that build a trace do nothing on a nil one.

func (t *Trace) begin(r *rule, conditions []*expression) *RuleTrace {
	if t == nil {
		return nil
	}
	return &RuleTrace{Section: r.section, ID: r.id, Label: r.label, Result: ResultTrue, Conditions: each(conditions, func(e *expression) ConditionTrace {
		return ConditionTrace{Text: e.oneLine(), Result: ResultSkipped, Values: []Value{}}
	})}
}

// end files a rule's trace under its section, since laziness may try the
// sections in any order.
func (t *Trace) end(rule *RuleTrace) {
	if t == nil {
		return
	}
	order := []Section{SectionVerify, SectionGrades, SectionMotifs, SectionBadges, SectionReview}
	at := len(t.Rules)
	for at > 0 && slices.Index(order, t.Rules[at-1].Section) > slices.Index(order, rule.Section) {
		at--
	}
	t.Rules = slices.Insert(t.Rules, at, rule)
}

// resume returns the trace of the review rule just begun, to record the rest of
// its conditions.
func (t *Trace) resume(done int) *RuleTrace {
	if t == nil {
		return nil
	}
	last := t.Rules[len(t.Rules)-1]
	last.skip = done
	return last
}

// carry keeps the verify rules that sent a move to a deeper search.
func (t *Trace) carry(shallower *Trace) {
	if t == nil {
		return
	}
	for _, rule := range shallower.Rules {
		if rule.Section == SectionVerify && rule.Result == ResultTrue {
			t.Rules = append(t.Rules, rule)
		}
	}
}

func (t *RuleTrace) record(f *frame, index int, condition *expression, holds bool, err error) {
	switch {
	case err != nil:
		t.Result = ResultUnknown
	case !holds:
		t.Result = ResultFalse
	}
	traced := &t.Conditions[t.skip+index]
	traced.Result, traced.Values = t.Result, f.valuesOf(condition, map[*symbol]bool{})
}

func (e *expression) oneLine() string { return strings.Join(strings.Fields(e.text), " ") }

// valuesOf lists the names in an expression that have been worked out.
func (f *frame) valuesOf(e *expression, expanded map[*symbol]bool) []Value {
	values := []Value{}
	for _, sym := range e.reads {
		s := slot{value: sym.constant}
		if sym.constant == nil {
			s = f.slots[sym.slot]
		}
		if _, isBoard := s.value.(boardValue); !s.done() || isBoard {
			continue
		}
		value := Value{Name: sym.name, Value: traceText(s)}
		if sym.let != nil && !expanded[sym] {
			expanded[sym] = true
			value.From = f.valuesOf(sym.let, expanded)
		}
		values = append(values, value)
	}
	return values
}

func traceText(s slot) string {
	if u, ok := s.err.(*unknown); ok { //nolint:errorlint // see isUnknown
		return "unknown (" + u.cause.Error() + ")"
	}
	shown := text.Clip(show(s.value), 120)
	switch v := s.value.(type) {
	case string:
		return strconv.Quote(shown)
	case offerValue:
		return shown + ", net " + strconv.Itoa(v.Net)
	}
	if shown == "" {
		return "none"
	}
	return shown
}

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
	return strings.Join(each(values, func(v Value) string {
		if depth > 0 && len(v.From) > 0 && (v.Value == "true" || v.Value == "false") {
			return v.Name + " = " + v.Value + " (" + valueList(v.From, depth-1) + ")"
		}
		return v.Name + " = " + v.Value
	}), ", ")
}
