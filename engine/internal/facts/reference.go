package facts

import (
	"reflect"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// Reference documents every fact, function, setting and kind of value.
func (v *Vocabulary) Reference() []rulefile.Topic {
	topics := lists.Map(v.topics, func(t topic) rulefile.Topic {
		listed := slices.DeleteFunc(slices.Clone(t.declarations), func(d Declaration) bool { return d.unlisted })
		return rulefile.Topic{Title: t.title, Intro: t.intro, Entries: lists.Map(listed, v.entry)}
	})
	topics = append(topics, rulefile.Topic{
		Title: "From the expression language",
		Intro: "These functions of expr are available too: `" + strings.Join(lang.Builtins, "`, `") + "`.",
		Entries: []rulefile.Entry{{
			Name: lang.Known + "(name)", Type: "boolean",
			Doc: "Whether a fact, let, field or call has a value. Reading one that has none stops the rule, unless `??` gives another.",
		}},
	}, rulefile.Topic{
		Title: "Params of every rule set", Intro: "A rule file sets these under `params`, like its own.",
		Entries: lists.Map(SettingParams(), func(p rulefile.Param) rulefile.Entry {
			return rulefile.Entry{Name: p.Name, Type: "number", Doc: p.Doc + " The default is " + p.String() + "."}
		}),
	})
	for _, record := range v.Records {
		t := rulefile.Topic{Title: "Values: " + record.Name, Intro: record.Doc, Entries: []rulefile.Entry{}}
		for i := 0; record.Go != reflect.TypeFor[move]() && i < len(record.Fields); i++ { // a move's are listed as facts
			field := record.Fields[i]
			t.Entries = append(t.Entries,
				rulefile.Entry{Name: "." + field.Name, Type: v.TypeName(field.Go), Doc: text.Capital(field.Doc) + "."})
		}
		topics = append(topics, t)
	}
	return topics
}

func (v *Vocabulary) entry(d Declaration) rulefile.Entry {
	if fn := d.function; fn != nil {
		return rulefile.Entry{Name: fn.Signature(), Type: v.TypeName(fn.Result.Go), Doc: fn.Doc}
	}
	doc := strings.TrimSpace(text.Capital(d.fact.Doc) + ". " + d.note)
	if special := d.fact.Needs &^ NeedMove; special != 0 {
		doc += " It can be read only " + where(special) + "."
	}
	return rulefile.Entry{Name: d.fact.Name, Type: v.TypeName(d.fact.Go), Doc: doc}
}
