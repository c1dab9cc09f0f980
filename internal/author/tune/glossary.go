package tune

import (
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
)

// A Glossary is what any rule can name, arranged for an editor to complete.
type Glossary struct {
	// Names are the facts, such as "score.before", and the functions, such as "value(piece)".
	Names []engine.Entry `json:"names"`
	// Fields are what may follow a dot, by the type of the value before it.
	Fields map[string][]engine.Entry `json:"fields"`
}

// NewGlossary arranges the reference to the rule language.
func NewGlossary(reference []engine.Topic) Glossary {
	g := Glossary{Fields: map[string][]engine.Entry{}}
	var unlisted []string
	for _, topic := range reference {
		kind, isOfValues := strings.CutPrefix(topic.Title, "Values: ")
		switch {
		case !isOfValues:
			g.Names = append(g.Names, topic.Entries...)
		case len(topic.Entries) == 0:
			unlisted = append(unlisted, kind)
		default:
			g.Fields[kind] = under("", topic.Entries)
		}
	}
	// The reference lists the fields of some kinds under the fact of the same name, as for "move".
	for _, kind := range unlisted {
		g.Fields[kind] = under(kind, g.Names)
	}
	return g
}

// under returns the entries that follow a name and a dot, without those.
func under(name string, entries []engine.Entry) []engine.Entry {
	fields := slices.DeleteFunc(slices.Clone(entries), func(e engine.Entry) bool { return !strings.HasPrefix(e.Name, name+".") })
	for i := range fields {
		fields[i].Name = fields[i].Name[len(name)+1:]
	}
	return fields
}
