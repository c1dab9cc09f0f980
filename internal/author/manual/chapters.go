package manual

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Chapter is a part of a rule set in plain words. In its texts, code stands between backticks.
type Chapter struct {
	Title string `json:"title"`
	Intro string `json:"intro,omitempty"`
	Items []Item `json:"items,omitempty"`
}

// An Item is one of a list, with a name if it is a rule.
type Item struct {
	Name  string   `json:"name,omitempty"`
	Text  string   `json:"text"`
	Parts []string `json:"parts,omitempty"`
	// The rest is for a page for players.
	Thresholds []string     `json:"-"`
	Label      engine.Label `json:"-"`
	Examples   []Example    `json:"-"`
}

// Chapters puts all of a rule set in plain words. The first has its name.
func Chapters(rules *engine.Rules) []Chapter {
	outline := rules.Outline()
	chapters := []Chapter{{Title: rules.Name(), Intro: rules.Description()}}
	list := func(title string, texts []string) {
		if len(texts) > 0 {
			chapters = append(chapters, Chapter{Title: title, Items: lists.Map(texts, func(text string) Item { return Item{Text: text} })})
		}
	}
	list("Limits", outline.Limits)
	for _, section := range outline.Sections {
		chapters = append(chapters, Chapter{section.Title, section.Intro, lists.Map(section.Rules, itemOf)})
	}
	list("Thresholds", lists.Map(rules.Params(), func(param engine.Param) string {
		return fmt.Sprintf("`%s` = %s%s. %s", param.Name, param, bounds(param), param.Doc)
	}))
	list("Terms", lists.Map(outline.Terms, func(term engine.Entry) string {
		return fmt.Sprintf("`%s`, %s: `%s`", term.Name, cmp.Or(term.Doc, "a step on the way"), term.Type)
	}))
	return chapters
}

func itemOf(rule engine.OutlineRule) Item {
	var lead string
	switch {
	case len(rule.Cases) > 0:
		lead = "The first of these that holds:"
	case len(rule.Conditions) > 1:
		lead = "When all of these hold:"
	case len(rule.Conditions) == 1:
		lead = "When:"
	case rule.Doc == "":
		lead = "Otherwise."
	}
	parts := lists.Map(slices.Concat(rule.Conditions, rule.Cases), func(part string) string { return strings.TrimSuffix(part, ",") })
	return Item{Name: rule.Title, Text: strings.TrimSpace(rule.Doc + " " + lead), Parts: parts}
}

func bounds(p engine.Param) string {
	switch {
	case p.Min != nil && p.Max != nil:
		return fmt.Sprintf(" (from %v to %v)", *p.Min, *p.Max)
	case p.Min != nil:
		return fmt.Sprintf(" (at least %v)", *p.Min)
	case p.Max != nil:
		return fmt.Sprintf(" (at most %v)", *p.Max)
	default:
		return ""
	}
}
