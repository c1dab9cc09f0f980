// Package ruleset is the one place where kibitz loads rule sets: by name or path, several
// with shared settings, or one for each value of a sweep.
package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/rules"
)

// Loader knows the built-in rule sets and packs.
var Loader = engine.Loader{Builtins: rules.FS}

// IsBuiltin reports whether a name is that of a built-in rule set.
func IsBuiltin(name string) bool { return slices.Contains(Loader.Names(), name) }

var builtins = struct {
	mu     sync.Mutex
	byName map[string]*engine.Rules
}{byName: map[string]*engine.Rules{}}

// Builtin returns a built-in rule set, which is loaded once.
func Builtin(name string) (*engine.Rules, error) {
	if !IsBuiltin(name) {
		return nil, fmt.Errorf("there is no built-in rule set %.40q%s", name, text.Suggest(name, Loader.Names()))
	}
	builtins.mu.Lock()
	defer builtins.mu.Unlock()
	if builtins.byName[name] == nil {
		set, err := Loader.Load(name)
		if err != nil {
			return nil, err
		}
		builtins.byName[name] = set
	}
	return builtins.byName[name], nil
}

// Load loads some rule sets, and reports the faults of all. Of several, each takes the
// settings for the params that it has. One that none has goes to the first, which refuses it.
func Load(names, settings []string) ([]*engine.Rules, error) {
	if len(names) == 1 {
		set, err := Loader.Load(names[0], settings...)
		return []*engine.Rules{set}, err
	}
	sets := make([]*engine.Rules, len(names))
	var all engine.Faults
	note := func(set *engine.Rules, err error) *engine.Rules {
		faults, _ := errors.AsType[engine.Faults](err)
		all = append(all, faults...)
		return set
	}
	for i, name := range names {
		sets[i] = note(Loader.Load(name))
	}
	for i := 0; !slices.Contains(sets, nil) && i < len(sets); i++ {
		share := slices.DeleteFunc(slices.Clone(settings), func(setting string) bool {
			param, _, _ := text.CutSetting(setting)
			has := func(set *engine.Rules) bool { return set.HasParam(param) }
			return !has(sets[i]) && (i > 0 || slices.ContainsFunc(sets, has))
		})
		if len(share) > 0 {
			sets[i] = cmp.Or(note(sets[i].With(share...)), sets[i])
		}
	}
	if len(all) > 0 {
		return nil, all
	}
	return sets, nil
}

// Sweep returns a setting and a rule set for each value of a range, which has the form
// param=from:to:step.
func Sweep(base *engine.Rules, sweep string) (settings []string, sets []*engine.Rules, err error) {
	param, values, err := Range("--sweep", sweep)
	if err != nil {
		return nil, nil, err
	}
	for _, value := range values {
		setting := param + "=" + strconv.FormatFloat(value, 'f', -1, 64)
		set, err := base.With(setting)
		if err != nil {
			return nil, nil, err
		}
		settings, sets = append(settings, setting), append(sets, set)
	}
	return settings, sets, nil
}

// Range reads a flag's argument of the form param=from:to:step.
func Range(flag, argument string) (param string, values []float64, err error) {
	const mostValues = 200
	param, bounds, _ := strings.Cut(argument, "=")
	if strings.Contains(bounds, ",") {
		return "", nil, fmt.Errorf("%s %s has a decimal comma: write a point", flag, argument)
	}
	var from, to, step float64
	if n, _ := fmt.Sscanf(bounds+"\n", "%g:%g:%g\n", &from, &to, &step); n != 3 ||
		!(step > 0 && to >= from && (to-from)/step < mostValues) {
		return "", nil, fmt.Errorf("%s %s: write param=from:to:step, rising in at most %d steps", flag, argument, mostValues)
	}
	const precision = 1e9 // hides the rounding errors of adding steps
	for i := range int(math.Floor((to-from)/step+1/precision)) + 1 {
		values = append(values, math.Round((from+float64(i)*step)*precision)/precision)
	}
	return param, values, nil
}
