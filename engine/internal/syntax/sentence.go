package syntax

import (
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/core"
)

var (
	sentenceKeys      = []string{"when", "say", "use", "motif"}
	namedSentenceKeys = append([]string{"doc", "local", "amend"}, sentenceKeys...)
)

// sentences reads a reason: a sentence, or a list of them.
func (d *document) sentences(n *yaml.Node) []core.Sentence {
	list := []core.Sentence{}
	for _, item := range oneOrMany(n) {
		// A lone mapping with none of the keys is a text that needs quotes.
		isSentence := item != n || slices.ContainsFunc(sentenceKeys, func(key string) bool { return fieldOf(item, key) != nil })
		if item.Kind == yaml.MappingNode && isSentence {
			list = append(list, d.sentence(item, sentenceKeys)...)
		} else if say := d.say(item); say != nil {
			list = append(list, core.Sentence{Say: say})
		}
	}
	return list
}

// sentence reads a mapping. If it says a list, each item gets its conditions.
func (d *document) sentence(n *yaml.Node, keys []string) []core.Sentence {
	var when []core.Text
	var said []core.Sentence
	given := 0
	for _, e := range d.entries(n, "a sentence", keys...) {
		switch key := e.key.Value; key {
		case "when":
			when = d.conditions(e.value)
		case "say":
			said, given = d.sentences(e.value), given+1
		case "use":
			said, given = []core.Sentence{{Use: d.optional(e.value, key)}}, given+1
		case "motif":
			said, given = []core.Sentence{{Motif: d.optional(e.value, key)}}, given+1
		}
	}
	if given == 0 {
		d.fail(n, "the sentence has nothing to say")
	} else if given > 1 {
		d.fail(n, "a sentence takes only one of say, use and motif")
	}
	for i := range said {
		said[i].When = slices.Concat(when, said[i].When)
	}
	return slices.DeleteFunc(said, func(s core.Sentence) bool { return cmp.Or(s.Say, s.Use, s.Motif) == nil })
}

func (d *document) say(n *yaml.Node) *core.Text {
	say := d.optional(n, "a reason")
	if say != nil && say.Cut {
		d.fail(n, "YAML takes the # for a comment, and cuts the reason short: %s", core.QuoteHint)
		return nil
	}
	return say
}

func (d *document) readNamedSentence(def *core.Definition, n *yaml.Node) {
	if !slices.ContainsFunc(namedSentenceKeys, func(key string) bool { return fieldOf(n, key) != nil }) {
		def.Sentences = d.sentences(n)
		return
	}
	if doc := fieldOf(n, "doc"); doc != nil {
		def.Doc = d.text(doc, "doc")
	}
	def.Sentences = d.sentence(n, namedSentenceKeys)
}
