package pgn

import (
	"iter"
	"strings"
)

// lineWidth is the most bytes in a line of the standard's export form.
const lineWidth = 79

// A chunk is a part of a text that no line may end in.
type chunk struct {
	gap, text string // the gap is the space before it, which a line's end can replace
}

// chunks cuts a text at its spaces. It keeps a command whole unless that needs a line of its own,
// and lets no line start with what a reader would take for an escape or a tag.
func chunks(s string) iter.Seq[chunk] {
	const longestWhole = lineWidth - len("({})")
	return func(yield func(chunk) bool) {
		commands := anyCommand.FindAllStringIndex(s, -1)
		gap, from := "", 0
		for at := 1; at < len(s); at++ {
			for len(commands) > 0 && commands[0][1] <= at {
				commands = commands[1:]
			}
			command := ""
			if len(commands) > 0 && commands[0][0] < at {
				command = s[commands[0][0]:commands[0][1]]
			}
			rest := strings.TrimLeft(s[at:], " \t\n")
			space := s[at : len(s)-len(rest)]
			switch {
			case strings.Contains(space, "\n"):
			case rest == "", command != "" && len(command) <= longestWhole, rest[0] == '%', opensTag(rest):
				at += max(len(space)-1, 0)
				continue
			case space != "", s[at-1] == ',' && isList(command), s[at-1] == ']' && strings.HasPrefix(rest, "[%"):
			default:
				continue
			}
			if !yield(chunk{gap, s[from:at]}) {
				return
			}
			at += len(space)
			gap, from = space, at
		}
		yield(chunk{gap, s[from:]})
	}
}

// isList reports whether a command's readers allow space after its commas.
func isList(command string) bool {
	return strings.HasPrefix(command, "[%evp") || strings.HasPrefix(command, "[%cal") || strings.HasPrefix(command, "[%csl")
}

// unwrapped returns a command as it was before any line ended in it.
func unwrapped(command string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(command, ",\n", ",")), " ")
}

// wrapped cuts one line into lines that leave room for marks such as "(; ".
func wrapped(line string) (lines []string) {
	for c := range chunks(line) {
		if last := len(lines) - 1; last >= 0 && len("(; ")+len(lines[last])+len(c.gap)+len(c.text) <= lineWidth {
			lines[last] += c.gap + c.text
		} else {
			lines = append(lines, c.text)
		}
	}
	return lines
}
