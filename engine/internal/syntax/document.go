package syntax

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/base/yamltree"
)

// The limits on a rule file.
const (
	// MaxFileBytes is the size of the largest rule file.
	MaxFileBytes = 1 << 20
	// maxAliasNodes bounds what YAML aliases may add to a file.
	maxAliasNodes = 10_000
	longestName   = 200
)

// A document is the YAML of one rule file. It is walked node by node, since
// decoding it would lose positions, hide duplicate keys and accept the typing
// slips that YAML gives a meaning.
type document struct {
	name   string
	lines  [][]rune
	faults *rulefile.Log
	rulefile.Viewpoint
	// isBuiltin spares it the checks for a user's slips.
	isBuiltin bool
}

var (
	misindented  = regexp.MustCompile(`expected key|expected '-'|not allowed in this context`)
	decimalComma = regexp.MustCompile(`^[-+]?\d+,\d+$`)
)

// parseDocument returns the document and its top node, which is nil if the text
// is not YAML.
func parseDocument(name string, data []byte, faults *rulefile.Log) (*document, *yaml.Node) {
	if len(data) > MaxFileBytes {
		faults.Add(rulefile.Place{File: name}, "the file is over the limit of 1 MB a rule file")
		return nil, nil
	}
	source := strings.ReplaceAll(text.Decode(data), "\u00a0", " ") // pasted text has no-break spaces
	d := &document{name: name, lines: linesOf(source), faults: faults}
	documents, err := yamltree.Parse(source)
	switch {
	case len(documents) > 1 && documents[1].Content[0].ShortTag() != "!!null":
		d.fail(documents[1], "a second YAML document starts here, and would go unread: remove the ---")
	case err != nil && len(documents) < 2:
		d.syntaxFault(source)
	case len(documents) == 0:
		faults.Add(rulefile.Place{File: name, Line: 1, Column: 1}, "the file is empty")
	}
	if budget := maxAliasNodes; len(documents) == 0 || !d.expandAliases(documents[0], &budget, nil) {
		return nil, nil
	}
	return d, documents[0].Content[0]
}

func (d *document) syntaxFault(source string) {
	number, complaint := yamltree.SyntaxFault(source)
	at, line := rulefile.Place{File: d.name, Line: number, Column: 1}, string(d.lines[number-1])
	switch value := unquotedValue.FindStringSubmatchIndex(line); {
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		complaint = "the line is indented with a tab, so use spaces"
	case strings.HasPrefix(line, "```"):
		complaint = "remove the Markdown fence"
	case value != nil && yaml.Unmarshal([]byte(strings.TrimSpace(line)), new(yaml.Node)) != nil:
		at.Column, complaint = value[2]+1, complaint+"; "+rulefile.QuoteHint
	case strings.Contains(complaint, "expected ','") && strings.ContainsAny(line, "?[("):
		complaint += "; in brackets, " + rulefile.QuoteHint + " if it holds a comma, a bracket or a question mark"
	case misindented.MatchString(complaint):
		at.Column = len(line) - len(strings.TrimLeft(line, " ")) + 1
		complaint += "; check the indentation of this line and the one above"
	}
	d.faults.Add(at, "not valid YAML: %s", complaint)
}

// unquotedValue matches a value that holds what YAML takes for its own syntax.
var unquotedValue = regexp.MustCompile(`^ *(?:- +|(?:- +)?[\w-]+: +)([!?*@%` + "`" + `].*|\{\{.*|[^'"{\[].*: .*|"[^"]*" *[^ #].*)$`)

// expandAliases replaces each alias by what it stands for, within a budget.
func (d *document) expandAliases(n *yaml.Node, budget *int, via *yaml.Node) bool {
	if via != nil {
		*budget -= 1 + len(n.Value)/100
		if *budget < 0 {
			d.fail(via, "YAML aliases expand to over the limit of %d nodes", maxAliasNodes)
			return false
		}
	}
	for i, child := range n.Content {
		alias := via
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
			if alias == nil {
				alias = child
			}
		}
		if !d.expandAliases(n.Content[i], budget, alias) {
			return false
		}
	}
	return true
}

// isFormer reports whether the file holds what only stored files need.
func (d *document) isFormer() bool { return d.isBuiltin && path.Base(d.name) == "former.yaml" }

func (d *document) place(n *yaml.Node) rulefile.Place {
	return rulefile.Place{File: d.name, Line: n.Line, Column: n.Column}
}

func (d *document) fail(n *yaml.Node, format string, args ...any) {
	d.faults.Add(d.place(n), format, args...)
}

// from returns the rest of the line on which a node starts.
func (d *document) from(n *yaml.Node) []rune {
	if n.Line < 1 || n.Line > len(d.lines) || n.Column < 1 || n.Column > len(d.lines[n.Line-1]) {
		return nil
	}
	return d.lines[n.Line-1][n.Column-1:]
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

type entry struct{ key, value *yaml.Node }

// entries returns a mapping's pairs. If valid is given, other keys are faults.
func (d *document) entries(n *yaml.Node, what string, valid ...string) []entry {
	if n.Kind != yaml.MappingNode {
		if !isNull(n) {
			d.fail(n, "%s must be a mapping of names to values", what)
		}
		return nil
	}
	var list []entry
	seen := map[string]*yaml.Node{}
	for i := 0; i < len(n.Content) && !d.faults.Full(); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		switch earlier := seen[key.Value]; {
		case i > 0 && n.Style == yaml.FlowStyle && decimalComma.MatchString(n.Content[i-1].Value+","+key.Value) && isNull(value):
			d.fail(n.Content[i-1], "%s", rulefile.CommaMessage(n.Content[i-1].Value+","+key.Value))
		case earlier != nil:
			d.fail(key, "duplicate key %q in %s: it is already on line %d", key.Value, what, earlier.Line)
		case valid != nil && !slices.Contains(valid, key.Value):
			d.fail(key, "unknown key %q in %s%s", text.Clip(key.Value, 40), what, text.Suggest(key.Value, valid))
		default:
			seen[key.Value] = key
			list = append(list, entry{key, value})
		}
	}
	return list
}

// items returns a list's items.
func (d *document) items(n *yaml.Node, what string) []*yaml.Node {
	if n.Kind != yaml.SequenceNode && !isNull(n) {
		d.fail(n, "%s must be a list, with a dash before each item", what)
		return nil
	}
	return n.Content
}

// oneOrMany returns a list's items, or the node itself if it is no list.
func oneOrMany(n *yaml.Node) []*yaml.Node {
	if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}
