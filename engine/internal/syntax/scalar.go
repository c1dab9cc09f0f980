package syntax

import (
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// scalar reads a text that must not be empty. After a fault, ok is false.
func (d *document) scalar(n *yaml.Node, what string) (s rulefile.Text, ok bool) {
	written := d.from(n)
	start := string(written[:min(len(written), 6)])
	switch {
	case strings.HasPrefix(start, "!") && start != "!!str ":
		d.fail(n, "%s starts with !, which YAML takes for a tag and drops: %s", what, rulefile.QuoteHint)
	case n.Kind == yaml.MappingNode:
		d.fail(n, `%s must be text, but YAML takes a leading { or a ": " for a mapping: %s`, what, rulefile.QuoteHint)
	case n.Kind != yaml.ScalarNode:
		d.fail(n, "%s must be text, not a list", what)
	case isNull(n) && strings.HasPrefix(strings.TrimSpace(string(written)), "#"):
		d.fail(n, "%s is empty, since YAML takes # for a comment: %s", what, rulefile.QuoteHint)
	case isNull(n):
		d.fail(n, "%s is empty", what)
	default:
		s = d.textOf(n)
		if n.Style == 0 && n.Value != "" && !d.isBuiltin {
			end := s.Place(len([]rune(n.Value)) - 1)
			rest := d.from(&yaml.Node{Line: end.Line, Column: end.Column + 1})
			s.Cut = strings.HasPrefix(strings.TrimSpace(string(rest[:min(len(rest), 80)])), "#")
		}
		return s, true
	}
	return rulefile.Text{}, false
}

func (d *document) text(n *yaml.Node, what string) string {
	s, _ := d.scalar(n, what)
	return strings.TrimSpace(s.Value)
}

// short reads a short text that reports repeat for every move, and so cuts a long one.
func (d *document) short(n *yaml.Node, what string) string {
	return text.Clip(d.text(n, what), longestName)
}

func (d *document) flag(n *yaml.Node, what string) bool {
	set := strings.EqualFold(n.Value, "true")
	if !set && !strings.EqualFold(n.Value, "false") {
		d.fail(n, "%s must be true or false", what)
	}
	return set
}

// optional reads a text, and returns nil after a fault.
func (d *document) optional(n *yaml.Node, what string) *rulefile.Text {
	if s, ok := d.scalar(n, what); ok {
		return &s
	}
	return nil
}

// scalars reads one text or a list of them.
func (d *document) scalars(n *yaml.Node, what string) []rulefile.Text {
	list := []rulefile.Text{}
	for _, item := range oneOrMany(n) {
		if s, ok := d.scalar(item, what); ok {
			list = append(list, s)
		}
	}
	return list
}

func (d *document) conditions(n *yaml.Node) []rulefile.Text { return d.scalars(n, "a condition") }

func linesOf(source string) [][]rune {
	return lists.Map(strings.Split(source, "\n"), func(line string) []rune { return []rune(line) })
}

// Loose returns an expression that stands in no file, and sees every name.
func Loose(name, source string) rulefile.Text {
	d := &document{name: name, lines: linesOf(source), Viewpoint: rulefile.Viewpoint{Layer: rulefile.TopLayer}}
	return d.textOf(&yaml.Node{Value: source, Line: 1, Column: 1})
}

func (d *document) textOf(n *yaml.Node) rulefile.Text {
	return rulefile.Text{
		Value: n.Value, Viewpoint: d.Viewpoint, Builtin: d.isBuiltin,
		Place: func(offset int) rulefile.Place { return d.placeIn(n, offset) },
	}
}

// placeIn finds where in the file the character at an offset of the text stands.
// Quotes, escapes and folded lines make the two differ.
func (d *document) placeIn(n *yaml.Node, offset int) rulefile.Place {
	at := d.place(n)
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at.Line, at.Column = at.Line+1, 1
	} else if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		at.Column++
	}
	found, runes := d.place(n), []rune(n.Value)
	for _, r := range runes[:max(0, min(offset+1, len(runes)))] {
		if unicode.IsSpace(r) {
			continue
		}
		for matched := false; !matched; at.Column++ {
			for at.Line <= len(d.lines) && at.Column > len(d.lines[at.Line-1]) {
				at.Line, at.Column = at.Line+1, 1
			}
			if at.Line > len(d.lines) {
				return d.place(n)
			}
			found, matched = at, d.lines[at.Line-1][at.Column-1] == r
		}
	}
	return found
}
