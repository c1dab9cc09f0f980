package yamltree

import (
	"errors"
	"io"
	"regexp"
	"sort"
	"strings"

	"gopkg.in/yaml.v3"
)

var errorPrefix = regexp.MustCompile(`^yaml: (?:line \d+: )?`)

// SyntaxFault returns the line, from 1, on which a text stops being YAML, and the
// parser's complaint. The line is 0 if the text is YAML.
//
// The parser names the line on which the surrounding block starts, which may be pages
// earlier. This is the last line of the shortest beginning that fails in the same way.
func SyntaxFault(source string) (line int, complaint string) {
	whole := parseError(source)
	if whole == "" {
		return 0, ""
	}
	lines := strings.SplitAfter(source, "\n")
	last := sort.Search(len(lines)-1, func(i int) bool { return parseError(strings.Join(lines[:i+1], "")) == whole })
	return last + 1, errorPrefix.ReplaceAllString(whole, "")
}

func parseError(source string) string {
	// The parser counts lines from 0, and names another line in place of that one.
	for decoder := yaml.NewDecoder(strings.NewReader("\n" + source)); ; {
		if err := decoder.Decode(new(yaml.Node)); errors.Is(err, io.EOF) {
			return ""
		} else if err != nil {
			return err.Error()
		}
	}
}
