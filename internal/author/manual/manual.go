// Package manual puts a rule set and the rule language into words.
package manual

import (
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

// Philosophy writes all of a rule set in plain words.
func Philosophy(w io.Writer, style terminal.Style, rules *engine.Rules) error {
	p := printer{terminal.New(w, style)}
	p.chapters("#", Chapters(rules))
	return p.Err
}

// Overview writes how each of some rule sets gives its grades and badges.
func Overview(w io.Writer, sets []*engine.Rules) error {
	p := printer{terminal.New(w, terminal.Style{})}
	for _, rules := range sets {
		p.chapters("##", slices.DeleteFunc(Chapters(rules), func(c Chapter) bool {
			return !slices.Contains([]string{rules.Name(), "Limits", "Grades", "Badges"}, c.Title)
		}))
	}
	return p.Err
}

// chapters puts the first at a level, and the others under it.
func (p printer) chapters(level string, chapters []Chapter) {
	for i, chapter := range chapters {
		p.Line("%s", p.Bold(level+strings.Repeat("#", min(i, 1))+" "+chapter.Title))
		p.Blank()
		if chapter.Intro != "" {
			p.Hanging("", chapter.Intro)
			p.Blank()
		}
		for _, item := range chapter.Items {
			if item.Name != "" {
				item.Text = "**" + item.Name + "**. " + item.Text
			}
			p.Hanging("- ", item.Text)
			for _, part := range item.Parts {
				p.Hanging("  - ", part)
			}
		}
		if len(chapter.Items) > 0 {
			p.Blank()
		}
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
