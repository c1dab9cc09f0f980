// Package manual puts a rule set and the rule language into words.
package manual

import (
	"fmt"
	"io"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/output/terminal"
)

type printer struct{ *terminal.Printer }

// These pages are Markdown that also reads well in a terminal. The manual holds
// the same text.

// WriteText puts the first chapter at a level of heading, and the others under it.
func WriteText(w io.Writer, style terminal.Style, level string, chapters []Chapter) error {
	p := printer{terminal.New(w, style)}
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
			if len(item.Thresholds) > 0 {
				p.Hanging("  ", strings.Join(item.Thresholds, " "))
			}
			for _, part := range item.Parts {
				p.Hanging("  - ", part)
			}
			for _, example := range item.Examples {
				p.Line("  - %s: [%s](%s)%s", example.Lead, example.Title, example.Link(), example.Why)
			}
		}
		if len(chapter.Items) > 0 {
			p.Blank()
		}
	}
	return p.Err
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
