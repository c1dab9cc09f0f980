package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/prose"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
)

// Rules is a compiled rule set. It never changes, so goroutines may share it.
type Rules struct {
	spec       *syntax.Spec
	set        prose.RuleSet
	manner     facts.Manner
	program    *lang.Program
	hash       func() string
	couldSay   func(sentence string) bool
	labels     map[string]Label
	order      []string // of the labels of badges and grades
	motifs     []string
	thresholds record.Thresholds
	notes      rulefile.Log

	instrumented func() instrumented
	dissected    func() dissected
	// whole is the rule set with every expression compiled, for what reads them and does not run them.
	whole func() *Rules
}

type rule = prose.Rule

// newRules returns a rule set with all but its compiled parts.
func newRules(spec *syntax.Spec, vocabulary *facts.Vocabulary) *Rules {
	r := &Rules{spec: spec, labels: map[string]Label{}, hash: sync.OnceValue(func() string { return hashOf(spec) })}
	r.thresholds = spec.Thresholds()
	r.instrumented, r.dissected = sync.OnceValue(r.instrument), sync.OnceValue(r.dissect)
	r.whole = func() *Rules { return r }
	labelName := func(id string) string { return r.Label(id).Name }
	r.manner = facts.Manner{
		Vocabulary: vocabulary, Settings: facts.SettingsOf(&spec.Scope), OwnWords: spec.Words, LabelName: labelName, MotifName: r.motifName,
	}
	r.set = prose.RuleSet{
		Rules: map[Section][]*rule{}, Scope: &spec.Scope, Bodies: map[*rulefile.Definition]*lang.Expression{},
		Words: spec.Words, Limits: spec.Limits, LabelName: labelName, MotifName: r.motifName,
	}
	var given []string
	for _, rule := range slices.Concat(spec.Rules[SectionBadges], spec.Rules[SectionGrades]) {
		given = append(given, rule.Label)
	}
	for _, rule := range slices.Concat(spec.Rules[SectionMotifs], spec.Rules[SectionReview]) {
		given = append(given, rule.Grade)
		if rule.Label != "" && !slices.Contains(r.motifs, rule.Label) {
			r.motifs = append(r.motifs, rule.Label)
		}
	}
	for _, id := range slices.Concat(spec.LabelOrder, given) {
		if _, seen := r.labels[id]; !seen && id != "" {
			r.labels[id] = record.WithDefaults(*cmp.Or(spec.Labels[id], &Label{ID: id}))
			if slices.Contains(given, id) {
				r.order = append(r.order, id)
			}
		}
	}
	return r
}

// Name is the rule set's name.
func (r *Rules) Name() string { return r.spec.Name }

// Description is what the rule file says of itself.
func (r *Rules) Description() string { return r.spec.Description }

// Builtin names the nearest built-in rule set: this one, or the one it extends.
// It is "" for a file that stands alone.
func (r *Rules) Builtin() string {
	if len(r.spec.Bases) == 0 {
		return ""
	}
	return r.spec.Bases[0]
}

// Files lists the paths of the files on disk that the rule set was read from.
func (r *Rules) Files() []string { return slices.Clone(r.spec.Files) }

// Hash identifies the rules and their current params. Comments, layout and the
// file's encoding play no part.
func (r *Rules) Hash() string { return r.hash() }

// Notes are about what is no fault in the rule files, but may not be what their author
// meant.
func (r *Rules) Notes() Faults { return append(r.spec.Notes.Faults(), r.notes.Faults()...) }

// Params lists the params with their current values, in file order. Of those that every
// rule set has, it lists the ones that have been set.
func (r *Rules) Params() []Param {
	declared := r.spec.Scope.Listed(rulefile.KindParam)
	slices.SortStableFunc(declared, func(a, b *rulefile.Definition) int { return min(b.Since, 1) - min(a.Since, 1) })
	return lists.Map(declared, func(def *rulefile.Definition) Param { return def.Param })
}

