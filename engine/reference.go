package engine

import (
	"reflect"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/text"
)

// A Topic is a part of the reference to the rule language.
type Topic struct {
	Title   string  `json:"title"`
	Intro   string  `json:"intro,omitempty"`
	Entries []Entry `json:"entries"`
}

// An Entry documents one fact, function or field.
type Entry struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Doc  string `json:"doc"`
}

// Reference documents every fact, function and kind of value.
func Reference() []Topic {
	var topics []Topic
	for _, t := range vocabulary() {
		entries := slices.Concat(each(t.facts, factEntry), each(t.functions, func(fn *function) Entry {
			return Entry{fn.signature(), typeName(fn.result), fn.doc}
		}))
		topics = append(topics, Topic{Title: t.title, Entries: entries})
	}
	topics = append(topics, Topic{
		Title:   "From the expression language",
		Intro:   "These functions of expr are available too: `" + strings.Join(builtins, "`, `") + "`.",
		Entries: []Entry{{knownName + "(name)", "boolean", "Whether a fact or a let has a value. Reading one that has none stops the rule."}},
	})
	for _, record := range recordTypes {
		topics = append(topics, Topic{"Values: " + record.name, record.doc, each(fieldsOf(record.typ), func(field reflect.StructField) Entry {
			return Entry{"." + field.Tag.Get("expr"), typeName(field.Type), text.Capital(field.Tag.Get("doc")) + "."}
		})})
	}
	return topics
}

func factEntry(fact symbol) Entry {
	doc := joinSentences(text.Capital(fact.doc)+".", fact.note)
	if special := fact.needs &^ needMove; special != 0 {
		doc += " It can be read only " + special.where() + "."
	}
	return Entry{fact.name, typeName(fact.typ), doc}
}
