package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/traces"
)

var ruleKeys = map[traces.Section][]string{
	traces.SectionVerify: {"id", "doc", "when", "steps", "before", "remove", "amend", "and"},
	traces.SectionGrades: {"id", "doc", "when", "label", "reason", "arrows", "marks", "before", "remove", "amend", "and"},
	traces.SectionMotifs: {"id", "doc", "when", "label", "reason", "arrows", "marks", "before", "remove", "amend", "and"},
	traces.SectionBadges: {"id", "doc", "when", "label", "detail", "reason", "arrows", "marks", "before", "remove", "amend", "and"},
	traces.SectionCauses: {
		"id", "doc", "when", "label", "group", "kind", "proof", "tactic", "squares", "line",
		"reason", "arrows", "marks", "before", "remove", "amend", "and",
	},
	traces.SectionReview: {"id", "doc", "when", "episode", "pause", "keep", "motif", "grade", "reason", "before", "remove", "amend", "and"},
}

const andNeedsAmend = "and adds to inherited conditions, so it goes with amend: true"

// A Rule is an entry of a section, as written.
type Rule struct {
	rulefile.RuleHead
	At            rulefile.Place
	When, Episode []rulefile.Text // When is nil if the rule has no such key
	Reason        []rulefile.Sentence
	KeepAt        []rulefile.Text
	Arrows, Marks []Shapes
	// Tactic, Line and Squares say what a cause is about.
	Tactic, Line *rulefile.Text
	Squares      []rulefile.Text
	Proof        Proof
	// IsDocStale is set if the conditions have been replaced since the doc was written.
	IsDocStale bool

	// isPlace is set for a retired rule, which a stored file may name. It is dropped unless one gives it conditions.
	isPlace                bool
	authors                []string // the packs that have written it
	before                 *rulefile.Text
	and                    []rulefile.Text // to follow the inherited conditions
	remove, amend, unnamed bool
}

// A Proof is a cause's, as written.
type Proof struct {
	Share *rulefile.Text
	Text  []rulefile.Sentence
	Lines []rulefile.Text
}

// Shapes are the arrows or marks of one colour.
type Shapes struct {
	Color string
	Of    []rulefile.Text
}

// goesBy reports whether another file means this rule by an id. An unnamed rule can
// be singled out as "line N".
func (r *Rule) goesBy(id string) bool {
	return r.ID == id || r.unnamed && id == "line "+strconv.Itoa(r.At.Line)
}

func indexOf(rules []*Rule, id string) int {
	return slices.IndexFunc(rules, func(r *Rule) bool { return r.goesBy(id) })
}

func suggestRule(id string, rules []*Rule) string {
	return text.Suggest(id, lists.Map(rules, func(r *Rule) string { return r.ID }))
}

// readRules lays a section's rules over those inherited.
func (d *document) readRules(section traces.Section, rules []*Rule, n *yaml.Node) []*Rule {
	const maxRules = 1000
	seen := map[string]rulefile.Place{}
	for _, item := range d.items(n, string(section)) {
		if len(rules) >= maxRules {
			d.fail(item, "%s is over the limit of %d rules", section, maxRules)
			break
		}
		r := d.readRule(section, item, rules)
		if r == nil {
			continue
		}
		if earlier, ok := seen[r.ID]; ok {
			d.fail(item, "the rule on line %d is also called %q: give each an id of its own", earlier.Line, r.ID)
			r.ID += "@" + strconv.Itoa(item.Line) // keep it, so that its other faults are found
		}
		seen[r.ID] = r.At
		rules = d.placeRule(rules, r)
	}
	return rules
}

// freshID names an unnamed rule, so that it replaces no other.
func freshID(rules []*Rule) string {
	taken := map[string]bool{}
	for _, r := range rules {
		taken[r.ID] = true
	}
	for n := 1; ; n++ {
		if id := "unnamed " + strconv.Itoa(n); !taken[id] {
			return id
		}
	}
}

func (d *document) placeRule(rules []*Rule, r *Rule) []*Rule {
	at := indexOf(rules, r.ID)
	if at >= 0 {
		rules = slices.Delete(rules, at, at+1)
	} else if r.remove {
		d.faults.Add(r.At, "there is no rule %q to remove%s", r.ID, suggestRule(r.ID, rules))
	}
	if r.remove {
		return rules
	}
	if r.before != nil {
		at = indexOf(rules, r.before.Value)
		if at < 0 {
			d.faults.Add(r.before.Place(-1), "there is no rule %q to go before%s", r.before.Value, suggestRule(r.before.Value, rules))
			at = 0
		}
	}
	if at < 0 {
		at = len(rules)
	}
	return slices.Insert(rules, at, r)
}