// HasParam reports whether a setting can name a param.
func (r *Rules) HasParam(name string) bool {
	return slices.Contains(r.spec.Scope.Names(rulefile.KindParam), name)
}

// Definitions lists the params, lets and functions that an expression can name, in file
// order. The Type of each says which of the three it is.
func (r *Rules) Definitions() []Entry {
	visible := r.spec.Scope.Visible(rulefile.KindParam, rulefile.KindLet, rulefile.KindFunction)
	return lists.Map(visible, func(def *rulefile.Definition) Entry {
		entry := Entry{Name: def.Name, Type: string(def.Kind), Doc: cmp.Or(def.Param.Doc, def.Doc)}
		if def.Kind == rulefile.KindFunction {
			entry.Name += "(" + strings.Join(lists.Map(def.Arguments, func(a rulefile.Argument) string { return a.Name }), ", ") + ")"
		}
		return entry
	})
}

// Label says how to show a label. One that the file does not list gets defaults.
func (r *Rules) Label(id string) Label {
	if label, ok := r.labels[id]; ok || id == "" {
		return label
	}
	return record.WithDefaults(Label{ID: id})
}

// Labels lists the badges and grades that the rules can give: those of the
// labels section in its order, then the others.
func (r *Rules) Labels() []Label { return lists.Map(r.order, r.Label) }

// Motifs lists the motifs that the rules can name. One whose label has no name of its own
// goes by its id, which reads better within a line.
func (r *Rules) Motifs() []Label {
	return lists.Map(r.motifs, func(id string) Label {
		label := r.Label(id)
		label.Name = r.motifName(id)
		return label
	})
}

// Causes lists the causes that the rules can give.
func (r *Rules) Causes() []Label { return lists.Map(r.Given(SectionCauses), r.Label) }

func (r *Rules) motifName(id string) string {
	if label := r.spec.Labels[id]; label != nil && label.Name != "" && slices.Contains(r.motifs, id) {
		return label.Name
	}
	return strings.ReplaceAll(id, "-", " ")
}

// Words returns the rule file's own words.
func (r *Rules) Words() Words { return maps.Clone(r.spec.Words) }

// Outline puts the rule set in plain words.
func (r *Rules) Outline() Outline { return r.whole().set.Outline() }

// Accounts tells a player of the rules that give grades and badges, and of the whole-game pass. It leaves out those that
// are switched off.
func (r *Rules) Accounts() []Account {
	r = r.whole()
	_, off := r.conditions()
	in := r.set.Rules
	return r.set.Accounts(slices.DeleteFunc(slices.Concat(in[SectionGrades], in[SectionBadges], in[SectionReview]), func(told *rule) bool {
		return len(told.When) > 0 && slices.Contains(off, told.When[len(told.When)-1])
	}))
}

// Limits are what the rule file says that it cannot do.
func (r *Rules) Limits() []string { return slices.Clone(r.spec.Limits) }

// IDs lists the ids of a section's rules, in order.
func (r *Rules) IDs(section Section) []string {
	return lists.Map(r.set.Rules[section], func(r *rule) string { return r.ID })
}

// Given lists the labels of a section's rules, each once.
func (r *Rules) Given(section Section) (labels []string) {
	for _, rule := range r.spec.Rules[section] {
		if rule.Label != "" && !slices.Contains(labels, rule.Label) {
			labels = append(labels, rule.Label)
		}
	}
	return labels
}

// Sentences lists the named sentences that a file laid over this one can use.
func (r *Rules) Sentences() []Entry {
	return lists.Map(r.spec.Scope.Visible(rulefile.KindSentence), func(def *rulefile.Definition) Entry {
		return Entry{Name: def.Name, Type: string(def.Kind), Doc: def.Doc}
	})
}

// CouldSay reports whether one of the rule set's reasons holds a sentence of that form,
// with nothing but moves, scores, pieces and the file's own words filled in.
func (r *Rules) CouldSay(sentence string) bool { return r.couldSay(sentence) }
