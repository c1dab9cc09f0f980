package tune

import (
	"slices"
	"strings"
)

// lines are a file read by its indents alone, which works on one that is not YAML yet.
type lines []string

func linesOf(text string) lines { return strings.Split(text, "\n") }

func (l lines) String() string { return strings.Join(l, "\n") }

// depthOf is a line's indent, or -1 for one that is blank or a comment.
func depthOf(line string) int {
	if content := strings.TrimSpace(line); content == "" || content[0] == '#' {
		return -1
	}
	return len(line) - len(strings.TrimLeft(line, " "))
}

// span finds the lines of a top-level key. There are none if the file lacks it.
func (l lines) span(key string) (from, to int) {
	from = slices.IndexFunc(l, func(line string) bool { return strings.HasPrefix(line, key+":") })
	if from < 0 {
		return 0, 0
	}
	to = from + 1
	for to < len(l) && (depthOf(l[to]) != 0 || strings.HasPrefix(l[to], "- ")) {
		to++
	}
	return from, to
}

// section returns the lines of a top-level key, or nil.
func (l lines) section(key string) lines {
	if from, to := l.span(key); from < to {
		return l[from:to]
	}
	return nil
}

// entry returns a line, with those that are indented under it.
func (l lines) entry(at int) lines {
	end := at + 1
	for i := end; i < len(l) && (depthOf(l[i]) < 0 || depthOf(l[i]) > depthOf(l[at])); i++ {
		if depthOf(l[i]) >= 0 {
			end = i + 1
		}
	}
	return l[at:end]
}

// indent is that of the first line that has one, or else that of kibitz's own files.
func (l lines) indent() string {
	for _, line := range l {
		if depth := depthOf(line); depth > 0 {
			return line[:depth]
		}
	}
	return "  "
}

// end is the place for a new last line: before the final line break, if there is one.
func (l lines) end() int {
	if l[len(l)-1] == "" {
		return len(l) - 1
	}
	return len(l)
}

func (l lines) with(at int, added ...string) lines { return slices.Concat(l[:at], added, l[at:]) }
