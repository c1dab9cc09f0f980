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
	if _, err := Parse("\n" + source); err != nil {
		return err.Error()
	}
	return ""
}

// YAML allows {when: a ?? b}, but this parser ends a text in brackets at any question
// mark. So the operator is hidden from it, behind characters for private use.
const fallback, hiddenFallback = " ?? ", " \ue03f\ue03f "

// Parse returns the documents of a text, as far as the first fault.
func Parse(source string) (documents []*yaml.Node, err error) {
	for decoder := yaml.NewDecoder(strings.NewReader(strings.ReplaceAll(source, fallback, hiddenFallback))); ; {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return documents, err
		}
		reveal(document)
		documents = append(documents, document)
	}
}

func reveal(n *yaml.Node) {
	for _, text := range []*string{&n.Value, &n.HeadComment, &n.LineComment, &n.FootComment} {
		*text = strings.ReplaceAll(*text, "\ue03f", "?")
	}
	for _, child := range n.Content {
		reveal(child)
	}
}
