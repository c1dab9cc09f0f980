// Package manual puts a rule set and the rule language into words.
package manual

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/output/terminal"
)

type printer struct{ *terminal.Printer }

// These pages are Markdown that also reads well in a terminal. The manual holds
// the same text.

// Philosophy writes all of a rule set in plain words.
func Philosophy(w io.Writer, style terminal.Style, rules *engine.Rules) error {
	p, outline := printer{terminal.New(w, style)}, rules.Outline()
	p.opening("#", rules, outline.Limits)
	for _, section := range outline.Sections {
		p.section("##", section)
	}
	p.list("## Thresholds", lists.Map(rules.Params(), func(param engine.Param) string {
		return fmt.Sprintf("`%s` = %s%s. %s", param.Name, param, bounds(param), param.Doc)
	}))
	p.list("## Terms", lists.Map(outline.Terms, func(term engine.Entry) string {
		return fmt.Sprintf("`%s`, %s: `%s`", term.Name, cmp.Or(term.Doc, "a step on the way"), term.Type)
	}))
	return p.Err
}

// Overview writes how each of some rule sets gives its grades and badges.
func Overview(w io.Writer, sets []*engine.Rules) error {
	p := printer{terminal.New(w, terminal.Style{})}
	for _, rules := range sets {
		outline := rules.Outline()
		p.opening("##", rules, outline.Limits)
		for _, section := range outline.Sections {
			if section.Title == "Grades" || section.Title == "Badges" {
				p.section("###", section)
			}
		}
	}
	return p.Err
}

func (p printer) heading(title string) {
	p.Line("%s", p.Bold(title))
	p.Blank()
}

func (p printer) paragraph(body string) {
	if body != "" {
		p.Hanging("", body)
		p.Blank()
	}
}

func (p printer) list(title string, items []string) {
	if len(items) == 0 {
		return
	}
	p.heading(title)
	for _, item := range items {
		p.Hanging("- ", item)
	}
	p.Blank()
}

func (p printer) opening(level string, rules *engine.Rules, limits []string) {
	p.heading(level + " " + rules.Name())
	p.paragraph(rules.Description())
	p.list(level+"# Limits", limits)
}

func (p printer) section(level string, section engine.OutlineSection) {
	p.heading(level + " " + section.Title)
	p.paragraph(section.Intro)
	for _, rule := range section.Rules {
		p.Hanging("- ", ruleLead(rule))
		for _, condition := range slices.Concat(rule.Conditions, rule.Cases) {
			p.Hanging("  - ", strings.TrimSuffix(condition, ","))
		}
	}
	p.Blank()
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
