// Package rulefile holds what a rule file says, as the stages of the rules engine hand it on: texts
// with their places, definitions in their scope, and faults. It knows neither YAML, expr nor chess.
package rulefile

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/record/traces"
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

// A Text is a piece of a rule file, such as an expression.
type Text struct {
	Value string
	Viewpoint
	Builtin bool // its file is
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
	Builtin   bool // the file at that place is
	// Since is the layer that brought the name in. Earlier files do not see it, unless
	// they know no other meaning for it.
	Since int
	// Pack is the one whose file brought the name in, and Authors are all that have written it.
	Pack    string
	Authors []string
	// Helper hides it from the files of other packs.
	Helper bool
	// Local lets them read and amend it, helper or not, but keeps them from overriding it by chance.
	Local bool
	// Implicit marks what is there unlisted until a file sets it: a param of every rule set, or a name that only stored files use.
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
	// By is set if there is to be a case for each value that it can have. Keys are those that have one.
	By   *Text
	Keys []string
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

// A RuleHead is the part of a rule that needs no compiling.
type RuleHead struct {
	Section    traces.Section
	ID, Doc    string
	Label      string // for a review rule, the motif that it adds
	Detail     string
	Kind, Test string   // causes: what is lost, and the name of the proof's experiment
	Groups     []string // causes: of those that share one, only the first is given
	Steps      int      // verify: how far up the ladder of depths; 0 for the top
	Pause      int      // review: how many of a side's moves may interrupt an episode
	Keep       []string // review: badges by rank, of which an episode keeps one
	Grade      string   // review: the grade that replaces the live one
}

// A Topic is a part of the reference to the rule language.
type Topic struct {
	Title   string  `json:"title"`
	Intro   string  `json:"intro,omitempty"`
	Entries []Entry `json:"entries"`
}

// An Entry documents one fact, function or field.
type Entry struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Doc  string `json:"doc"`
}
