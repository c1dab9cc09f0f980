package prose

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// chessWords is what the values of the built-in facts are written with.
const chessWords = `[-+]?\d+\.*\d*|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?[+#]?|O-O(?:-O)?[+#]?|` +
	`(?i:white|black|pawn|knight|bishop|rook|queen|king)|checkmate|mated?|in|on|and|[ ,]`

var textOrName = regexp.MustCompile(`'[^']*'|"[^"]*"|\.?\w+`)

// Recognizer returns a test of whether a sentence has the form of one that has been
// compiled, with nothing but moves, scores, pieces and the file's own words filled in.
func (c *Compiler) Recognizer(words speech.Words) func(sentence string) bool {
	sentences, scope := c.all, c.Scope
	forms := sync.OnceValue(func() []*regexp.Regexp { return formsOf(sentences, scope, words) })
	return func(sentence string) bool {
		return slices.ContainsFunc(forms(), func(form *regexp.Regexp) bool { return form.MatchString(sentence) })
	}
}

// formsOf has a pattern for each sentence that has words of its own.
func formsOf(sentences []Sentence, scope *rulefile.Scope, own speech.Words) []*regexp.Regexp {
	const hole = "\ue000" // for private use, so in no text
	values := []string{own.Moves(chessWords)}
	for _, phrase := range own {
		for word := range strings.FieldsSeq(phrase) {
			values = append(values, "(?i:"+regexp.QuoteMeta(word)+")")
		}
	}
	var patterns []string
	for _, s := range sentences {
		words, seen := slices.Clone(values), map[*rulefile.Definition]bool{}
		for _, e := range s.values {
			words = append(words, literalsOf(e.Source(), scope, seen)...)
		}
		for _, form := range text.Sentences(strings.Join(s.texts, hole)) {
			if strings.ContainsFunc(form, unicode.IsLetter) {
				patterns = append(patterns, strings.ReplaceAll(regexp.QuoteMeta(form), hole, "(?:"+strings.Join(words, "|")+")*"))
			}
		}
	}
	var forms []*regexp.Regexp
	for _, pattern := range slices.Compact(slices.Sorted(slices.Values(patterns))) {
		if form, err := regexp.Compile("^" + pattern + "$"); err == nil { // it may be too large
			forms = append(forms, form)
		}
	}
	return forms
}

// literalsOf has a pattern for each text in an expression, and in the values of the lets and
// functions that it names.
func literalsOf(source string, scope *rulefile.Scope, seen map[*rulefile.Definition]bool) (patterns []string) {
	for _, token := range textOrName.FindAllString(source, -1) {
		if strings.ContainsAny(token[:1], `'"`) {
			literal := token[1 : len(token)-1]
			patterns = append(patterns, regexp.QuoteMeta(literal), regexp.QuoteMeta(text.Capital(literal)))
			continue
		}
		for _, kind := range []rulefile.Kind{rulefile.KindLet, rulefile.KindFunction} {
			def := scope.Resolve(kind, token, rulefile.Viewpoint{Layer: rulefile.TopLayer}, false)
			if def == nil || def.Body == nil || seen[def] {
				continue
			}
			seen[def] = true
			if def.Body.Value != nil {
				patterns = append(patterns, literalsOf(def.Body.Value.Value, scope, seen)...)
			}
			for _, c := range def.Body.Cases {
				patterns = append(patterns, literalsOf(c.Value.Value, scope, seen)...)
			}
		}
	}
	return patterns
}
