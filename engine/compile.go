package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/conf"

	"github.com/kibitz/kibitz/internal/text"
)

// A compiler turns a spec into rules, collecting every fault on the way.
type compiler struct {
	spec      *spec
	rules     *Rules
	faults    *Faults
	config    *conf.Config
	facts     map[string]*symbol
	functions map[string]*function
	bound     map[string]*symbol // nil for a let that has a fault
	pending   []string           // the lets being compiled, to find cycles
	digest    hash.Hash
}

func newCompiler(s *spec, faults *Faults) *compiler {
	c := &compiler{
		spec: s, rules: &Rules{spec: s}, faults: faults, digest: sha256.New(),
		facts: map[string]*symbol{}, functions: map[string]*function{}, bound: map[string]*symbol{},
	}
	for _, topic := range vocabulary() {
		for i := range topic.facts {
			c.facts[topic.facts[i].name] = &topic.facts[i]
		}
		for _, fn := range topic.functions {
			c.functions[fn.name] = fn
		}
	}
	c.config = newConfig(c.functions)
	return c
}

// compileSpec returns the compiler, which holds the rules and can go on to
// compile further expressions against them.
func compileSpec(s *spec, faults *Faults) *compiler {
	c := newCompiler(s, faults)
	r := c.rules
	r.forms = sync.OnceValue(r.sentenceForms)
	c.checkNames()
	r.verify = c.section(SectionVerify, needVerdict|needHindsight)
	r.grades = c.section(SectionGrades, needMove)
	r.motifs = c.section(SectionMotifs, needMove|needGrade)
	r.badges = c.section(SectionBadges, needMove|needGrade|needMotifs)
	r.review = c.section(SectionReview, needVerdict|needEpisode)
	c.accuracy()
	c.checkAdditions()
	for _, name := range s.lets.names {
		c.symbol(name, place{})
	}
	c.labels()
	for _, p := range r.Params() {
		c.note(p.Name, p.String())
	}
	r.hash = hex.EncodeToString(c.digest.Sum(nil)[:8])
	return c
}

// note adds to what the hash covers.
func (c *compiler) note(parts ...any) { fmt.Fprintf(c.digest, "%#v\n", parts) }

// checkNames refuses a param or let that would hide another name.
func (c *compiler) checkNames() {
	check := func(name string, at place) {
		if c.facts[name] != nil || c.isNamespace(name) || slices.Contains(builtins, name) || name == knownName {
			c.faults.add(at, "the name %q is taken by a fact or function", name)
		}
	}
	for _, name := range c.spec.params.names {
		check(name, c.spec.params.get(name).at)
	}
	for _, name := range c.spec.lets.names {
		at := c.spec.lets.get(name).at
		if check(name, at); c.spec.params.get(name) != nil {
			c.faults.add(at, "the name %q is taken by a param", name)
		}
	}
}

// checkAdditions catches a misspelt override, which would otherwise do nothing.
func (c *compiler) checkAdditions() {
	for _, a := range c.spec.added {
		if _, used := c.bound[a.name]; !used && !c.faults.full() {
			if hint := text.Suggest(a.name, a.inherited); strings.Contains(hint, "did you mean") {
				c.faults.add(a.at, "%q overrides nothing and no rule reads it%s", a.name, hint)
			}
		}
	}
}

func (c *compiler) section(section Section, available needs) []*rule {
	var rules []*rule
	var catchAll *ruleSpec
	for _, spec := range c.spec.rules[section] {
		if catchAll != nil {
			c.faults.add(spec.at, "rule %q can never match, since %q above it has no when: place it with before", spec.id, catchAll.id)
		} else if spec.always && (section == SectionGrades || section == SectionBadges) {
			catchAll = spec
		}
		for i, badge := range spec.keep {
			if !c.admits(badgeDomain, badge) {
				c.faults.add(spec.keepAt[i].place(0), "rule %q: %s", spec.id, c.outside(badgeDomain, badge))
			}
		}
		head := spec.ruleHead
		head.doc = ""
		c.note(head)
		owner := fmt.Sprintf("rule %q", spec.id)
		rules = append(rules, &rule{
			ruleHead: spec.ruleHead,
			when:     c.conditions(spec.when, owner, available),
			episode:  c.conditions(spec.episode, owner, needVerdict),
			reason:   c.sentences(spec.reason, owner, available|needVerdict),
		})
	}
	return rules
}

