package mutation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Wish is a verdict that one move should get.
type Wish struct {
	Name     string
	Game     engine.Game
	Evidence engine.Evidence
	Options  engine.Options
	Index    int // of the move, among those that are judged
	Wanted   golden.Documented
}

// A Remedy is a change of params that meets some wishes.
type Remedy struct {
	Found bool `json:"found"`
	// GaveUp is set if none was found, and there were settings left to try.
	GaveUp   bool      `json:"gaveUp,omitempty"`
	Settings []Setting `json:"settings"`
}

// A Setting gives one param another value.
type Setting struct {
	Param string `json:"param"`
	From  string `json:"from"`
	To    string `json:"to"`
}

func (s Setting) String() string { return s.Param + "=" + s.To }

// Mend looks for the least change that meets every wish: that of the fewest params, of thresholds before curves, and then
// the smallest for their sizes.
//
// It takes the first wish that is unmet, and turns each param behind it until the wish is met, or its rules get to a clause
// that they had not reached. From each such setting it goes on, and never turns a param back.
func Mend(ctx context.Context, rules *engine.Rules, wishes []Wish) (Remedy, error) {
	m := &mender{rules: rules, dials: map[int]dial{}}
	for _, wish := range wishes {
		wish.Evidence = &memo{Evidence: wish.Evidence}
		m.wishes = append(m.wishes, wish)
	}
	m.sites = rules.Sites()
	for _, p := range rules.Params() {
		if d := dialOf(p, m.sites); d.site >= 0 {
			m.dials[d.site] = d
		}
	}
	remedy, err := m.search(ctx)
	if err != nil || remedy.Found {
		return remedy, err
	}
	return m.switched(ctx, remedy)
}

type mender struct {
	rules  *engine.Rules
	wishes []Wish
	sites  []engine.Site
	dials  map[int]dial // by site
	behind once[string, []int]
}

// A position is some values of the dials, by site, with the wishes that they leave unmet.
type position struct {
	values   map[int]float64
	unmet    []Wish
	size     float64
	formulas int // the dials among them that are no thresholds
}

func (m *mender) search(ctx context.Context) (Remedy, error) {
	const triesAWish = 25
	start, err := m.at(ctx, map[int]float64{})
	open, seen := []position{start}, map[string]bool{}
	for tries := triesAWish * (1 + len(start.unmet)); err == nil && len(open) > 0; tries-- {
		slices.SortStableFunc(open, func(a, b position) int {
			return cmp.Or(len(a.unmet)-len(b.unmet), len(a.values)-len(b.values), a.formulas-b.formulas, cmp.Compare(a.size, b.size))
		})
		best := open[0]
		if len(best.unmet) == 0 {
			return m.trimmed(ctx, best)
		}
		if tries == 0 {
			return Remedy{GaveUp: true, Settings: []Setting{}}, nil
		}
		var further []position
		further, err = m.onward(ctx, best)
		open = open[1:]
		for _, p := range further {
			if key := fmt.Sprint(p.values); !seen[key] {
				open, seen[key] = append(open, p), true
			}
		}
	}
	return Remedy{Settings: []Setting{}}, err
}

func (m *mender) at(ctx context.Context, values map[int]float64) (position, error) {
	p := position{values: values}
	for _, site := range slices.Sorted(maps.Keys(values)) {
		p.size += m.dials[site].sizeOf(values[site])
		if !m.dials[site].isThreshold {
			p.formulas++
		}
	}
	for _, wish := range m.wishes {
		v, err := wish.judge(ctx, m.rules, &engine.Trial{Values: values})
		if err != nil {
			return p, err
		}
		if !wish.isMetBy(v) {
			p.unmet = append(p.unmet, wish)
		}
	}
	return p, nil
}

// judge gives no verdict for a setting at which a rule fails.
func (w Wish) judge(ctx context.Context, rules *engine.Rules, trial *engine.Trial) (*engine.Verdict, error) {
	w.Options.Trial = trial
	review, err := rules.Review(ctx, w.Game, w.Evidence, w.Options)
	if _, failed := errors.AsType[engine.Faults](err); failed {
		return nil, nil //nolint:nilnil // see above
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", w.Name, err)
	}
	return &review.Verdicts[w.Index], nil
}

