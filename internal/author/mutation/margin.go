package mutation

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/golden"
)

// A Margin is how far a param can be turned each way before a label or a cause moves.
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

// Margins returns one for each numeric param, those that are nearest to an edge first.
func (s *Study) Margins(ctx context.Context) ([]Margin, error) {
	numeric := slices.DeleteFunc(s.rules.Params(), func(p engine.Param) bool { return !HasMargin(p) })
	margins, err := inParallel(numeric, func(p engine.Param) (Margin, error) { return s.MarginOf(ctx, p) })
	room := map[string]float64{}
	for i, m := range margins {
		room[m.Param] = m.room(dialOf(numeric[i], s.sites))
	}
	slices.SortStableFunc(margins, func(a, b Margin) int { return cmp.Compare(room[a.Param], room[b.Param]) })
	return margins, err
}

// room is the size of the least change that moves anything.
func (m Margin) room(d dial) float64 {
	room := math.Inf(1)
	for sign, edge := range map[float64]Edge{-1: m.Low, 1: m.High} {
		if edge.Fixture != "" {
			room = min(room, d.sizeOf(d.turned(*edge.Last, sign)))
		}
	}
	return room
}

// MarginOf returns that of one numeric param of the rules.
func (s *Study) MarginOf(ctx context.Context, p engine.Param) (m Margin, err error) {
	t := s.turner(p)
	m = Margin{Param: p.Name, Value: t.value}
	m.Low, err = t.edge(ctx, -1)
	if err == nil {
		m.High, err = t.edge(ctx, 1)
	}
	return m, err
}

// A turner tries other values of one param.
type turner struct {
	*Study
	dial
	compiled map[float64]*engine.Rules
}

func (s *Study) turner(p engine.Param) *turner {
	return &turner{s, dialOf(p, s.sites), map[float64]*engine.Rules{}}
}

// edge searches from the param's value towards one end of its range.
func (t *turner) edge(ctx context.Context, sign float64) (Edge, error) {
	steps, edge := t.stepsLeft(t.value, sign), Edge{Last: t.end(sign)}
	at := func(step int) float64 { return t.turned(t.value, sign*float64(step)) }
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
	rules, trial := t.rules, &engine.Trial{Site: t.site, Edit: trials.EditSet, Value: value, Wordless: true}
	if t.site < 0 {
		if t.compiled[value] == nil {
			t.compiled[value], err = t.rules.With(t.Name + "=" + strconv.FormatFloat(value, 'f', -1, 64))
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
		if entry.Gist() != s.entries[i].Gist() {
			return s.entries[i].Gist(), entry.Gist(), nil
		}
	}
	return "", "", err
}
