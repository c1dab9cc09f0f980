package prose

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/text"
)

// chessWords is what the values of the built-in facts are written with.
const chessWords = `[-+]?\d+\.*\d*|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?[+#]?|O-O(?:-O)?[+#]?|` +
	`(?i:white|black|pawn|knight|bishop|rook|queen|king)|checkmate|mated?|in|on|and|[ ,]`

var quotedText = regexp.MustCompile(`'[^']*'|"[^"]*"`)

// Recognizer returns a test of whether a sentence has the form of one that has been
// compiled, with nothing but moves, scores, pieces and the file's own words filled in.
func (c *Compiler) Recognizer(words core.Words) func(sentence string) bool {
	sentences := c.all
	forms := sync.OnceValue(func() []*regexp.Regexp { return formsOf(sentences, words) })
	return func(sentence string) bool {
		return slices.ContainsFunc(forms(), func(form *regexp.Regexp) bool { return form.MatchString(sentence) })
	}
}

// formsOf has a pattern for each sentence that has words of its own.
func formsOf(sentences []Sentence, own core.Words) []*regexp.Regexp {
	const hole = "\ue000" // for private use, so in no text
	values := []string{own.Moves(chessWords)}
	for _, phrase := range own {
		for word := range strings.FieldsSeq(phrase) {
			values = append(values, "(?i:"+regexp.QuoteMeta(word)+")")
		}
	}
	var patterns []string
	for _, s := range sentences {
		words := slices.Clone(values)
		for _, e := range s.values {
			for _, literal := range quotedText.FindAllString(e.Source(), -1) {
				words = append(words, regexp.QuoteMeta(literal[1:len(literal)-1]))
			}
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