func (w Wish) isMetBy(v *engine.Verdict) bool { return v != nil && w.Wanted.Mismatch(v) == "" }

// A turn is one way to go from a position.
type turn struct {
	dial
	from, sign float64
}

// onward lists the nearest position that is further on, for each turn.
func (m *mender) onward(ctx context.Context, p position) ([]position, error) {
	wish, reached := p.unmet[0], make([]trials.Outcomes, len(m.sites))
	v, err := wish.judge(ctx, m.rules, &engine.Trial{Values: p.values, Seen: reached})
	if v == nil {
		return nil, err
	}
	labels := wish.Wanted.Concerns(v)
	behind, _ := m.behind.get(fmt.Sprint(labels), func() ([]int, error) { return m.rules.SitesBehind(labels...), nil })
	var turns []turn
	for _, site := range behind {
		d, isDial := m.dials[site]
		from, isTurned := p.values[site]
		switch {
		case isTurned:
			turns = append(turns, turn{d, from, float64(cmp.Compare(from, d.value))})
		case isDial && reached[site] != 0:
			turns = append(turns, turn{d, d.value, -1}, turn{d, d.value, 1})
		}
	}
	isFurther := func(values map[int]float64) (bool, error) {
		seen := make([]trials.Outcomes, len(m.sites))
		v, err := wish.judge(ctx, m.rules, &engine.Trial{Values: values, Seen: seen})
		isNew := func(site int) bool { return reached[site] == 0 && seen[site] != 0 }
		return wish.isMetBy(v) || v != nil && slices.ContainsFunc(behind, isNew), err
	}
	found, err := inParallel(turns, func(t turn) (position, error) {
		values, err := t.until(p.values, isFurther)
		if values == nil {
			return position{}, err
		}
		return m.at(ctx, values)
	})
	return slices.DeleteFunc(found, func(p position) bool { return p.values == nil }), err
}

// until goes outward to the first values that pass a test, and then narrows. It gives nil if none do.
func (t turn) until(start map[int]float64, passes func(map[int]float64) (bool, error)) (found map[int]float64, err error) {
	last := t.stepsLeft(t.from, t.sign)
	for near, far := 0, min(1, last); near < far; {
		step, values := far, maps.Clone(start)
		if found != nil {
			step = (near + far + 1) / 2
		}
		values[t.site] = t.turned(t.from, t.sign*float64(step))
		switch ok, err := passes(values); {
		case err != nil:
			return nil, err
		case ok:
			found, far = values, step-1
		case found != nil:
			near = step
		default:
			near, far = step, min(3*step, last)
		}
	}
	return found, nil
}

// trimmed puts back each param that a later one has made needless.
func (m *mender) trimmed(ctx context.Context, p position) (Remedy, error) {
	for _, site := range slices.Sorted(maps.Keys(p.values)) {
		fewer := maps.Clone(p.values)
		delete(fewer, site)
		if without, err := m.at(ctx, fewer); err != nil {
			return Remedy{}, err
		} else if len(without.unmet) == 0 {
			p = without
		}
	}
	return Remedy{Found: true, Settings: lists.Map(slices.Sorted(maps.Keys(p.values)), func(site int) Setting {
		return Setting{m.dials[site].Name, m.dials[site].String(), engine.Param{Value: p.values[site]}.String()}
	})}, nil
}

// switched tries each switch by itself.
func (m *mender) switched(ctx context.Context, otherwise Remedy) (Remedy, error) {
	for _, p := range m.rules.Params() {
		isOn, isSwitch := p.Value.(bool)
		if !isSwitch {
			continue
		}
		setting := Setting{p.Name, p.String(), strconv.FormatBool(!isOn)}
		rules, err := m.rules.With(setting.String())
		if err != nil {
			return otherwise, err
		}
		if p, err := (&mender{rules: rules, wishes: m.wishes}).at(ctx, nil); err != nil || len(p.unmet) == 0 {
			return Remedy{Found: true, Settings: []Setting{setting}}, err
		}
	}
	return otherwise, nil
}
