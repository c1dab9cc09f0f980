// Package manual puts a rule set and the rule language into words.
package manual

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/output/terminal"
)

type printer struct{ *terminal.Printer }

// These pages are Markdown that also reads well in a terminal. The manual holds
// the same text.

// Philosophy writes a rule set in plain words, under a heading of the given level.
func Philosophy(w io.Writer, style terminal.Style, rules *engine.Rules, level int) error {
	p := printer{terminal.New(w, style)}
	heading := func(depth int, title string) {
		p.Line("%s", p.Bold(strings.Repeat("#", level+depth)+" "+title))
		p.Blank()
	}
	paragraph := func(body string) {
		if body != "" {
			p.Hanging("", body)
			p.Blank()
		}
	}
	outline := rules.Outline()
	heading(0, rules.Name())
	paragraph(rules.Description())
	if len(outline.Limits) > 0 {
		heading(1, "Limits")
		for _, limit := range outline.Limits {
			p.Hanging("- ", limit)
		}
		p.Blank()
	}
	for _, section := range outline.Sections {
		heading(1, section.Title)
		paragraph(section.Intro)
		for _, rule := range section.Rules {
			p.Hanging("- ", ruleLead(rule))
			for _, condition := range slices.Concat(rule.Conditions, rule.Cases) {
				p.Hanging("  - ", strings.TrimSuffix(condition, ","))
			}
		}
		p.Blank()
	}
	if params := rules.Params(); len(params) > 0 {
		heading(1, "Thresholds")
		for _, param := range params {
			p.Hanging("- ", fmt.Sprintf("`%s` = %s%s. %s", param.Name, param, bounds(param), param.Doc))
		}
		p.Blank()
	}
	if len(outline.Terms) > 0 {
		heading(1, "Terms")
		for _, term := range outline.Terms {
			p.Hanging("- ", fmt.Sprintf("`%s`, %s: `%s`", term.Name, cmp.Or(term.Doc, "a step on the way"), term.Type))
		}
		p.Blank()
	}
	return p.Err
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
func Facts(w io.Writer, style terminal.Style) error {
	p := printer{terminal.New(w, style)}
	p.Line("%s", p.Bold("# Facts and predicates"))
	p.Blank()
	p.Hanging("", "Everything that an expression in a rule file can read or call. Scores are from the mover's side.")
	for _, topic := range engine.Reference() {
		p.Blank()
		p.Line("%s", p.Bold("## "+topic.Title))
		if topic.Intro != "" {
			p.Blank()
			p.Hanging("", topic.Intro)
		}
		for i, entry := range topic.Entries {
			if i == 0 {
				p.Blank()
			}
			p.Hanging("- ", fmt.Sprintf("`%s` (%s). %s", entry.Name, entry.Type, entry.Doc))
		}
	}
	return p.Err
}
