package pgn

import (
	"iter"
	"strings"
)

// findCommand locates an embedded command such as [%clk 0:03:00] in a comment.
func findCommand(comment, name string) (value string, from, to int, ok bool) {
	for rest := comment; ; {
		_, rest, ok = strings.Cut(rest, "[%")
		if !ok {
			return "", 0, 0, false
		}
		args, named := strings.CutPrefix(rest, name)
		if !named || args == "" || !isSpace(rune(args[0])) {
			continue
		}
		value, after, closed := strings.Cut(args, "]")
		return strings.TrimSpace(value), len(comment) - len(rest) - len("[%"), len(comment) - len(after), closed
	}
}

// withoutCommand takes every command of a name from a comment, with the space before it.
func withoutCommand(comment, name string) string {
	var kept strings.Builder
	for {
		_, from, to, ok := findCommand(comment, name)
		if !ok {
			return kept.String() + comment
		}
		before, after := comment[:from], comment[to:]
		if after != trimSpace(after) {
			before = strings.TrimRight(before, " ")
		}
		kept.WriteString(before)
		comment = after
	}
}

// notes yields the comments on a move, with those that follow its variations.
func (p *Ply) notes() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, comment := range p.Comments {
			if !yield(comment) {
				return
			}
		}
		for part := range p.asides.parts() {
			if comment, ok := part.comment(); ok && !yield(comment) {
				return
			}
		}
	}
}

// command is the value of the move's first command of a name, or "".
func (p *Ply) command(name string) string {
	for comment := range p.notes() {
		if value, _, _, ok := findCommand(comment, name); ok {
			return value
		}
	}
	return ""
}
