package engine

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/text"
)

// A Param is a threshold or switch that a user can set.
type Param struct {
	Name string `json:"name"`
	// Value is a float64, a bool or a string.
	Value any      `json:"value"`
	Doc   string   `json:"doc"`
	Min   *float64 `json:"min"`
	Max   *float64 `json:"max"`
	at    place
}

// String writes the value as a rule file or a setting would.
func (p Param) String() string {
	if x, ok := p.Value.(float64); ok {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return fmt.Sprint(p.Value)
}

func parseNumber(written string) (float64, error) {
	if decimalComma.MatchString(written) {
		return 0, errors.New(commaMessage(written))
	}
	x, err := strconv.ParseFloat(written, 64)
	if err != nil || math.IsInf(x, 0) || math.IsNaN(x) {
		return 0, fmt.Errorf("%q is not a number", text.Clip(written, 40))
	}
	return x, nil
}

// set gives the param a new value of the type it has.
func (p *Param) set(written string) error {
	switch p.Value.(type) {
	case float64:
		x, err := parseNumber(written)
		if err != nil {
			return err
		}
		p.Value = x
	case bool:
		word := strings.ToLower(written)
		if word != "true" && word != "false" {
			return fmt.Errorf("%q is not true or false", text.Clip(written, 40))
		}
		p.Value = word == "true"
	default:
		p.Value = written
	}
	return p.checkRange()
}

func (p *Param) checkRange() error {
	x, isNumber := p.Value.(float64)
	switch {
	case p.Min == nil && p.Max == nil:
		return nil
	case !isNumber:
		return errors.New("only a number can have a min or a max")
	case (p.Min == nil || x >= *p.Min) && (p.Max == nil || x <= *p.Max):
		return nil
	case p.Min == nil:
		return fmt.Errorf("%s is out of range: the most is %v", p, *p.Max)
	case p.Max == nil:
		return fmt.Errorf("%s is out of range: the least is %v", p, *p.Min)
	default:
		return fmt.Errorf("%s is out of range: it goes from %v to %v", p, *p.Min, *p.Max)
	}
}

// readParam applies a params entry to p, which may come from an extended file.
func (d *document) readParam(p *Param, n *yaml.Node) {
	what, value := fmt.Sprintf("param %q", p.Name), n
	if n.Kind == yaml.MappingNode {
		value = nil
		for _, e := range d.entries(n, what, "value", "doc", "min", "max") {
			switch e.key.Value {
			case "value":
				value = e.value
			case "doc":
				p.Doc = d.text(e.value, "doc")
			case "min":
				p.Min = d.bound(e.value, what)
			case "max":
				p.Max = d.bound(e.value, what)
			}
		}
	}
	written := p.String()
	if value != nil {
		s, ok := d.scalar(value, what)
		if !ok {
			return
		}
		if written, n = strings.TrimSpace(s.text), value; p.Value == nil {
			p.Value = zeroOfType(value)
		}
	}
	if p.Value == nil {
		d.fail(n, "%s has no value", what)
	} else if err := p.set(written); err != nil {
		d.fail(n, "%s: %v", what, err)
	}
}

var numberLike = regexp.MustCompile(`^[-+−]?[.,]?\d[\d.,% ]*$`)

// zeroOfType tells a new param's type from how its value is written.
func zeroOfType(n *yaml.Node) any {
	switch tag := n.ShortTag(); {
	case tag == "!!bool":
		return false
	case tag == "!!int", tag == "!!float", n.Style == 0 && numberLike.MatchString(n.Value), decimalComma.MatchString(n.Value):
		return 0.0
	default:
		return ""
	}
}

func (d *document) bound(n *yaml.Node, what string) *float64 {
	s, ok := d.scalar(n, "a bound of "+what)
	if !ok {
		return nil
	}
	x, err := parseNumber(s.text)
	if err != nil {
		d.fail(n, "%s: %v", what, err)
		return nil
	}
	return &x
}

// applySettings carries out settings of the form name=value.
func (s *spec) applySettings(settings []string, faults *Faults) {
	for _, setting := range settings {
		at := place{file: "--set " + text.Clip(setting, 60)}
		name, value, ok := strings.Cut(setting, "=")
		switch p := s.params.get(strings.TrimSpace(name)); {
		case !ok:
			faults.add(at, "a setting has the form param=value")
		case p == nil:
			faults.add(at, "unknown param %q%s", text.Clip(name, 40), text.Suggest(name, s.params.names))
		default:
			if err := p.set(strings.TrimSpace(value)); err != nil {
				faults.add(at, "%v", err)
			}
		}
	}
}
