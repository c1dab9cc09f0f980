package report

import (
	"encoding/binary"

	"github.com/kibitz/kibitz/engine"
)

// A TraceTable holds the traces of a whole review. From move to move they repeat
// almost everything, so each part is stored once and referred to by its index,
// which makes a page several times smaller.
type TraceTable struct {
	Rules      []tracePart `json:"rules"`      // name: the id; parts: conditions
	Conditions []tracePart `json:"conditions"` // name: the expression; parts: values
	Values     []tracePart `json:"values"`     // result: the value; parts: values
	Texts      []string    `json:"texts"`

	texts map[string]int
	parts map[*[]tracePart]map[string]int
}

// A tracePart is a list of indices: two texts, a name and a result; for a rule a
// third, its section; and then its parts.
type tracePart []int

// add returns the indices of a trace's rules. It leaves out the verify rules that
// did not match.
func (t *TraceTable) add(trace *engine.Trace) []int {
	var rules []int
	for _, rule := range trace.Rules {
		if rule.Section == engine.SectionVerify && rule.Result != engine.ResultTrue {
			continue
		}
		part := tracePart{t.text(rule.ID), t.text(string(rule.Result)), t.text(string(rule.Section))}
		for _, c := range rule.Conditions {
			part = append(part, t.intern(&t.Conditions, append(tracePart{t.text(c.Text), t.text(string(c.Result))}, t.values(c.Values)...)))
		}
		rules = append(rules, t.intern(&t.Rules, part))
	}
	return rules
}

func (t *TraceTable) values(values []engine.Value) (indices []int) {
	for _, v := range values {
		indices = append(indices, t.intern(&t.Values, append(tracePart{t.text(v.Name), t.text(v.Value)}, t.values(v.From)...)))
	}
	return indices
}

func (t *TraceTable) text(s string) int { return indexIn(&t.Texts, t.texts, s, s) }

func (t *TraceTable) intern(list *[]tracePart, part tracePart) int {
	var key []byte
	for _, index := range part {
		key = binary.AppendVarint(key, int64(index))
	}
	if t.parts[list] == nil {
		t.parts[list] = map[string]int{}
	}
	return indexIn(list, t.parts[list], string(key), part)
}

// indexIn returns the place of an item in a list, adding it if its key is new.
func indexIn[T any](list *[]T, places map[string]int, key string, item T) int {
	place, ok := places[key]
	if !ok {
		place, *list = len(*list), append(*list, item)
		places[key] = place
	}
	return place
}

func newTraceTable() *TraceTable {
	return &TraceTable{texts: map[string]int{}, parts: map[*[]tracePart]map[string]int{}}
}
