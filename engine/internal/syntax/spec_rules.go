package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/text"
)

// A Section is a list of rules in a rule file.
type Section string

// The sections, in the order they come into play.
const (
	SectionVerify Section = "verify"
	SectionGrades Section = "grades"
	SectionMotifs Section = "motifs"
	SectionBadges Section = "badges"
	SectionReview Section = "review"
)

var ruleKeys = map[Section][]string{
	SectionVerify: {"id", "doc", "when", "steps", "before", "remove"},
	SectionGrades: {"id", "doc", "when", "label", "reason", "before", "remove"},
	SectionMotifs: {"id", "doc", "when", "label", "reason", "before", "remove"},
	SectionBadges: {"id", "doc", "when", "label", "detail", "reason", "before", "remove"},
	SectionReview: {"id", "doc", "when", "episode", "pause", "keep", "motif", "grade", "reason", "before", "remove"},
}

// A ruleSpec is a rule as written.
type ruleSpec struct {
	ruleHead
	at            place
	when, episode []scalar
	reason        []sentenceSpec
	keepAt        []scalar
	always        bool // it has no when
	before        *scalar
	remove        bool
	unnamed       bool // it has neither id nor label
}

// goesBy reports whether another file means this rule by an id. An unnamed rule can
// be singled out as "line N".
func (r *ruleSpec) goesBy(id string) bool {
	return r.id == id || r.unnamed && id == "line "+strconv.Itoa(r.at.line)
}

// ruleHead is the part of a rule that needs no compiling.
type ruleHead struct {
	section Section
	id, doc string
	label   string // for a review rule, the motif that it adds
	detail  string
	steps   int      // verify: how far up the ladder of depths; 0 for the top
	pause   int      // review: how many of a side's moves may interrupt an episode
	keep    []string // review: badges by rank, of which an episode keeps one
	grade   string   // review: the grade that replaces the live one
}

type sentenceSpec struct {
	when []scalar
	say  scalar
}

// readRules lays a section's rules over those inherited.
func (d *document) readRules(section Section, rules []*ruleSpec, n *yaml.Node) []*ruleSpec {
	const maxRules = 1000
	seen := map[string]place{}
	for _, item := range d.items(n, string(section)) {
		if len(rules) >= maxRules {
			d.fail(item, "%s is over the limit of %d rules", section, maxRules)
			break
		}
		r := d.readRule(section, item)
		if r == nil {
			continue
		}
		if r.unnamed {
			r.id = freshID(rules)
		}
		if earlier, ok := seen[r.id]; ok {
			d.fail(item, "the rule on line %d is also called %q: give each an id of its own", earlier.line, r.id)
			r.id += "@" + strconv.Itoa(item.Line) // keep it, so that its other faults are found
		}
		seen[r.id] = r.at
		rules = d.placeRule(rules, r)
	}
	return rules
}

// freshID names an unnamed rule, so that it replaces no other.
func freshID(rules []*ruleSpec) string {
	taken := map[string]bool{}
	for _, r := range rules {
		taken[r.id] = true
	}
	for n := 1; ; n++ {
		if id := "unnamed " + strconv.Itoa(n); !taken[id] {
			return id
		}
	}
}

func (d *document) placeRule(rules []*ruleSpec, r *ruleSpec) []*ruleSpec {
	ids := each(rules, func(other *ruleSpec) string { return other.id })
	find := func(id string) int { return slices.IndexFunc(rules, func(r *ruleSpec) bool { return r.goesBy(id) }) }
	at := find(r.id)
	if at >= 0 {
		rules, ids = slices.Delete(rules, at, at+1), slices.Delete(ids, at, at+1)
	} else if r.remove {
		d.faults.add(r.at, "there is no rule %q to remove%s", r.id, text.Suggest(r.id, ids))
	}
	if r.remove {
		return rules
	}
	if r.before != nil {
		if at = find(r.before.text); at < 0 {
			d.fail(r.before.node, "there is no rule %q to go before%s", r.before.text, text.Suggest(r.before.text, ids))
			at = 0
		}
	}
	if at < 0 {
		at = len(rules)
	}
	return slices.Insert(rules, at, r)
}

