package tune

import (
	"regexp"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/yamltree"
)

// withParam returns a rule file with one param's value changed. It edits the param's own line,
// commented out or not, so that the author's layout stays and the file need not be YAML. A file
// whose layout defeats that is written out anew.
func withParam(text string, param engine.Param) (string, error) {
	edited, found := linesOf(text).withParam(param.Name, scalarOf(param))
	root, err := yamltree.Parse(text)
	switch isMapping := err == nil && len(root) == 1 && root[0].Content[0].Kind == yaml.MappingNode; {
	case found && (!isMapping || says(edited.String(), param)):
		return edited.String(), nil
	case !isMapping:
		return "", ErrNoPlace
	}
	target := valueIn(root[0], param.Name)
	*target = yaml.Node{Kind: yaml.ScalarNode, Value: param.String(), LineComment: target.LineComment}
	if _, isText := param.Value.(string); isText {
		target.Style = yaml.DoubleQuotedStyle
	}
	rewritten, err := yamltree.Marshal(root[0])
	return string(rewritten), err
}

// scalarOf writes a param's value so that YAML reads it back, whatever a text holds.
func scalarOf(param engine.Param) string {
	if value, isText := param.Value.(string); isText {
		return strconv.Quote(value)
	}
	return param.String()
}

// valueIn finds the node of a param's value in a document, or adds an empty one.
func valueIn(document *yaml.Node, name string) *yaml.Node {
	node := yamltree.Field(yamltree.Field(document.Content[0], "params"), name)
	if node.Kind == yaml.MappingNode {
		return yamltree.Field(node, "value")
	}
	return node
}

// says reports whether a text is YAML that gives a param its value.
func says(text string, param engine.Param) bool {
	documents, err := yamltree.Parse(text)
	return err == nil && len(documents) == 1 && valueIn(documents[0], param.Name).Value == param.String()
}

// scalar matches a value, but not a comment after it. In brackets, flowScalar does.
const (
	quoted     = `"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`
	scalar     = `(` + quoted + `|[^\s#{](?:\S| +[^\s#])*|)`
	flowScalar = `(` + quoted + `|[^\s#,}]*)`
)

var (
	opensBlock  = regexp.MustCompile(`^[^:]*:\s*(?:#.*)?$`)
	blockValue  = regexp.MustCompile(`^ +value: *` + scalar)
	flowValue   = regexp.MustCompile(`(?:^|[{,]) *value: *` + flowScalar)
	opensInFlow = regexp.MustCompile(`^[^:]*: *\{`)
)

// withParam edits the params section, and reports whether it found a way to.
func (l lines) withParam(name, value string) (edited lines, found bool) {
	from, to := l.span("params")
	if from == to {
		return l.with(l.end(), "params:", "  "+name+": "+value), true
	} else if !opensBlock.MatchString(l[from]) {
		return nil, false
	}
	l = slices.Clone(l)
	entries := l[from+1 : to]
	indent := entries.indent()
	key := regexp.QuoteMeta(name) + `: *`
	own, commented := regexp.MustCompile(`^`+indent+key+scalar), regexp.MustCompile(`^ *# ?(`+key+`.*)`)
	at := slices.IndexFunc(entries, own.MatchString)
	if at < 0 {
		if at = slices.IndexFunc(entries, commented.MatchString); at < 0 {
			return l.with(from+1, indent+name+": "+value), true
		}
		entries[at] = indent + commented.FindStringSubmatch(entries[at])[1]
	}
	switch entry := entries.entry(at); {
	case opensInFlow.MatchString(entry[0]):
		return l, entry.replace(flowValue, value)
	case len(entry) > 1:
		return l, entry[1:].replace(blockValue, value)
	default:
		return l, entry.replace(own, value)
	}
}
