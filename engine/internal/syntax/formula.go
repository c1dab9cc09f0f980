package syntax

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
)

var (
	letKeys      = []string{"value", "when", "cases", "by", "doc", "local", "amend", "and"}
	functionKeys = append([]string{"params"}, letKeys...)
	caseKeys     = []string{"when", "value"}
)

// readFormula reads a let or a function. Unless it amends, it replaces all of def.
func (d *document) readFormula(def *rulefile.Definition, e entry) {
	what, keys := fmt.Sprintf("%s %q", def.Kind, def.Name), letKeys
	if def.Kind == rulefile.KindFunction {
		keys = functionKeys
	}
	if !isAmendment(e.value) {
		def.Doc, def.Arguments, def.Body = "", nil, nil
	}
	if e.value.Kind != yaml.MappingNode {
		def.Body = d.readBody("value", e.value, what)
		return
	}
	var given []string
	for _, field := range d.entries(e.value, what, keys...) {
		switch key := field.key.Value; key {
		case "doc":
			def.Doc = d.text(field.value, key)
		case "params":
			def.Arguments = d.readArguments(field.value, what)
		case "value", "when", "cases":
			given = append(given, key)
			if by := fieldOf(e.value, "by"); by != nil && key == "cases" {
				def.Body = d.readTable(by, field.value, what)
			} else {
				def.Body = d.readBody(key, field.value, what)
			}
		}
	}
	switch and := fieldOf(e.value, "and"); {
	case and != nil && !isAmendment(e.value):
		d.fail(and, andNeedsAmend)
	case len(given) > 1:
		d.fail(e.key, "%s has %s, but takes only one: for a value with conditions, use cases", what, text.List(given, "and"))
	case fieldOf(e.value, "by") != nil && !slices.Contains(given, "cases"):
		d.fail(e.key, "%s has by, which needs cases", what)
	case len(given) == 0 && def.Body == nil:
		d.fail(e.key, "%s has no value", what)
	case and == nil:
	case def.Body == nil || def.Body.Cases != nil:
		d.fail(and, "%s has no conditions to add to", what)
	case def.Body.Value != nil:
		def.Body = &rulefile.Body{When: append([]rulefile.Text{*def.Body.Value}, d.conditions(and)...)}
	default:
		def.Body = &rulefile.Body{When: slices.Concat(def.Body.When, d.conditions(and))}
	}
}

// readBody returns nil after a fault.
func (d *document) readBody(key string, n *yaml.Node, what string) *rulefile.Body {
	body, sound := &rulefile.Body{}, true
	switch key {
	case "value":
		body.Value = d.optional(n, what)
		sound = body.Value != nil
	case "when":
		body.When = d.conditions(n)
	default:
		body.Cases = d.readCases(n, what)
		sound = len(body.Cases) > 0 && len(body.Cases) == len(n.Content)
	}
	if !sound {
		return nil
	}
	return body
}

// readTable reads cases that go by the value of one expression. It returns nil after a fault.
func (d *document) readTable(by, n *yaml.Node, what string) *rulefile.Body {
	body := &rulefile.Body{By: d.optional(by, "by")}
	for _, e := range d.entries(n, "with by, cases") {
		body.Keys = append(body.Keys, e.key.Value)
		if isNull(e.value) || body.By == nil {
			continue
		}
		is, by := d.textOf(e.key), body.By.Value
		if strings.Contains(by, " ") {
			by = "(" + by + ")"
		}
		is.Value = by + " == " + strconv.Quote(e.key.Value)
		is.Place = func(int) rulefile.Place { return d.place(e.key) }
		if value, ok := d.scalar(e.value, "a case's value"); ok {
			body.Cases = append(body.Cases, rulefile.Case{When: []rulefile.Text{is}, Value: value})
		}
	}
	if len(body.Cases) == 0 {
		d.fail(n, "%s has no cases", what)
		return nil
	}
	return body
}

func (d *document) readCases(n *yaml.Node, what string) (cases []rulefile.Case) {
	if isNull(n) || n.Kind == yaml.SequenceNode && len(n.Content) == 0 {
		d.fail(n, "%s has no cases", what)
	}
	items := d.items(n, "cases")
	for i, item := range items {
		var c rulefile.Case
		var value *rulefile.Text
		entries := d.entries(item, "a case", caseKeys...)
		for _, e := range entries {
			if e.key.Value == "when" {
				c.When = d.conditions(e.value)
			} else {
				value = d.optional(e.value, "a case's value")
			}
		}
		switch misspelt := 2*len(entries) < len(item.Content); {
		case misspelt:
		case fieldOf(item, "value") == nil:
			d.fail(item, "%s: the case has no value", what)
		case c.When == nil && i < len(items)-1:
			d.fail(items[i+1], "%s: this case can never be reached, since the one above it has no when", what)
		case value != nil:
			c.Value = *value
			cases = append(cases, c)
		}
	}
	return cases
}

func (d *document) readArguments(n *yaml.Node, what string) (arguments []rulefile.Argument) {
	for _, e := range d.entries(n, "the params of "+what) {
		if !identifier.MatchString(e.key.Value) {
			d.fail(e.key, "%q cannot be a name: use letters, digits and _, starting with a letter", text.Clip(e.key.Value, 40))
		}
		if kind, ok := d.scalar(e.value, "the type of "+e.key.Value); ok {
			arguments = append(arguments, rulefile.Argument{Name: e.key.Value, Type: kind})
		}
	}
	return arguments
}
