package traces

import "github.com/kibitz/kibitz/internal/base/lists"

// A Table holds the traces of a whole review. From move to move they repeat almost
// everything, so each part is stored once and referred to by its index. That makes them
// ten times smaller. The zero value is an empty table.
//
// A part is a list of indices: two texts, its name and its result; for a rule two more,
// its section and its label; and then its own parts.
type Table struct {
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
func (t *Table) Add(rule *Rule) (int32, bool) {
	if t.textBytes+t.Rules.weight+t.Conditions.weight+t.Values.weight > maxTableBytes {
		return 0, false
	}
	part := []int32{t.text(rule.ID), t.text(string(rule.Result)), t.text(string(rule.Section)), t.text(rule.Label)}
	for _, c := range rule.Conditions {
		part = append(part, t.Conditions.add(t.withValues(c.Text, string(c.Result), c.Values)))
	}
	return t.Rules.add(part), true
}

// AddAll stores as many of a trace's rules as there is room for, and returns their indices.
func (t *Table) AddAll(trace *Trace) []int32 {
	indices := make([]int32, 0, len(trace.Rules))
	for _, rule := range trace.Rules {
		if index, ok := t.Add(rule); ok {
			indices = append(indices, index)
		}
	}
	return indices
}

func (t *Table) withValues(name, result string, values []Value) []int32 {
	part := append(make([]int32, 0, 2+len(values)), t.text(name), t.text(result))
	for _, v := range values {
		part = append(part, t.Values.add(t.withValues(v.Name, v.Value, v.From)))
	}
	return part
}

func (t *Table) text(s string) int32 {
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
func (t *Table) Seal() {
	t.texts = nil
	for _, parts := range []*Parts{&t.Rules, &t.Conditions, &t.Values} {
		parts.seal()
	}
}

// Trace returns the trace that consists of some rules.
func (t *Table) Trace(rules []int32) *Trace {
	return &Trace{lists.Map(rules, func(index int32) *Rule {
		part := t.Rules.at(index)
		return &Rule{
			ID: t.Texts[part[0]], Result: Result(t.Texts[part[1]]), Section: Section(t.Texts[part[2]]), Label: t.Texts[part[3]],
			Conditions: lists.Map(part[4:], t.condition),
		}
	})}
}

func (t *Table) condition(index int32) Condition {
	part := t.Conditions.at(index)
	return Condition{Text: t.Texts[part[0]], Result: Result(t.Texts[part[1]]), Values: lists.Map(part[2:], t.value)}
}

func (t *Table) value(index int32) Value {
	part := t.Values.at(index)
	value := Value{Name: t.Texts[part[0]], Value: t.Texts[part[1]]}
	if len(part) > 2 {
		value.From = lists.Map(part[2:], t.value)
	}
	return value
}
