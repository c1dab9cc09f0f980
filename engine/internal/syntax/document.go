package engine

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/internal/yamltree"
)

// The limits on a rule file.
const (
	// MaxFileBytes is the size of the largest rule file.
	MaxFileBytes = 1 << 20
	// maxAliasNodes bounds what YAML aliases may add to a file.
	maxAliasNodes = 10_000
)

// A document is the YAML of one rule file. It is walked node by node, since
// decoding it would lose positions, hide duplicate keys and accept the typing
// slips that YAML gives a meaning.
type document struct {
	name   string
	lines  [][]rune
	faults *Faults
}

var (
	misindented  = regexp.MustCompile(`expected key|expected '-'|not allowed in this context`)
	decimalComma = regexp.MustCompile(`^[-+]?\d+,\d+$`)
)

const quoteHint = "put the text in quotes"

// parseDocument returns the document and its top node, which is nil if the text
// is not YAML.
func parseDocument(name string, data []byte, faults *Faults) (*document, *yaml.Node) {
	if len(data) > MaxFileBytes {
		faults.add(place{file: name}, "the file is over the limit of 1 MB a rule file")
		return nil, nil
	}
	source := strings.ReplaceAll(text.Decode(data), "\u00a0", " ") // pasted text has no-break spaces
	d := &document{name, each(strings.Split(source, "\n"), func(line string) []rune { return []rune(line) }), faults}
	decoder := yaml.NewDecoder(strings.NewReader(source))
	var first, second yaml.Node
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		faults.add(place{name, 1, 1}, "the file is empty")
		return nil, nil
	} else if err != nil {
		d.syntaxFault(source)
		return nil, nil
	}
	if err := decoder.Decode(&second); err == nil && second.Content[0].ShortTag() != "!!null" {
		d.fail(&second, "a second YAML document starts here, and would go unread: remove the ---")
	} else if err != nil && !errors.Is(err, io.EOF) {
		d.syntaxFault(source)
	}
	if budget := maxAliasNodes; !d.expandAliases(&first, &budget, nil) {
		return nil, nil
	}
	return d, first.Content[0]
}

func (d *document) syntaxFault(source string) {
	number, complaint := yamltree.SyntaxFault(source)
	at, line := place{d.name, number, 1}, string(d.lines[number-1])
	switch value := unquotedValue.FindStringSubmatchIndex(line); {
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		complaint = "the line is indented with a tab, so use spaces"
	case strings.HasPrefix(line, "```"):
		complaint = "remove the Markdown fence"
	case value != nil && yaml.Unmarshal([]byte(strings.TrimSpace(line)), new(yaml.Node)) != nil:
		at.column, complaint = value[2]+1, complaint+"; "+quoteHint
	case misindented.MatchString(complaint):
		at.column, complaint = len(line)-len(strings.TrimLeft(line, " "))+1, complaint+"; check the indentation of this line and the one above"
	}
	d.faults.add(at, "not valid YAML: %s", complaint)
}

// unquotedValue matches a value that holds what YAML takes for its own syntax.
var unquotedValue = regexp.MustCompile(`^ *(?:- +|(?:- +)?[\w-]+: +)([!?*@%` + "`" + `].*|\{\{.*|[^'"{\[].*: .*|"[^"]*" *[^ #].*)$`)

// expandAliases replaces each alias by what it stands for, within a budget.
func (d *document) expandAliases(n *yaml.Node, budget *int, via *yaml.Node) bool {
	if via != nil {
		if *budget -= 1 + len(n.Value)/100; *budget < 0 {
			d.fail(via, "YAML aliases expand to over the limit of %d nodes", maxAliasNodes)
			return false
		}
	}
	for i, child := range n.Content {
		alias := via
		if child.Kind == yaml.AliasNode {
			if n.Content[i] = child.Alias; alias == nil {
				alias = child
			}
		}
		if !d.expandAliases(n.Content[i], budget, alias) {
			return false
		}
	}
	return true
}

func (d *document) place(n *yaml.Node) place { return place{d.name, n.Line, n.Column} }

func (d *document) fail(n *yaml.Node, format string, args ...any) {
	d.faults.add(d.place(n), format, args...)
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
	for i := 0; i < len(n.Content) && !d.faults.full(); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		switch earlier := seen[key.Value]; {
		case i > 0 && n.Style == yaml.FlowStyle && decimalComma.MatchString(n.Content[i-1].Value+","+key.Value) && isNull(value):
			d.fail(n.Content[i-1], "%s", commaMessage(n.Content[i-1].Value+","+key.Value))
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

func commaMessage(number string) string {
	return number + " has a decimal comma: write " + strings.Replace(number, ",", ".", 1)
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

// A scalar is a piece of text with its place in a file.
type scalar struct {
	text string
	doc  *document
	node *yaml.Node
	// cut is set if a YAML comment follows the unquoted text.
	cut bool
}

// scalar reads a text that must not be empty. After a fault, ok is false.
func (d *document) scalar(n *yaml.Node, what string) (s scalar, ok bool) {
	written := d.from(n)
	start := string(written[:min(len(written), 6)])
	switch {
	case strings.HasPrefix(start, "!") && start != "!!str ":
		d.fail(n, "%s starts with !, which YAML takes for a tag and drops: %s", what, quoteHint)
	case n.Kind == yaml.MappingNode:
		d.fail(n, `%s must be text, but YAML takes a leading { or a ": " for a mapping: %s`, what, quoteHint)
	case n.Kind != yaml.ScalarNode:
		d.fail(n, "%s must be text, not a list", what)
	case isNull(n) && strings.HasPrefix(strings.TrimSpace(string(written)), "#"):
		d.fail(n, "%s is empty, since YAML takes # for a comment: %s", what, quoteHint)
	case isNull(n):
		d.fail(n, "%s is empty", what)
	default:
		s = scalar{text: n.Value, doc: d, node: n}
		if n.Style == 0 && n.Value != "" {
			end := s.place(len([]rune(n.Value)) - 1)
			rest := d.from(&yaml.Node{Line: end.line, Column: end.column + 1})
			s.cut = strings.HasPrefix(strings.TrimSpace(string(rest[:min(len(rest), 80)])), "#")
		}
		return s, true
	}
	return scalar{doc: d, node: n}, false
}

func (d *document) text(n *yaml.Node, what string) string {
	s, _ := d.scalar(n, what)
	return strings.TrimSpace(s.text)
}

// place finds where in the file the character at an offset of the text stands.
// Quotes, escapes and folded lines make the two differ.
func (s scalar) place(offset int) place {
	at := s.doc.place(s.node)
	if s.node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at.line, at.column = at.line+1, 1
	} else if s.node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		at.column++
	}
	found, runes := s.doc.place(s.node), []rune(s.text)
	for _, r := range runes[:max(0, min(offset+1, len(runes)))] {
		if unicode.IsSpace(r) {
			continue
		}
		for matched := false; !matched; at.column++ {
			for at.line <= len(s.doc.lines) && at.column > len(s.doc.lines[at.line-1]) {
				at.line, at.column = at.line+1, 1
			}
			if at.line > len(s.doc.lines) {
				return s.doc.place(s.node)
			}
			found, matched = at, s.doc.lines[at.line-1][at.column-1] == r
		}
	}
	return found
}