// readRule returns nil for an entry that cannot stand as a rule.
func (d *document) readRule(section traces.Section, n *yaml.Node, inherited []*Rule) *Rule {
	if n.Kind != yaml.MappingNode {
		d.fail(n, "a rule must be a mapping, with keys such as label and when")
		return nil
	}
	entries := d.entries(n, "a rule of "+string(section), ruleKeys[section]...)
	over := func(r Rule) *Rule {
		defer d.visit(&r.authors)()
		r.Section, r.At, r.before, r.and = section, d.place(n), nil, nil
		for _, e := range entries {
			d.readRuleKey(&r, e.key.Value, e.value)
		}
		return &r
	}
	r := over(Rule{isPlace: d.isFormer()})
	r.ID = cmp.Or(r.ID, r.Label)
	switch at := indexOf(inherited, r.ID); {
	case r.amend && at < 0:
		d.fail(n, "there is no rule %q to amend%s", r.ID, suggestRule(r.ID, inherited))
		return nil
	case r.amend:
		r = over(*inherited[at])
		r.IsDocStale = fieldOf(n, "doc") == nil && (r.IsDocStale || fieldOf(n, "when") != nil)
		if r.and != nil {
			r.When = slices.Concat(r.When, r.and)
		}
	case r.and != nil:
		d.fail(n, andNeedsAmend)
		return nil
	case at >= 0:
		r = over(Rule{RuleHead: rulefile.RuleHead{ID: r.ID}, authors: inherited[at].authors})
	case r.ID == "":
		r.ID, r.unnamed = freshID(inherited), true
	}
	switch misspelt := 2*len(entries) < len(n.Content); {
	case misspelt && r.When == nil: // it may have been the when, so the rule is no catch-all
		r.When = []rulefile.Text{}
	case r.remove, misspelt, section == traces.SectionVerify:
	case section != traces.SectionReview && r.Label == "":
		d.fail(n, "the rule has no label")
	case section == traces.SectionReview && r.KeepAt == nil && r.Label == "" && r.Grade == "":
		d.fail(n, "the rule does nothing: give it keep, motif or grade")
	}
	return r
}

func (d *document) readRuleKey(r *Rule, key string, n *yaml.Node) {
	switch key {
	case "id":
		r.ID = d.short(n, key)
	case "doc":
		r.Doc = d.text(n, key)
	case "label", "motif":
		r.Label = strings.ToLower(d.short(n, key))
	case "grade":
		r.Grade = strings.ToLower(d.short(n, key))
	case "detail":
		r.Detail = d.short(n, key)
	case "when":
		r.When, r.isPlace = d.conditions(n), false
	case "and":
		r.and = d.conditions(n)
	case "episode":
		r.Episode = d.conditions(n)
	case "reason":
		r.Reason = d.sentences(n)
	case "group":
		r.Groups = lists.Map(d.scalars(n, "a group"), func(s rulefile.Text) string { return s.Value })
	case "kind":
		r.Kind = d.short(n, key)
		if !slices.Contains(record.CauseKinds, r.Kind) {
			d.fail(n, "unknown kind %q%s", r.Kind, text.Suggest(r.Kind, record.CauseKinds))
		}
	case "proof":
		d.readProof(r, n)
	case "tactic":
		r.Tactic = d.optional(n, key)
	case "line":
		r.Line = d.optional(n, key)
	case "squares":
		r.Squares = d.scalars(n, key)
	case "arrows":
		r.Arrows = d.shapes(n, key)
	case "marks":
		r.Marks = d.shapes(n, key)
	case "steps":
		r.Steps = d.count(n, key)
	case "pause":
		r.Pause = d.count(n, key)
	case "keep":
		r.KeepAt = d.scalars(n, "a badge")
		r.Keep = lists.Map(r.KeepAt, func(s rulefile.Text) string { return strings.ToLower(s.Value) })
	case "before":
		r.before = d.optional(n, key)
	case "remove":
		r.remove = d.flag(n, key)
	case "amend":
		r.amend = d.flag(n, key)
	}
}

func (d *document) readProof(r *Rule, n *yaml.Node) {
	for _, e := range d.entries(n, "a proof", "test", "share", "text", "lines") {
		switch key := e.key.Value; key {
		case "test":
			r.Test = d.short(e.value, key)
		case "share":
			r.Proof.Share = d.optional(e.value, key)
		case "text":
			r.Proof.Text = d.sentences(e.value)
		case "lines":
			r.Proof.Lines = d.scalars(e.value, key)
		}
	}
	if r.Test == "" || r.Proof.Share == nil {
		d.fail(n, "a proof needs a test and a share")
	}
}

func (d *document) shapes(n *yaml.Node, what string) []Shapes {
	return lists.Map(d.entries(n, what, record.ShapeColors...),
		func(e entry) Shapes { return Shapes{e.key.Value, d.scalars(e.value, what)} })
}

func (d *document) count(n *yaml.Node, what string) int {
	count, err := strconv.ParseUint(n.Value, 10, 8)
	if err != nil {
		d.fail(n, "%s must be a whole number from 0 to 255", what)
	}
	return int(count)
}
