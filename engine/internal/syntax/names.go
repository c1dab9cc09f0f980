package syntax

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/rules"
)

var kindsByKey = map[string]rulefile.Kind{
	"params": rulefile.KindParam, "let": rulefile.KindLet, "functions": rulefile.KindFunction, "sentences": rulefile.KindSentence,
}

var (
	identifier   = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)
	sentenceName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]*$`)
)

// A declarer decides whether a name in one file overrides an inherited one, for every
// file that reads it, or is the file's own and only shadows it.
type declarer struct {
	*Spec
	d         *document
	inherited map[rulefile.Kind][]string // the names that are there to be overridden
}

func newDeclarer(s *Spec, d *document) *declarer {
	inherited := map[rulefile.Kind][]string{}
	if d.isBuiltin { // it has no slip to suggest one of those for
		return &declarer{s, d, inherited}
	}
	for _, def := range s.Scope.Visible(rulefile.KindParam, rulefile.KindLet) {
		if !def.Local {
			inherited[rulefile.KindParam] = append(inherited[rulefile.KindParam], def.Name)
		}
	}
	inherited[rulefile.KindLet] = inherited[rulefile.KindParam]
	inherited[rulefile.KindFunction] = s.Scope.Names(rulefile.KindFunction)
	inherited[rulefile.KindSentence] = s.Scope.Names(rulefile.KindSentence)
	return &declarer{s, d, inherited}
}

func (c *declarer) declare(kind rulefile.Kind, e entry) { c.read(c.definitionFor(kind, e), kind, e) }

// declareHelper reads a function if the entry has params, and otherwise a let.
func (c *declarer) declareHelper(e entry) {
	kind := rulefile.KindLet
	if fieldOf(e.value, "params") != nil {
		kind = rulefile.KindFunction
	}
	def := c.own(kind, e)
	def.Helper = true
	c.read(def, kind, e)
}

// own brings in a new definition.
func (c *declarer) own(kind rulefile.Kind, e entry) *rulefile.Definition {
	name := e.key.Value
	if twin := c.Scope.Resolve(kind, name, c.d.Viewpoint, true); twin != nil && twin.Pack == c.d.Pack {
		c.d.fail(e.key, "the name %q is taken on line %d of %s", name, twin.At.Line, twin.At.File)
	}
	def := &rulefile.Definition{Kind: kind, Name: name, Since: c.d.Layer, Pack: c.d.Pack}
	def.Local = c.d.isBuiltin && rules.WasLocal(c.d.Pack, name)
	c.Scope.Add(def)
	return def
}

func (c *declarer) read(def *rulefile.Definition, kind rulefile.Kind, e entry) {
	name := e.key.Value
	if !identifier.MatchString(name) && (kind != rulefile.KindSentence || !sentenceName.MatchString(name)) {
		c.d.fail(e.key, "%q cannot be a name: use letters, digits and _, starting with a letter", text.Clip(name, 40))
	}
	defer c.d.visit(&def.Authors)()
	def.At, def.Builtin, def.Implicit = c.d.place(e.key), c.d.isBuiltin, c.d.isFormer()
	if local := fieldOf(e.value, "local"); local != nil {
		def.Local = c.d.flag(local, "local")
	}
	def.Kind = kind
	switch kind {
	case rulefile.KindParam:
		def.Param.Name = name
		c.d.readParam(&def.Param, e.value)
	case rulefile.KindSentence:
		c.readNamedSentence(def, e.value)
	default:
		c.d.readFormula(def, e)
	}
}

// definitionFor returns the definition that an entry overrides, or else a new one.
func (c *declarer) definitionFor(kind rulefile.Kind, e entry) *rulefile.Definition {
	name, amends := e.key.Value, false
	if n := fieldOf(e.value, "amend"); n != nil {
		amends = c.d.flag(n, "amend")
	}
	old := c.Scope.Find(kind, name, rulefile.TopLayer)
	if old == nil && amends {
		old = c.Scope.Helper(kind, name)
	}
	switch {
	case old == nil && amends:
		c.d.fail(e.key, "there is no %s %q to amend%s", kind, name, text.Suggest(name, c.inherited[kind]))
	case old == nil:
		if len(c.inherited[kind]) > 0 && !c.d.isBuiltin {
			c.Additions = append(c.Additions, Addition{len(c.Scope.All), c.inherited[kind]})
		}
	case amends:
		return old
	case old.Local && old.Since < c.d.Layer && !sets(old, kind, e):
		c.Notes.Add(c.d.place(e.key),
			"this %s is the file's own, and inherited rules keep their %s %q: to change that one, add amend: true", kind, old.Kind, name)
	case old.Kind != kind:
		c.d.fail(e.key, "the name %q is taken by a %s", name, old.Kind)
		return &rulefile.Definition{Name: name}
	default:
		return old
	}
	return c.own(kind, e)
}

// visit adds the file to the authors of a rule or definition. The texts that are read next can use
// the helpers of them all, until leave is called.
func (d *document) visit(authors *[]string) (leave func()) {
	*authors = append(slices.Clip(*authors), d.Pack)
	d.Hosts = *authors
	return func() { d.Hosts = nil }
}

// sets reports whether an entry sets a param: it is one too, and of the same type.
func sets(old *rulefile.Definition, kind rulefile.Kind, e entry) bool {
	value := cmp.Or(fieldOf(e.value, "value"), e.value)
	return kind == rulefile.KindParam && old.Kind == kind &&
		(value.Kind != yaml.ScalarNode || reflect.TypeOf(zeroOfType(value)) == reflect.TypeOf(old.Param.Value))
}

func isAmendment(n *yaml.Node) bool {
	amend := fieldOf(n, "amend")
	return amend != nil && strings.EqualFold(amend.Value, "true")
}

// fieldOf returns a mapping's value for a key, or nil.
func fieldOf(n *yaml.Node, key string) *yaml.Node {
	for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return n.Content[i+1]
		}
	}
	return nil
}
