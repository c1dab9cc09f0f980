// Package syntax reads rule files into a [Spec]. It lays each file over those that it
// extends and uses, and reports faults with their line and column. It leaves
// expressions as text.
package syntax

import (
	"maps"
	"path"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// Format is the version of the rule format that this package reads.
const Format = 1

// A Spec is a rule set as written, with all its files laid over one another.
type Spec struct {
	Name, Description string
	Bases             []string // the built-in sets that it extends, nearest first
	File              string   // the last that was laid on, as faults name it
	Files             []string // those of its files that are on disk
	IsAllBuiltin      bool
	Limits            []string
	Scope             rulefile.Scope
	Labels            map[string]*record.Label
	LabelOrder        []string
	Words             speech.Words
	Rules             map[traces.Section][]*Rule
	Accuracy          Accuracy
	Bands             map[string][]record.Band
	// EverGiven holds the labels of every rule of every file. An inherited condition may
	// still name one whose rule was removed.
	EverGiven map[traces.Section][]string
	// Additions are the names that a file brought in beside inherited ones.
	Additions []Addition
	// Notes are about what is no fault, but may not be what the author meant.
	Notes rulefile.Log

	layers   int
	packs    []source                         // those that have been used
	wordings map[*rulefile.Definition]wording // of the named sentences, for a later file to amend
}

// Accuracy holds the formulas for accuracy.
type Accuracy struct {
	When                     []rulefile.Text
	Move, Loss, Game, Points *rulefile.Text
}

// An Addition is a new name that may be a misspelt override.
type Addition struct {
	Index     int // among the scope's definitions
	Inherited []string
}

func newSpec(implicit []rulefile.Param) *Spec {
	s := &Spec{
		Labels: map[string]*record.Label{}, Words: speech.Words{}, Bands: map[string][]record.Band{},
		Rules: map[traces.Section][]*Rule{}, EverGiven: map[traces.Section][]string{}, wordings: map[*rulefile.Definition]wording{},
	}
	for _, p := range implicit {
		s.Scope.Add(&rulefile.Definition{Kind: rulefile.KindParam, Name: p.Name, Param: p, Local: true, Implicit: true})
	}
	return s
}

var topKeys = []string{
	"format", "name", "extends", "use", "description", "limits", "params", "let", "functions", "helpers", "sentences", "labels", "words",
	"grades", "motifs", "badges", "causes", "accuracy", "verify", "review", "bands",
}

// apply lays one file over the spec.
func (s *Spec) apply(d *document, top []entry, isPack bool) {
	s.layers++
	d.Layer, s.File = s.layers, d.name
	names := newDeclarer(s, d)
	for _, section := range top {
		switch key, n := section.key.Value, section.value; key {
		case "format", "extends", "use": // the loader's business
		case "name":
			s.Name = d.short(n, key)
		case "description":
			s.Description = d.text(n, key)
		case "limits":
			if !isPack {
				s.Limits = nil
			}
			s.Limits = append(s.Limits, lists.Map(d.items(n, key), func(item *yaml.Node) string { return d.text(item, "a limit") })...)
		case "params", "let", "functions", "sentences":
			for _, e := range d.entries(n, key) {
				names.declare(kindsByKey[key], e)
			}
		case "helpers":
			for _, e := range d.entries(n, key) {
				names.declareHelper(e)
			}
		case "labels":
			s.readLabels(d, n, false)
		case "words":
			s.readWords(d, n)
		case "bands":
			s.readBands(d, n)
		case "accuracy":
			d.readAccuracy(&s.Accuracy, n)
		default:
			section := traces.Section(key)
			s.Rules[section] = d.readRules(section, s.Rules[section], n)
			for _, r := range s.Rules[section] {
				s.EverGiven[section] = append(s.EverGiven[section], r.Label)
			}
		}
	}
}

// Owns reports whether a file is the rule set's own, a part of that, or on disk.
func (s *Spec) Owns(file string) bool {
	return file == s.File || slices.Contains(s.Files, file) || path.Dir(file)+".yaml" == packs.folder+s.File
}

// Gives reports whether a rule can give a label.
func (s *Spec) Gives(label string) bool {
	for _, rules := range s.Rules {
		if slices.ContainsFunc(rules, func(r *Rule) bool { return r.Label == label || r.Grade == label }) {
			return true
		}
	}
	return false
}

// dropSpareLabels leaves a built-in set with the labels that it gives. A file that
// extends it decides by itself how its further labels look.
func (s *Spec) dropSpareLabels() {
	maps.DeleteFunc(s.Labels, func(id string, _ *record.Label) bool { return !s.Gives(id) })
	s.LabelOrder = slices.DeleteFunc(s.LabelOrder, func(id string) bool { return s.Labels[id] == nil })
}

func (d *document) readAccuracy(a *Accuracy, n *yaml.Node) {
	for _, e := range d.entries(n, "accuracy", "when", "move", "loss", "game", "points") {
		switch what := "accuracy." + e.key.Value; e.key.Value {
		case "when":
			a.When = d.conditions(e.value)
		case "move":
			a.Move = d.optional(e.value, what)
		case "loss":
			a.Loss = d.optional(e.value, what)
		case "game":
			a.Game = d.optional(e.value, what)
		case "points":
			a.Points = d.optional(e.value, what)
		}
	}
}