func (c *compiler) conditions(sources []scalar, owner string, available needs) []*expression {
	return each(sources, func(s scalar) *expression { return c.expression(whole(s, owner), available, wantBoolean) })
}

func (c *compiler) accuracy() {
	spec, a := c.spec.accuracy, &c.rules.accuracy
	formula := func(s *scalar, name string, available needs) *expression {
		if s == nil {
			return nil
		}
		return c.expression(whole(*s, "accuracy."+name), available, wantNumber)
	}
	a.when = c.conditions(spec.when, "accuracy.when", needVerdict)
	a.move, a.loss = formula(spec.move, "move", needVerdict), formula(spec.loss, "loss", needVerdict)
	a.game = formula(spec.game, "game", needPlayer)
}

func (c *compiler) labels() {
	r := c.rules
	r.labels = map[string]Label{}
	given := slices.Concat(labelsOf(r.badges), labelsOf(r.grades))
	for _, rule := range r.review {
		given = append(given, rule.grade)
	}
	for _, id := range slices.Concat(c.spec.labels.names, given) {
		if _, seen := r.labels[id]; seen || id == "" {
			continue
		}
		label := Label{ID: id}
		if listed := c.spec.labels.get(id); listed != nil {
			label = *listed
		}
		r.labels[id] = label.withDefaults()
		if c.note(r.labels[id]); slices.Contains(given, id) {
			r.order = append(r.order, id)
		}
	}
}

// symbol returns the param, let or fact of that name, with a slot in this rule
// set. It is nil for a let with a fault, which has been reported.
func (c *compiler) symbol(name string, readAt place) (sym *symbol, exists bool) {
	if sym, ok := c.bound[name]; ok {
		return sym, true
	}
	switch param, let, fact := c.spec.params.get(name), c.spec.lets.get(name), c.facts[name]; {
	case fact != nil:
		sym = new(*fact)
	case param != nil && param.Value != nil:
		sym = &symbol{name: name, doc: param.Doc, typ: reflect.TypeOf(param.Value), constant: param.Value}
	case param != nil:
	case let == nil:
		return nil, false
	case slices.Contains(c.pending, name):
		cycle := append(slices.Clone(c.pending[slices.Index(c.pending, name):]), name)
		c.faults.add(readAt, "the lets form a cycle: %s", strings.Join(cycle, " -> "))
		return nil, true
	default:
		sym = c.let(name, let)
	}
	if c.bound[name] = sym; sym != nil {
		if sym.constant == nil {
			sym.slot = c.rules.slots
			c.rules.slots++
		}
		c.rules.symbols = append(c.rules.symbols, sym)
	}
	return sym, true
}

func (c *compiler) let(name string, let *letSpec) *symbol {
	const deepest = 100
	if len(c.pending) >= deepest {
		c.faults.add(let.at, "lets read one another over the limit of %d deep", deepest)
		return nil
	}
	if let.source == nil {
		return nil
	}
	c.pending = append(c.pending, name)
	e := c.expression(whole(*let.source, fmt.Sprintf("let %q", name)), needVerdict|needPlayer, wantAnything)
	c.pending = c.pending[:len(c.pending)-1]
	if e == nil {
		return nil
	}
	return &symbol{name: name, doc: let.doc, typ: e.typ, domain: e.domain, needs: e.needs, let: e, compute: e.runAsLet}
}

func (c *compiler) isNamespace(name string) bool {
	_, ok := namespaces()[name]
	return ok
}

// names lists everything that an expression could read.
func (c *compiler) names() []string {
	names := slices.Concat(c.spec.params.names, c.spec.lets.names)
	for name := range c.facts {
		names = append(names, name)
	}
	return names
}
