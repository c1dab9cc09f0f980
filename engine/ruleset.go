package engine

import (
	"regexp"
	"slices"
)

// Rules is a compiled rule set. It never changes, so goroutines may share it.
type Rules struct {
	spec    *spec
	hash    string
	symbols []*symbol // those that its expressions read
	slots   int       // how many of them a frame must remember
	labels  map[string]Label
	order   []string // of the labels of badges and grades
	forms   func() []*regexp.Regexp

	verify, grades, motifs, badges, review []*rule
	accuracy                               accuracyRules
}

// A rule is one compiled entry of a section.
type rule struct {
	ruleHead
	when, episode []*expression
	reason        []sentence
}

type accuracyRules struct {
	when             []*expression
	move, loss, game *expression
}

// Name is the rule set's name.
func (r *Rules) Name() string { return r.spec.name }

// Description is what the rule file says of itself.
func (r *Rules) Description() string { return r.spec.description }

// Builtin names the nearest built-in rule set: this one, or the one it extends.
// It is "" for a file that stands alone.
func (r *Rules) Builtin() string {
	if len(r.spec.bases) == 0 {
		return ""
	}
	return r.spec.bases[0]
}

// Files lists the paths of the files on disk that the rule set was read from.
func (r *Rules) Files() []string { return slices.Clone(r.spec.files) }

// Hash identifies the rules and their current params. Comments, layout and the
// file's encoding play no part.
func (r *Rules) Hash() string { return r.hash }

// Params lists the params with their current values, in file order.
func (r *Rules) Params() []Param {
	return each(r.spec.params.names, func(name string) Param { return *r.spec.params.get(name) })
}

// Label says how to show a label. One that the file does not list gets defaults.
func (r *Rules) Label(id string) Label {
	if label, ok := r.labels[id]; ok {
		return label
	}
	return Label{ID: id}.withDefaults()
}

// Labels lists the badges and grades that the rules can give: those of the
// labels section in its order, then the others.
func (r *Rules) Labels() []Label { return each(r.order, r.Label) }

// labelsOf lists the labels of some rules, each once.
func labelsOf(rules []*rule) []string {
	labels := []string{}
	for _, r := range rules {
		if !slices.Contains(labels, r.label) {
			labels = append(labels, r.label)
		}
	}
	return labels
}

// A Condition identifies one line of a rule's when.
type Condition struct {
	Section Section
	Rule    string
	Index   int
	Text    string
}

// Conditions lists every condition by which a position can decide a label. It
// leaves out the verify section, which only decides how deeply to search; a
// switch, which reads params alone; and whatever a switch has turned off.
func (r *Rules) Conditions() []Condition {
	var list []Condition
	isFact := func(sym *symbol) bool { return sym.constant == nil }
	noMove := (&session{rules: r}).newFrame(0, 0)
	for _, rule := range slices.Concat(r.grades, r.motifs, r.badges, r.review) {
		for i, e := range slices.Concat(rule.episode, rule.when) {
			if len(e.reads) == 0 || slices.ContainsFunc(e.reads, isFact) {
				list = append(list, Condition{rule.section, rule.id, i, e.oneLine()})
			} else if on, _ := e.holds(noMove); !on {
				break
			}
		}
	}
	return list
}