func (d *document) readRule(section Section, n *yaml.Node) *ruleSpec {
	if n.Kind != yaml.MappingNode {
		d.fail(n, "a rule must be a mapping, with keys such as label and when")
		return nil
	}
	r := &ruleSpec{ruleHead: ruleHead{section: section}, at: d.place(n), always: true}
	entries := d.entries(n, "a rule of "+string(section), ruleKeys[section]...)
	for _, e := range entries {
		d.readRuleKey(r, e.key.Value, e.value)
	}
	misspelt := 2*len(entries) < len(n.Content)
	r.always = r.always && !misspelt
	r.id = cmp.Or(r.id, r.label)
	r.unnamed = r.id == ""
	switch {
	case r.remove, misspelt, section == SectionVerify:
	case section != SectionReview && r.label == "":
		d.fail(n, "the rule has no label")
	case section == SectionReview && r.keep == nil && r.label == "" && r.grade == "":
		d.fail(n, "the rule does nothing: give it keep, motif or grade")
	}
	return r
}

func (d *document) readRuleKey(r *ruleSpec, key string, n *yaml.Node) {
	switch key {
	case "id":
		r.id = d.text(n, key)
	case "doc":
		r.doc = d.text(n, key)
	case "label", "motif":
		r.label = strings.ToLower(d.text(n, key))
	case "grade":
		r.grade = strings.ToLower(d.text(n, key))
	case "detail":
		r.detail = d.text(n, key)
	case "when":
		r.when, r.always = d.conditions(n), false
	case "episode":
		r.episode = d.conditions(n)
	case "reason":
		r.reason = d.sentences(n)
	case "steps":
		r.steps = d.count(n, key)
	case "pause":
		r.pause = d.count(n, key)
	case "keep":
		r.keepAt = d.scalars(n, "a badge")
		r.keep = each(r.keepAt, func(s scalar) string { return strings.ToLower(s.text) })
	case "before":
		r.before = d.optional(n, key)
	case "remove":
		if r.remove = strings.EqualFold(n.Value, "true"); !r.remove && !strings.EqualFold(n.Value, "false") {
			d.fail(n, "remove must be true or false")
		}
	}
}

func (d *document) count(n *yaml.Node, what string) int {
	count, err := strconv.ParseUint(n.Value, 10, 8)
	if err != nil {
		d.fail(n, "%s must be a whole number from 0 to 255", what)
	}
	return int(count)
}

func (d *document) conditions(n *yaml.Node) []scalar { return d.scalars(n, "a condition") }

// scalars reads one text or a list of them.
func (d *document) scalars(n *yaml.Node, what string) []scalar {
	var list []scalar
	for _, item := range oneOrMany(n) {
		if s, ok := d.scalar(item, what); ok {
			list = append(list, s)
		}
	}
	return list
}

// sentences reads a reason: a text, or a list of texts and {when, say} pairs.
func (d *document) sentences(n *yaml.Node) []sentenceSpec {
	var list []sentenceSpec
	for _, item := range oneOrMany(n) {
		var sentence sentenceSpec
		say := item
		if item != n && item.Kind == yaml.MappingNode {
			say = nil
			for _, e := range d.entries(item, "a sentence", "when", "say") {
				if e.key.Value == "say" {
					say = e.value
				} else {
					sentence.when = d.conditions(e.value)
				}
			}
		}
		if say == nil {
			d.fail(item, "the sentence has nothing to say")
			continue
		}
		var ok bool
		if sentence.say, ok = d.scalar(say, "a reason"); sentence.say.cut {
			d.fail(say, "YAML takes the # for a comment, and cuts the reason short: %s", quoteHint)
		} else if ok {
			list = append(list, sentence)
		}
	}
	return list
}
