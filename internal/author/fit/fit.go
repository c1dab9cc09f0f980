// Package fit tunes some params of a rule set to labelled games, and measures by cross-validation
// what that is worth on games that it has not seen.
//
// It moves one param at a time, so it finds a good setting near the start, and perhaps not the best.
package fit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

// A Judge reviews the labelled games by a rule set, and hands over each with its place among them.
// It may call take from several goroutines.
type Judge func(set *engine.Rules, take func(i int, reviewed *record.Game)) error

// A Result is what a fit has found.
type Result struct {
	Format int      `json:"format"`
	Rules  string   `json:"rules"`
	Games  int      `json:"games"`
	Folds  int      `json:"folds"`
	Params []Change `json:"params"`
	// Figures are the measures that the games allow.
	Figures []Figure `json:"figures"`
	// Helps is whether the fitted values did better than the old ones in cross-validation.
	Helps bool `json:"helps"`
}

// A Change is one param, fitted to all the games and to those outside each fold.
type Change struct {
	Name   string `json:"name"`
	Was    any    `json:"was"`
	Value  any    `json:"value"`
	ByFold []any  `json:"byFold"`
}

// A Figure is one measure, in points.
type Figure struct {
	Name string `json:"name"`
	// Cases counts the marked moves, or the players.
	Cases          int     `json:"cases"`
	Before         float64 `json:"before"`
	Fitted         float64 `json:"fitted"`
	CrossValidated float64 `json:"crossValidated"`
}

// A Fit is a rule set with the params that may change.
type Fit struct {
	base  *engine.Rules
	knobs []knob
	folds int
}

// New checks what is asked for. Each param is a name, or has the form param=from:to:step.
func New(base *engine.Rules, params []string, folds int) (*Fit, error) {
	if folds < 2 {
		return nil, fmt.Errorf("--folds must be at least 2, not %d", folds)
	}
	if len(params) == 0 {
		return nil, errors.New("--fit needs the name of a param")
	}
	f := &Fit{base: base, folds: folds}
	for _, param := range params {
		k, err := newKnob(base, param)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(f.knobs, func(other knob) bool { return other.Name == k.Name }) {
			return nil, fmt.Errorf("--fit names %s twice", k.Name)
		}
		f.knobs = append(f.knobs, k)
	}
	return f, nil
}

// Run fits the params to so many games. They are dealt into the folds in turn, and with fewer
// games than folds each is one.
func (f *Fit) Run(games int, judge Judge) (*Result, error) {
	if games < 2 {
		return nil, fmt.Errorf("--fit needs at least 2 games to cross-validate, and has %s", text.Count(games, "game"))
	}
	s := &search{Fit: f, judge: judge, games: games, folds: min(f.folds, games), tried: map[string][]tally{}}
	start := lists.Map(f.knobs, func(k knob) any { return k.Value })
	before, err := s.try(start)
	if err != nil {
		return nil, err
	}
	if len(sum(before, none).figures()) == 0 {
		return nil, fmt.Errorf("there is nothing to fit to: the games have no mark that %s gives, and no accuracy tag that it has a "+
			"figure for", f.base.Name())
	}
	best, after, err := s.climb(start, none)
	if err != nil {
		return nil, err
	}
	r := &Result{Format: record.Format, Rules: f.base.Name(), Games: games, Folds: s.folds}
	for i, k := range f.knobs {
		r.Params = append(r.Params, Change{Name: k.Name, Was: k.Value, Value: best[i]})
	}
	unseen := make([]tally, s.folds)
	for fold := range unseen {
		values, tallies, err := s.climb(start, fold)
		if err != nil {
			return nil, err
		}
		unseen[fold] = tallies[fold]
		for i, value := range values {
			r.Params[i].ByFold = append(r.Params[i].ByFold, value)
		}
	}
	r.compare(sum(before, none), sum(after, none), sum(unseen, none))
	return r, nil
}

func (r *Result) compare(before, fitted, unseen tally) {
	for _, m := range before.figures() {
		r.Figures = append(r.Figures, Figure{m.name, m.cases, m.value, fitted.figure(m.name), unseen.figure(m.name)})
	}
	r.Helps = unseen.merit() > before.merit()
}

// A search remembers each setting that it has tried, since the folds mostly try the same.
type search struct {
	*Fit
	judge        Judge
	games, folds int
	tried        map[string][]tally // one for each fold
}

// try reviews the games with a value for each knob.
func (s *search) try(values []any) ([]tally, error) {
	settings := make([]string, len(values))
	for i, k := range s.knobs {
		settings[i] = k.setting(values[i])
	}
	key := strings.Join(settings, ", ")
	if tallies, ok := s.tried[key]; ok {
		return tallies, nil
	}
	set, err := s.base.With(settings...)
	if err != nil {
		return nil, err
	}
	byGame := make([]tally, s.games)
	if err := s.judge(set, func(i int, g *record.Game) { byGame[i] = tallyOf(set, g) }); err != nil {
		return nil, fmt.Errorf("with %s: %w", key, err)
	}
	s.tried[key] = make([]tally, s.folds)
	for i, t := range byGame {
		s.tried[key][i%s.folds].add(t)
	}
	return s.tried[key], nil
}

const (
	// halvings is how often the steps are made finer, once no param gains by one.
	halvings = 2
	// mostPasses ends a climb that would go on for ever, at one size of step.
	mostPasses = 12
	// leastGain, in points, is what a change must bring. A param that makes no difference stays.
	leastGain = 0.005
)

// climb returns the best values that it finds for all the folds but one, with the tally of each fold.
func (s *search) climb(values []any, heldOut int) ([]any, []tally, error) {
	tallies, err := s.try(values)
	if err != nil {
		return nil, nil, err
	}
	for fineness := range halvings + 1 {
		for pass, moved := 0, true; moved && pass < mostPasses; pass++ {
			moved = false
			for i, k := range s.knobs {
				for _, value := range k.around(values[i], fineness) {
					other := slices.Clone(values)
					other[i] = value
					theirs, err := s.try(other)
					if err != nil {
						return nil, nil, err
					}
					if sum(theirs, heldOut).merit() > sum(tallies, heldOut).merit()+leastGain {
						values, tallies, moved = other, theirs, true
					}
				}
			}
		}
	}
	return values, tallies, nil
}
