package fit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// A knob is a param, with the values that may be tried for it.
type knob struct {
	engine.Param
	grid []float64 // nil if the user gave no range
}

func newKnob(base *engine.Rules, argument string) (k knob, err error) {
	name := strings.TrimSpace(argument)
	if strings.Contains(name, "=") {
		name, k.grid, err = ruleset.Range("--fit", name)
		if err != nil {
			return k, err
		}
	}
	params := base.Params()
	i := slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == name })
	switch {
	case i < 0 && base.HasParam(name):
		return k, fmt.Errorf("--fit %s: give it a value to start from, with --set", name)
	case i < 0:
		names := lists.Map(params, func(p engine.Param) string { return p.Name })
		return k, fmt.Errorf("--fit: %s has no param %.40q%s", base.Name(), name, text.Suggest(name, names))
	}
	k.Param = params[i]
	if _, isText := k.Value.(string); isText {
		return k, fmt.Errorf("--fit %s: it is a text, and only a number or a flag can be fitted", name)
	}
	for _, value := range k.grid {
		if _, err := base.With(k.setting(value)); err != nil {
			return k, fmt.Errorf("--fit %s: %s cannot be %s", argument, name, written(value))
		}
	}
	return k, nil
}

func written(value any) string { return engine.Param{Value: value}.String() }

func (k knob) setting(value any) string { return k.Name + "=" + written(value) }

// around lists the values to try in place of one, the nearest first.
func (k knob) around(value any, fineness int) []any {
	x, isNumber := value.(float64)
	if !isNumber {
		return []any{value != true}
	}
	values := slices.Clone(k.grid)
	if values == nil {
		step := k.step(fineness)
		for _, steps := range []float64{-1, 1, -3, 3} {
			values = append(values, k.nearest(x+steps*step))
		}
	}
	slices.SortStableFunc(values, func(a, b float64) int { return cmp.Compare(math.Abs(a-x), math.Abs(b-x)) })
	return lists.Map(values, func(x float64) any { return x })
}

// step starts at a quarter of the param's own value or, for 0, at a sixteenth of its range.
func (k knob) step(fineness int) float64 {
	start, _ := k.Value.(float64)
	step := math.Abs(start) / 4
	if step == 0 && k.Min != nil && k.Max != nil {
		step = (*k.Max - *k.Min) / 16
	}
	step = math.Ldexp(cmp.Or(step, 1), -fineness)
	if k.isWhole() {
		return math.Ceil(step)
	}
	return step
}

// isWhole guesses that a param counts something, if it is a whole number that may be above 1.
// A rule could fail on any other.
func (k knob) isWhole() bool {
	start, _ := k.Value.(float64)
	isWhole := func(x *float64) bool { return x == nil || *x == math.Trunc(*x) }
	return isWhole(&start) && isWhole(k.Min) && isWhole(k.Max) && (k.Max == nil || k.Min == nil || *k.Max-*k.Min > 1)
}

// nearest keeps a value within the param's bounds, and short enough to read.
func (k knob) nearest(x float64) float64 {
	if !k.isWhole() {
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 4, 64), 64) // it has just been written
	}
	if k.Min != nil {
		x = max(x, *k.Min)
	}
	if k.Max != nil {
		x = min(x, *k.Max)
	}
	return x
}
