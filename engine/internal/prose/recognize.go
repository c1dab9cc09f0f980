package engine

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kibitz/kibitz/internal/text"
)

// chessWords is what the values of the built-in facts are written with.
const chessWords = `[-+]?\d+\.*\d*|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?[+#]?|O-O(?:-O)?[+#]?|` +
	`(?i:white|black|pawn|knight|bishop|rook|queen|king)|checkmate|mated?|in|on|and|[ ,]`

var quotedText = regexp.MustCompile(`'[^']*'|"[^"]*"`)

// CouldSay reports whether one of the rule set's reasons holds a sentence of that form,
// with nothing but moves, scores, pieces and the file's own words filled in.
func (r *Rules) CouldSay(sentence string) bool {
	return slices.ContainsFunc(r.forms(), func(form *regexp.Regexp) bool { return form.MatchString(sentence) })
}

// sentenceForms has a pattern for each sentence that has words of its own.
func (r *Rules) sentenceForms() []*regexp.Regexp {
	const hole = "\ue000" // for private use, so in no text
	var patterns []string
	for _, rule := range slices.Concat(r.grades, r.motifs, r.badges, r.review) {
		for _, s := range rule.reason {
			words := []string{chessWords}
			for _, e := range s.values {
				for _, literal := range quotedText.FindAllString(e.text, -1) {
					words = append(words, regexp.QuoteMeta(literal[1:len(literal)-1]))
				}
			}
			for _, form := range text.Sentences(strings.Join(s.texts, hole)) {
				if strings.ContainsFunc(form, unicode.IsLetter) {
					patterns = append(patterns, strings.ReplaceAll(regexp.QuoteMeta(form), hole, "(?:"+strings.Join(words, "|")+")*"))
				}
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
