package engine

import (
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/text"
)

// Format is the version of the rule format that this package reads.
const Format = 1

// A spec is a rule set as written, with each file of its extends chain laid over
// the one before. Its expressions are not compiled yet.
type spec struct {
	name, description string
	bases             []string // the built-in sets that it extends, nearest first
	files             []string
	limits            []string
	params            ordered[Param]
	lets              ordered[letSpec]
	labels            ordered[Label]
	rules             map[Section][]*ruleSpec
	accuracy          accuracySpec
	// everGiven holds the labels of every rule in the chain. An inherited
	// condition may still name one whose rule was removed.
	everGiven map[domain][]string
	// added are the params and lets that an extending file brought in.
	added []addition
}

type letSpec struct {
	source *scalar // nil after a fault
	doc    string
	at     place
}

type accuracySpec struct {
	when             []scalar
	move, loss, game *scalar
}

// An addition is a new name that may be a misspelt override.
type addition struct {
	name      string
	at        place
	inherited []string
}

// ordered is a map that remembers the order of its keys.
type ordered[T any] struct {
	names []string
	items map[string]*T
}

func (o *ordered[T]) get(name string) *T { return o.items[name] }

// ensure returns the item of that name, adding it if it is new.
func (o *ordered[T]) ensure(name string) (item *T, added bool) {
	if item = o.items[name]; item != nil {
		return item, false
	}
	if o.items == nil {
		o.items = map[string]*T{}
	}
	o.names, o.items[name] = append(o.names, name), new(T)
	return o.items[name], true
}

var labelDomains = map[Section]domain{SectionGrades: gradeDomain, SectionBadges: badgeDomain, SectionMotifs: motifDomain}

var topKeys = []string{
	"format", "name", "extends", "description", "limits", "params", "let", "labels",
	"grades", "motifs", "badges", "accuracy", "verify", "review",
}

// apply lays one file over the spec.
func (s *spec) apply(d *document, top []entry) {
	inherited := append(append([]string{}, s.params.names...), s.lets.names...)
	declare := func(key *yaml.Node, added bool) {
		if !identifier.MatchString(key.Value) {
			d.fail(key, "%q cannot be a name: use letters, digits and _, starting with a letter", text.Clip(key.Value, 40))
		} else if added && len(inherited) > 0 {
			s.added = append(s.added, addition{key.Value, d.place(key), inherited})
		}
	}
	for _, section := range top {
		switch key, n := section.key.Value, section.value; key {
		case "format", "extends": // the loader's business
		case "name":
			s.name = d.text(n, key)
		case "description":
			s.description = d.text(n, key)
		case "limits":
			s.limits = each(d.items(n, key), func(item *yaml.Node) string { return d.text(item, "a limit") })
		case "params":
			for _, e := range d.entries(n, key) {
				p, added := s.params.ensure(e.key.Value)
				declare(e.key, added)
				p.Name, p.at = e.key.Value, d.place(e.key)
				d.readParam(p, e.value)
			}
		case "let":
			for _, e := range d.entries(n, key) {
				let, added := s.lets.ensure(e.key.Value)
				declare(e.key, added)
				*let = d.readLet(e)
			}
		case "labels":
			for _, e := range d.entries(n, key) {
				label, _ := s.labels.ensure(strings.ToLower(e.key.Value))
				label.ID = strings.ToLower(e.key.Value)
				d.readLabel(label, e.value)
			}
		case "accuracy":
			d.readAccuracy(&s.accuracy, n)
		default:
			s.rules[Section(key)] = d.readRules(Section(key), s.rules[Section(key)], n)
			labels := labelDomains[Section(key)]
			for _, r := range s.rules[Section(key)] {
				s.everGiven[labels] = append(s.everGiven[labels], r.label)
			}
		}
	}
}

var identifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

// optional reads a text, and returns nil after a fault.
func (d *document) optional(n *yaml.Node, what string) *scalar {
	if s, ok := d.scalar(n, what); ok {
		return &s
	}
	return nil
}

func (d *document) readLet(e entry) letSpec {
	let, what := letSpec{at: d.place(e.key)}, "let "+strconv.Quote(e.key.Value)
	if e.value.Kind != yaml.MappingNode {
		let.source = d.optional(e.value, what)
		return let
	}
	valued := false
	for _, field := range d.entries(e.value, what, "value", "doc") {
		if field.key.Value == "doc" {
			let.doc = d.text(field.value, "doc")
		} else {
			let.source, valued = d.optional(field.value, what), true
		}
	}
	if !valued {
		d.fail(e.key, "%s has no value", what)
	}
	return let
}

func (d *document) readAccuracy(a *accuracySpec, n *yaml.Node) {
	for _, e := range d.entries(n, "accuracy", "when", "move", "loss", "game") {
		switch what := "accuracy." + e.key.Value; e.key.Value {
		case "when":
			a.when = d.conditions(e.value)
		case "move":
			a.move = d.optional(e.value, what)
		case "loss":
			a.loss = d.optional(e.value, what)
		case "game":
			a.game = d.optional(e.value, what)
		}
	}
}
