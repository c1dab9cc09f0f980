package core

import (
	"encoding/json"
	"hash/maphash"
	"slices"
)

// A TraceTable holds the traces of a whole review. From move to move they repeat almost
// everything, so each part is stored once and referred to by its index. That makes them
// ten times smaller. The zero value is an empty table.
//
// A part is a list of indices: two texts, its name and its result; for a rule two more,
// its section and its label; and then its own parts.
type TraceTable struct {
	Rules      Parts    `json:"rules"`
	Conditions Parts    `json:"conditions"`
	Values     Parts    `json:"values"`
	Texts      []string `json:"texts"`

	texts     map[string]int32
	textBytes int
}

// maxTableBytes is far beyond what a built-in rule set makes of the longest game.
const maxTableBytes = 32 << 20

// Add stores a rule's trace, and returns its index. It reports false if the table is full.
func (t *TraceTable) Add(rule *RuleTrace) (int32, bool) {
	if t.textBytes+t.Rules.bytes()+t.Conditions.bytes()+t.Values.bytes() > maxTableBytes {
		return 0, false
	}
	part := []int32{t.text(rule.ID), t.text(string(rule.Result)), t.text(string(rule.Section)), t.text(rule.Label)}
	for _, c := range rule.Conditions {
		part = append(part, t.Conditions.add(t.withValues(c.Text, string(c.Result), c.Values)))
	}
	return t.Rules.add(part), true
}

func (t *TraceTable) withValues(name, result string, values []Value) []int32 {
	part := append(make([]int32, 0, 2+len(values)), t.text(name), t.text(result))
	for _, v := range values {
		part = append(part, t.Values.add(t.withValues(v.Name, v.Value, v.From)))
	}
	return part
}

func (t *TraceTable) text(s string) int32 {
	index, ok := t.texts[s]
	if !ok {
		if t.texts == nil {
			t.texts = map[string]int32{}
		}
		const header = 16
		index, t.Texts, t.textBytes = int32(len(t.Texts)), append(t.Texts, s), t.textBytes+header+len(s)
		t.texts[s] = index
	}
	return index
}

// Seal frees what only adding needs.
func (t *TraceTable) Seal() {
	t.texts, t.Rules.known, t.Conditions.known, t.Values.known = nil, nil, nil, nil
}

// Trace returns the trace that consists of some rules.
func (t *TraceTable) Trace(rules []int32) *Trace {
	return &Trace{Each(rules, func(index int32) *RuleTrace {
		part := t.Rules.at(index)
		return &RuleTrace{
			ID: t.Texts[part[0]], Result: Result(t.Texts[part[1]]), Section: Section(t.Texts[part[2]]), Label: t.Texts[part[3]],
			Conditions: Each(part[4:], t.condition),
		}
	})}
}

func (t *TraceTable) condition(index int32) ConditionTrace {
	part := t.Conditions.at(index)
	return ConditionTrace{t.Texts[part[0]], Result(t.Texts[part[1]]), Each(part[2:], t.value)}
}

func (t *TraceTable) value(index int32) Value {
	part := t.Values.at(index)
	value := Value{Name: t.Texts[part[0]], Value: t.Texts[part[1]]}
	if len(part) > 2 {
		value.From = Each(part[2:], t.value)
	}
	return value
}

// Parts are lists of indices, kept end to end. As JSON they are a list of lists.
type Parts struct {
	indices, ends []int32
	known         map[uint64]int32 // by hash
}

var partSeed = maphash.MakeSeed()

func (p *Parts) bytes() int { return 4 * (len(p.indices) + len(p.ends)) }

func (p *Parts) at(index int32) []int32 {
	if index == 0 {
		return p.indices[:p.ends[0]]
	}
	return p.indices[p.ends[index-1]:p.ends[index]]
}

func (p *Parts) add(part []int32) int32 {
	var hash uint64
	for _, index := range part {
		hash = maphash.Comparable(partSeed, [2]uint64{hash, uint64(index)})
	}
	index, ok := p.known[hash]
	if !ok || !slices.Equal(p.at(index), part) {
		if p.known == nil {
			p.known = map[uint64]int32{}
		}
		index = p.push(part)
		p.known[hash] = index
	}
	return index
}

func (p *Parts) push(part []int32) int32 {
	p.indices = append(p.indices, part...)
	p.ends = append(p.ends, int32(len(p.indices)))
	return int32(len(p.ends) - 1)
}

// MarshalJSON implements [json.Marshaler].
func (p Parts) MarshalJSON() ([]byte, error) {
	lists := make([][]int32, len(p.ends))
	for i := range lists {
		lists[i] = p.at(int32(i))
	}
	return json.Marshal(lists)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (p *Parts) UnmarshalJSON(data []byte) error {
	var lists [][]int32
	err := json.Unmarshal(data, &lists)
	*p = Parts{}
	for _, list := range lists {
		p.push(list)
	}
	return err
}
