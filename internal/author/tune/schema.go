package tune

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/record/traces"
	"github.com/kibitz/kibitz/rules"
)

// A known is what the schema says of one name, besides what it says of all of its kind.
type known struct {
	Description string   `json:"description,omitempty"`
	Minimum     *float64 `json:"minimum,omitempty"`
	Maximum     *float64 `json:"maximum,omitempty"`
	Ref         string   `json:"$ref,omitempty"`
	AllOf       []known  `json:"allOf,omitempty"`
}

// Schema returns the JSON Schema of a rule file, with the names that a rule set has for an editor to offer: its params, lets,
// functions, sentences, labels and words, and the ids of its rules.
func Schema(set *engine.Rules) ([]byte, error) {
	names := map[string]map[string]known{"params": {}, "let": {}, "functions": {}, "sentences": {}, "labels": {}, "words": {}}
	add := func(key, name string, k known) {
		k.AllOf = []known{{Ref: "#/properties/" + key + "/additionalProperties"}}
		names[key][name] = k
	}
	keys := map[string]string{"param": "params", "let": "let", "function": "functions", "sentence": "sentences"}
	for _, entry := range append(set.Definitions(), set.Sentences()...) {
		name, _, _ := strings.Cut(entry.Name, "(")
		add(keys[entry.Type], name, known{Description: entry.Doc})
	}
	for _, p := range set.Params() {
		add("params", p.Name, known{Description: strings.TrimSpace(p.Doc + " Now " + p.String() + "."), Minimum: p.Min, Maximum: p.Max})
	}
	for _, label := range slices.Concat(set.Labels(), set.Motifs(), set.Causes()) {
		add("labels", label.ID, known{Description: label.Name})
	}
	for key, word := range set.Words() {
		add("words", key, known{Description: word})
	}
	schema, err := json.RawMessage(rules.Schema), error(nil)
	for key, properties := range names {
		schema, err = with(schema, err, properties, "properties", key, "properties")
	}
	for _, section := range traces.Sections {
		for _, key := range []string{"id", "before"} {
			schema, err = with(schema, err, set.IDs(section), "properties", string(section), "items", "properties", key, "examples")
		}
	}
	if err != nil {
		return nil, err
	}
	return json.MarshalIndent(schema, "", "  ")
}

// with sets the value at the end of a path of keys, unless there has been an error.
func with[T any](object json.RawMessage, err error, value T, path ...string) (json.RawMessage, error) {
	if err != nil {
		return nil, err
	}
	if len(path) == 0 {
		return json.Marshal(value)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(object, &fields); err != nil {
		return nil, err
	}
	fields[path[0]], err = with(fields[path[0]], nil, value, path[1:]...)
	if err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}
