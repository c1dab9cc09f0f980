package core

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Param is a threshold or switch that a user can set.
type Param struct {
	Name string `json:"name"`
	// Value is a float64, a bool or a string.
	Value any      `json:"value"`
	Doc   string   `json:"doc"`
	Min   *float64 `json:"min"`
	Max   *float64 `json:"max"`
}

// String writes the value as a rule file or a setting would.
func (p Param) String() string {
	if x, ok := p.Value.(float64); ok {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return fmt.Sprint(p.Value)
}

// CutSetting takes apart a setting of the form name=value.
func CutSetting(setting string) (name, value string, ok bool) {
	name, value, ok = strings.Cut(setting, "=")
	return strings.TrimSpace(name), strings.TrimSpace(value), ok
}

// A Text is a piece of a rule file, such as an expression.
type Text struct {
	Value string
	// Layer numbers the file that it stands in. The files of a rule set are laid over one
	// another, and what a name means depends on who says it.
	Layer int
	// Cut is set if a YAML comment follows the unquoted text.
	Cut bool
	// Place finds the character at an offset.
	Place func(offset int) Place
}

// QuoteHint is the cure for most things that YAML makes of a text.
const QuoteHint = "put the text in quotes"

// CommaMessage is the complaint about a number such as 0,15.
func CommaMessage(number string) string {
	return number + " has a decimal comma: write " + strings.Replace(number, ",", ".", 1)
}

// OneLine returns a text with one space between its words.
func OneLine(source string) string { return strings.Join(strings.Fields(source), " ") }

// A Kind says what a name stands for.
type Kind string

// The kinds. Params and lets share their names; the others each have their own.
const (
	KindParam    Kind = "param"
	KindLet      Kind = "let"
	KindFunction Kind = "function"
	KindSentence Kind = "sentence"
)

// A Definition is what a name stands for, after every file that overrides it.
type Definition struct {
	Kind      Kind
	Name, Doc string
	At        Place
	// Since is the layer that brought the name in. Earlier files do not see it, unless
	// they know no other meaning for it.
	Since int
	// Local keeps a later file from overriding it by chance.
	Local bool
	// Implicit marks a param that the vocabulary declares, and no file has set.
	Implicit bool

	Param     Param      // of a param; its Value is nil after a fault
	Arguments []Argument // of a function
	Body      *Body      // of a let or function; nil after a fault
	Sentences []Sentence // of a sentence
}

// An Argument is a parameter of a function.
type Argument struct {
	Name string
	Type Text
}

// A Body is an expression, or conditions that must all hold, or cases.
type Body struct {
	Value *Text
	When  []Text
	Cases []Case
}

// A Case gives its value if its conditions hold, and those of no earlier case do.
type Case struct {
	When  []Text
	Value Text
}

// A Sentence is one part of a reason. Of Say, Use, Motif and Causes it has one.
type Sentence struct {
	When            []Text
	Say, Use, Motif *Text
	Causes          *Text // "true" to give the reasons of the move's causes, "false" to keep them out
}

// Subject is whichever of the four the sentence has, or nil after a fault.
func (s Sentence) Subject() *Text { return cmp.Or(s.Say, s.Use, s.Motif, s.Causes) }

// A Scope holds the definitions of a rule set.
type Scope struct {
	All    []*Definition // in file order
	byName map[scopeKey][]*Definition
}

type scopeKey struct {
	kind Kind
	name string
}

func keyOf(kind Kind, name string) scopeKey {
	if kind == KindParam {
		kind = KindLet
	}
	return scopeKey{kind, name}
}

// Add brings in a definition, which shadows any of its name from its layer on.
func (s *Scope) Add(d *Definition) {
	if s.byName == nil {
		s.byName = map[scopeKey][]*Definition{}
	}
	key := keyOf(d.Kind, d.Name)
	s.All, s.byName[key] = append(s.All, d), append(s.byName[key], d)
}

// TopLayer sees every definition.
const TopLayer = math.MaxInt

// Find returns the definition that a layer sees, or nil.
func (s *Scope) Find(kind Kind, name string, layer int) *Definition {
	for _, d := range slices.Backward(s.byName[keyOf(kind, name)]) {
		if d.Since <= layer {
			return d
		}
	}
	return nil
}

// Visible lists the definitions of some kinds that nothing shadows.
func (s *Scope) Visible(kinds ...Kind) []*Definition {
	return slices.DeleteFunc(slices.Clone(s.All), func(d *Definition) bool {
		return !slices.Contains(kinds, d.Kind) || s.Find(d.Kind, d.Name, TopLayer) != d
	})
}

// Names lists the names of some kinds.
func (s *Scope) Names(kinds ...Kind) []string {
	return Each(s.Visible(kinds...), func(d *Definition) string { return d.Name })
}

// A RuleHead is the part of a rule that needs no compiling.
type RuleHead struct {
	Section Section
	ID, Doc string
	Label   string // for a review rule, the motif that it adds
	Detail  string
	Groups  []string // causes: of those that share one, only the first is given
	Steps   int      // verify: how far up the ladder of depths; 0 for the top
	Pause   int      // review: how many of a side's moves may interrupt an episode
	Keep    []string // review: badges by rank, of which an episode keeps one
	Grade   string   // review: the grade that replaces the live one
}
