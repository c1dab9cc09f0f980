package syntax

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
)

func parseNumber(written string) (float64, error) {
	if decimalComma.MatchString(written) {
		return 0, errors.New(rulefile.CommaMessage(written))
	}
	x, err := strconv.ParseFloat(written, 64)
	if err != nil || math.IsInf(x, 0) || math.IsNaN(x) {
		return 0, fmt.Errorf("%q is not a number", text.Clip(written, 40))
	}
	return x, nil
}

// set gives the param a new value of the type it has.
func set(p *rulefile.Param, written string) error {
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
	return checkRange(p)
}

func checkRange(p *rulefile.Param) error {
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

var paramKeys = []string{"value", "doc", "min", "max", "local", "amend"}

// readParam applies a params entry to p, which may come from an extended file.
func (d *document) readParam(p *rulefile.Param, n *yaml.Node) {
	what, value := fmt.Sprintf("param %q", p.Name), n
	if n.Kind == yaml.MappingNode {
		value = nil
		for _, e := range d.entries(n, what, paramKeys...) {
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
		written, n = strings.TrimSpace(s.Value), value
		if p.Value == nil {
			p.Value = zeroOfType(value)
		}
	}
	if p.Value == nil {
		d.fail(n, "%s has no value", what)
	} else if err := set(p, written); err != nil {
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
	x, err := parseNumber(s.Value)
	if err != nil {
		d.fail(n, "%s: %v", what, err)
		return nil
	}
	return &x
}

// With returns a copy of the spec with settings of the form name=value carried out.
func (s *Spec) With(settings []string, faults *rulefile.Log) *Spec {
	if len(settings) == 0 {
		return s
	}
	changed := *s
	changed.Scope = rulefile.Scope{}
	for _, def := range s.Scope.All {
		changed.Scope.Add(new(*def))
	}
	changed.set(settings, faults)
	return &changed
}

func (s *Spec) set(settings []string, faults *rulefile.Log) {
	for _, setting := range settings {
		at := rulefile.Place{File: "--set " + text.Clip(setting, 60)}
		name, value, ok := text.CutSetting(setting)
		switch def := s.Scope.Find(rulefile.KindParam, name, rulefile.TopLayer); {
		case !ok:
			faults.Add(at, "a setting has the form param=value")
		case def == nil || def.Kind != rulefile.KindParam:
			faults.Add(at, "unknown param %q%s", text.Clip(name, 40), text.Suggest(name, s.Scope.Names(rulefile.KindParam)))
		default:
			def.Implicit = false
			if err := set(&def.Param, value); err != nil {
				faults.Add(at, "%v", err)
			}
		}
	}
}
