package prose

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Compiler compiles the reasons of one rule set.
type Compiler struct {
	Expressions *lang.Compiler
	Scope       *rulefile.Scope
	Faults      *rulefile.Log
	// Motifs is the domain of the motifs' labels, and Where that of the vocabulary.
	Motifs lang.Domain
	Where  func(lang.Needs) string

	named   map[*rulefile.Definition]*told
	pending []*rulefile.Definition
	all     []Sentence // every one that has words of its own
}

// A Setting says where a reason stands.
type Setting struct {
	Owner     string
	Available lang.Needs
	// Section is that of its rule. A motif's or a cause's reason cannot quote another's.
	Section traces.Section
}

// told is a reason, with what it asks of its setting.
type told struct {
	Reason
	needs  lang.Needs
	quotes bool // what a motif or the causes say
}

// Reason compiles a rule's reason.
func (c *Compiler) Reason(sentences []rulefile.Sentence, at Setting) Reason {
	return c.compile(sentences, at).Reason
}

// Uses reports whether a reason compiled so far uses a named sentence.
func (c *Compiler) Uses(def *rulefile.Definition) bool { return c.named[def] != nil }

// Define compiles a named sentence, if no reason has used it yet.
func (c *Compiler) Define(def *rulefile.Definition) { c.define(def) }

func (c *Compiler) define(def *rulefile.Definition) *told {
	if c.named[def] == nil {
		c.pending = append(c.pending, def)
		compiled := c.compile(def.Sentences, Setting{Owner: fmt.Sprintf("sentence %q", def.Name), Available: ^lang.Needs(0)})
		c.pending = c.pending[:len(c.pending)-1]
		if c.named == nil {
			c.named = map[*rulefile.Definition]*told{}
		}
		c.named[def] = compiled
	}
	return c.named[def]
}

func (c *Compiler) compile(sentences []rulefile.Sentence, at Setting) *told {
	t := &told{}
	expression := func(source rulefile.Text, want lang.Want) *lang.Expression {
		e := c.Expressions.Expression(lang.Request{Text: source, Owner: at.Owner, Available: at.Available, Want: want})
		if e != nil {
			t.needs |= e.Needs
		}
		return e
	}
	for _, source := range sentences {
		s := Sentence{source: *source.Subject(), owner: at.Owner}
		s.when = lists.Map(source.When, func(condition rulefile.Text) *lang.Expression { return expression(condition, lang.WantBoolean) })
		quotes := source.Motif != nil || source.Causes != nil
		switch {
		case source.Say != nil:
			c.template(&s, func(inside rulefile.Text) *lang.Expression { return expression(inside, lang.WantWords) })
			c.all = append(c.all, s)
		case source.Use != nil:
			used := c.use(s, at)
			s.used, t.needs, quotes = used.Reason, t.needs|used.needs, used.quotes
		case source.Causes != nil:
			s.causes = new(source.Causes.Value == "true")
		default:
			s.motif = strings.ToLower(s.source.Value)
			if !c.Expressions.Admits(c.Motifs, s.motif) {
				c.fail(s, 0, "%s", c.Expressions.Outside(c.Motifs, s.motif))
			}
		}
		if quotes && (at.Section == traces.SectionMotifs || at.Section == traces.SectionCauses) {
			c.fail(s, 0, "a %s's reason cannot quote a motif's or a cause's: name a sentence, and use it in both",
				strings.TrimSuffix(string(at.Section), "s"))
		}
		t.Reason, t.quotes = append(t.Reason, s), t.quotes || quotes
	}
	return t
}

func (c *Compiler) fail(s Sentence, offset int, format string, args ...any) {
	if !c.Faults.Full() {
		c.Faults.Add(s.source.Place(offset), "%s: %s", s.owner, fmt.Sprintf(format, args...))
	}
}

// template cuts a text at each {{ expression }}.
func (c *Compiler) template(s *Sentence, compile func(rulefile.Text) *lang.Expression) {
	say, offset := s.source, 0
	for rest := say.Value; ; {
		before, inside, opens := strings.Cut(rest, "{{")
		s.texts = append(s.texts, before)
		if !opens {
			return
		}
		offset += utf8.RuneCountInString(before)
		source, after, closes := strings.Cut(inside, "}}")
		if !closes {
			c.fail(*s, offset, "this {{ has no }}")
			return
		}
		start := offset + len("{{")
		s.values = append(s.values,
			compile(rulefile.Text{
				Value: source, Viewpoint: say.Viewpoint, Place: func(at int) rulefile.Place { return say.Place(start + at) },
			}))
		rest, offset = after, offset+utf8.RuneCountInString(source)+len("{{}}")
	}
}

// use returns the named sentence that s stands for, which is empty after a fault.
func (c *Compiler) use(s Sentence, at Setting) *told {
	const deepest = 100
	name := s.source.Value
	def := c.Scope.Resolve(rulefile.KindSentence, name, s.source.Viewpoint, false)
	switch cycle := slices.Index(c.pending, def); {
	case c.Faults.Full():
	case def == nil:
		c.fail(s, 0, "unknown sentence %q%s", text.Clip(name, 40), text.Suggest(name, c.Scope.Names(rulefile.KindSentence)))
	case cycle >= 0:
		names := lists.Map(c.pending[cycle:], func(d *rulefile.Definition) string { return d.Name })
		c.fail(s, 0, "the sentences form a cycle: %s -> %s", strings.Join(names, " -> "), name)
	case len(c.pending) >= deepest:
		c.fail(s, 0, "sentences use one another over the limit of %d deep", deepest)
	case c.define(def).needs&^at.Available != 0:
		c.fail(s, 0, "the sentence %q can be used only %s", name, c.Where(c.define(def).needs&^at.Available))
	default:
		return c.define(def)
	}
	return &told{}
}
