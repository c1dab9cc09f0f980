package mutation

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/golden"
)

// A Margin is how far a param can be turned each way before a label moves.
type Margin struct {
	Param string  `json:"param"`
	Value float64 `json:"value"`
	Low   Edge    `json:"low"`
	High  Edge    `json:"high"`
}

// An Edge is one end of a margin.
type Edge struct {
	// Last is the furthest value at which nothing moves. It is the end of the param's range
	// if there is no Fixture, and nil if the range has no end.
	Last *float64 `json:"last"`
	// Fixture moves first, from one set of labels to another.
	Fixture string `json:"fixture,omitempty"`
	From    string `json:"from,omitempty"`
	To      string `json:"to,omitempty"`
}

// HasMargin reports whether a param can be turned: whether it is a number.
func HasMargin(p engine.Param) bool {
	_, isNumber := p.Value.(float64)
	return isNumber
}

// Margins returns one for each numeric param, in file order.
func (s *Study) Margins(ctx context.Context) ([]Margin, error) {
	numeric := slices.DeleteFunc(s.rules.Params(), func(p engine.Param) bool { return !HasMargin(p) })
	return inParallel(numeric, func(p engine.Param) (Margin, error) { return s.MarginOf(ctx, p) })
}

// MarginOf returns that of one numeric param of the rules.
func (s *Study) MarginOf(ctx context.Context, p engine.Param) (m Margin, err error) {
	t := s.turner(p)
	m = Margin{Param: p.Name, Value: t.value}
	m.Low, err = t.edge(ctx, p.Min, -1)
	if err == nil {
		m.High, err = t.edge(ctx, p.Max, 1)
	}
	return m, err
}

// A turner tries other values of one param.
type turner struct {
	*Study
	name     string
	value    float64
	site     int     // -1 for one that no expression reads, such as a phase limit
	unit     float64 // every value tried is a whole number of these away
	compiled map[float64]*engine.Rules
}

func (s *Study) turner(p engine.Param) *turner {
	t := &turner{Study: s, name: p.Name, unit: 1, compiled: map[float64]*engine.Rules{}}
	t.value, _ = p.Value.(float64)
	t.site = slices.IndexFunc(s.sites, func(site engine.Site) bool { return site.Role == trials.RoleParam && site.Text == p.Name })
	switch isNarrow := p.Min != nil && p.Max != nil && *p.Max-*p.Min <= 2; {
	case t.value != math.Trunc(t.value): // three significant digits
		t.unit = math.Pow10(int(math.Floor(math.Log10(math.Abs(t.value)))) - 2)
	case isNarrow:
		t.unit = 0.001
	}
	return t
}

// edge searches from the param's value towards one end of its range.
func (t *turner) edge(ctx context.Context, end *float64, sign float64) (Edge, error) {
	const farthest = 1 << 20 // in units, where the range has no end
	steps, edge := farthest, Edge{Last: end}
	if end != nil {
		steps = int(min(math.Abs(*end-t.value)/t.unit+1e-6, farthest))
	}
	at := func(step int) float64 {
		x, _ := strconv.ParseFloat(strconv.FormatFloat(t.value+sign*float64(step)*t.unit, 'g', 12, 64), 64) // rounds off the sum's error
		return x
	}
	// A label can move and come back, so the search goes outward, and only then narrows.
	for near, far := 0, min(1, steps); near < steps && edge.Fixture == ""; near, far = far, min(4*far, steps) {
		for _, s := range t.subjects {
			for low := near; low < far && (t.site < 0 || s.seen[t.site] != 0); {
				probe := far
				if edge.Fixture == s.name {
					probe = (low + far + 1) / 2
				}
				from, to, err := t.moves(ctx, s, at(probe))
				if err != nil {
					return edge, err
				}
				if from == to {
					low = probe
				} else {
					far, edge = probe-1, Edge{new(at(probe - 1)), s.name, from, to}
				}
			}
		}
	}
	return edge, nil
}

// moves returns the first labels that a value changes, or two equal texts.
func (t *turner) moves(ctx context.Context, s *subject, value float64) (from, to string, err error) {
	rules, trial := t.rules, &engine.Trial{Site: t.site, Edit: trials.EditSet, Value: value}
	if t.site < 0 {
		if t.compiled[value] == nil {
			t.compiled[value], err = t.rules.With(t.name + "=" + strconv.FormatFloat(value, 'f', -1, 64))
		}
		rules, trial = t.compiled[value], nil
	}
	var entries []golden.Entry
	if err == nil {
		entries, err = s.judge(ctx, rules, trial)
	}
	if _, failed := errors.AsType[engine.Faults](err); failed {
		return s.entries[0].Labels, "a fault in the rules", nil
	}
	for i, entry := range entries {
		if entry.Labels != s.entries[i].Labels {
			return s.entries[i].Labels, entry.Labels, nil
		}
	}
	return "", "", err
}
