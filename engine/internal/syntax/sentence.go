package syntax

import (
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
)

var (
	sentenceKeys      = []string{"when", "say", "use", "motif", "causes"}
	namedSentenceKeys = append([]string{"doc", "local", "amend"}, sentenceKeys...)
)

// sentences reads a reason: a sentence, or a list of them.
func (d *document) sentences(n *yaml.Node) []rulefile.Sentence {
	list := []rulefile.Sentence{}
	for _, item := range oneOrMany(n) {
		// A lone mapping with none of the keys is a text that needs quotes.
		isSentence := item != n || slices.ContainsFunc(sentenceKeys, func(key string) bool { return fieldOf(item, key) != nil })
		if item.Kind == yaml.MappingNode && isSentence {
			list = append(list, d.wording(wording{}, item, sentenceKeys).sentences()...)
		} else if say := d.say(item); say != nil {
			list = append(list, rulefile.Sentence{Say: say})
		}
	}
	return list
}

// A wording is a sentence as it is written: its conditions, and what it says if they hold.
type wording struct {
	when []rulefile.Text
	said []rulefile.Sentence
}

// sentences gives each thing that is said the wording's conditions.
func (w wording) sentences() []rulefile.Sentence {
	list := lists.Map(w.said, func(s rulefile.Sentence) rulefile.Sentence { s.When = slices.Concat(w.when, s.When); return s })
	return slices.DeleteFunc(list, func(s rulefile.Sentence) bool { return s.Subject() == nil })
}

// wording lays the keys of a mapping over w.
func (d *document) wording(w wording, n *yaml.Node, keys []string) wording {
	given := 0
	for _, e := range d.entries(n, "a sentence", keys...) {
		switch key := e.key.Value; key {
		case "when":
			w.when = d.conditions(e.value)
		case "say":
			w.said, given = d.sentences(e.value), given+1
		case "use":
			w.said, given = []rulefile.Sentence{{Use: d.optional(e.value, key)}}, given+1
		case "motif":
			w.said, given = []rulefile.Sentence{{Motif: d.optional(e.value, key)}}, given+1
		case "causes":
			switched := d.textOf(e.value)
			switched.Value = strconv.FormatBool(d.flag(e.value, key))
			w.said, given = []rulefile.Sentence{{Causes: &switched}}, given+1
		}
	}
	if w.said == nil {
		d.fail(n, "the sentence has nothing to say")
	} else if given > 1 {
		d.fail(n, "a sentence takes only one of say, use, motif and causes")
	}
	return w
}

func (d *document) say(n *yaml.Node) *rulefile.Text {
	say := d.optional(n, "a reason")
	if say != nil && say.Cut {
		d.fail(n, "YAML takes the # for a comment, and cuts the reason short: %s", rulefile.QuoteHint)
		return nil
	}
	return say
}

// readNamedSentence replaces all that def says, unless it amends.
func (c *declarer) readNamedSentence(def *rulefile.Definition, n *yaml.Node) {
	var w wording
	if isAmendment(n) {
		w = c.wordings[def]
	}
	if slices.ContainsFunc(namedSentenceKeys, func(key string) bool { return fieldOf(n, key) != nil }) {
		w = c.d.wording(w, n, namedSentenceKeys)
	} else {
		w.said = c.d.sentences(n)
	}
	if doc := fieldOf(n, "doc"); doc != nil {
		def.Doc = c.d.text(doc, "doc")
	}
	c.wordings[def], def.Sentences = w, w.sentences()
}
