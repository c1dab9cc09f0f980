package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
)

// These pages are Markdown that also reads well in a terminal. The manual holds
// the same text.

// Philosophy writes a rule set in plain words, under a heading of the given level.
func Philosophy(w io.Writer, style Style, rules *engine.Rules, level int) error {
	p := &printer{w: w, Style: style}
	heading := func(depth int, title string) {
		p.line("%s", p.bold(strings.Repeat("#", level+depth)+" "+title))
		p.blank()
	}
	paragraph := func(body string) {
		if body != "" {
			p.hanging("", body)
			p.blank()
		}
	}
	outline := rules.Outline()
	heading(0, rules.Name())
	paragraph(rules.Description())
	if len(outline.Limits) > 0 {
		heading(1, "Limits")
		for _, limit := range outline.Limits {
			p.hanging("- ", limit)
		}
		p.blank()
	}
	for _, section := range outline.Sections {
		heading(1, section.Title)
		paragraph(section.Intro)
		for _, rule := range section.Rules {
			p.hanging("- ", ruleLead(rule))
			for _, condition := range slices.Concat(rule.Conditions, rule.Cases) {
				p.hanging("  - ", strings.TrimSuffix(condition, ","))
			}
		}
		p.blank()
	}
	if params := rules.Params(); len(params) > 0 {
		heading(1, "Thresholds")
		for _, param := range params {
			p.hanging("- ", fmt.Sprintf("`%s` = %s%s. %s", param.Name, param, bounds(param), param.Doc))
		}
		p.blank()
	}
	if len(outline.Terms) > 0 {
		heading(1, "Terms")
		for _, term := range outline.Terms {
			p.hanging("- ", fmt.Sprintf("`%s`, %s: `%s`", term.Name, cmp.Or(term.Doc, "a step on the way"), term.Type))
		}
		p.blank()
	}
	return p.err
}

func ruleLead(rule engine.OutlineRule) string {
	lead := strings.TrimSpace("**" + rule.Title + "**. " + rule.Doc)
	switch {
	case len(rule.Cases) > 0:
		return lead + " The first of these that holds:"
	case len(rule.Conditions) > 1:
		return lead + " When all of these hold:"
	case len(rule.Conditions) == 1:
		return lead + " When:"
	case rule.Doc == "":
		return lead + " Otherwise."
	default:
		return lead
	}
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

// Facts writes the reference to the rule language.
func Facts(w io.Writer, style Style) error {
	p := &printer{w: w, Style: style}
	p.line("%s", p.bold("# Facts and predicates"))
	p.blank()
	p.hanging("", "Everything that an expression in a rule file can read or call. Scores are from the mover's side.")
	for _, topic := range engine.Reference() {
		p.blank()
		p.line("%s", p.bold("## "+topic.Title))
		if topic.Intro != "" {
			p.blank()
			p.hanging("", topic.Intro)
		}
		for i, entry := range topic.Entries {
			if i == 0 {
				p.blank()
			}
			p.hanging("- ", fmt.Sprintf("`%s` (%s). %s", entry.Name, entry.Type, entry.Doc))
		}
	}
	return p.err
}
