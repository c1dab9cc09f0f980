package tune

import (
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/yamltree"
)

// withParam returns a rule file with one param's value changed. It writes only the param's own
// lines anew, so that the author's layout stays and the rest of the file need not be YAML.
func withParam(text string, param engine.Param) (string, error) {
	file, from, to, path := placeOf(linesOf(text), param.Name)
	documents, err := yamltree.Parse(file[from:to].String())
	if err != nil || len(documents) != 1 || documents[0].Content[0].Kind != yaml.MappingNode {
		return "", ErrNoPlace
	}
	target := documents[0].Content[0]
	for _, key := range path {
		target = yamltree.Field(target, key)
	}
	if target.Kind == yaml.MappingNode {
		target = yamltree.Field(target, "value")
	}
	*target = yaml.Node{Kind: yaml.ScalarNode, Value: param.String(), LineComment: target.LineComment}
	if _, isText := param.Value.(string); isText {
		target.Style = yaml.DoubleQuotedStyle
	}
	written, err := yamltree.Marshal(documents[0])
	indent := strings.Repeat(" ", max(depthOf(file[from]), 0))
	entry := lists.Map(linesOf(strings.TrimSuffix(string(written), "\n")), func(line string) string { return indent + line })
	return slices.Replace(file, from, to, entry...).String(), err
}

// placeOf finds the fewest lines that hold a param, and the keys that lead to it there. It takes
// the # from a param that is commented out, and adds one that is missing.
func placeOf(file lines, name string) (edited lines, from, to int, path []string) {
	from, to = file.span("params")
	switch first := slices.IndexFunc(file, func(line string) bool { return depthOf(line) >= 0 }); {
	case first >= 0 && strings.HasPrefix(file[first], "{"):
		return file, 0, file.end(), []string{"params", name}
	case from == to:
		return placeOf(file.with(file.end(), "params:"), name)
	case !opensBlock.MatchString(file[from]):
		return file, from, from + len(file.entry(from)), []string{"params", name}
	}
	entries := file[from+1 : to]
	key := entries.indent() + name + ":"
	at := slices.IndexFunc(entries, func(line string) bool { return strings.HasPrefix(line, key) })
	if at >= 0 {
		return file, from + 1 + at, from + 1 + at + len(entries.entry(at)), []string{name}
	}
	at = slices.IndexFunc(entries, func(line string) bool {
		return strings.HasPrefix(strings.TrimLeft(line, " #"), name+":") && depthOf(line) < 0
	})
	if at < 0 {
		return placeOf(file.with(from+1, key), name)
	}
	entries[at] = entries.indent() + strings.TrimLeft(entries[at], " #")
	return placeOf(file, name)
}

var opensBlock = regexp.MustCompile(`^params:\s*(?:#.*)?$`)
