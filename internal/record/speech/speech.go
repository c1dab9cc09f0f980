// Package speech puts what kibitz writes by itself into a rule file's words.
package speech

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/rules"
)

// Words are a rule file's own, by the keys of [English]. The nil value is English.
type Words map[string]string

// English holds every key, with the words that the built-in packs give it. It must not be changed.
var English = sync.OnceValue(func() Words {
	all, err := Read(rules.WordPacks...)
	if err != nil {
		panic(err) // the packs are part of the program
	}
	return all
})

// Read returns the words with which some built-in packs end.
func Read(packs ...string) (Words, error) {
	all := Words{}
	for _, name := range packs {
		data, err := rules.FS.ReadFile("packs/" + name + ".yaml")
		if err != nil {
			return nil, err
		}
		_, words, _ := bytes.Cut(data, []byte("\nwords:"))
		if err := yaml.Unmarshal(words, &all); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// PieceLetters are those of standard notation.
const PieceLetters = "KQRBN"

// Say returns the words for a key, filled in from pairs of a name in braces and its text.
func (w Words) Say(key string, pairs ...string) string { return w.form(key, 0, pairs) }

// Either is Say for a key that may have a second form after a |: for several things, for "you",
// or with an article.
func (w Words) Either(key string, isSecond bool, pairs ...string) string {
	if isSecond {
		return w.form(key, 1, pairs)
	}
	return w.form(key, 0, pairs)
}

// Count says a number of things, as {n}.
func (w Words) Count(key string, n int) string { return w.Either(key, n != 1, "{n}", strconv.Itoa(n)) }

func (w Words) form(key string, index int, pairs []string) string {
	word, ok := w[key]
	if !ok {
		word = English()[key]
	}
	if first, second, hasTwo := strings.Cut(word, "|"); hasTwo {
		word = [...]string{first, second}[index]
	}
	if len(pairs) == 0 {
		return word
	}
	// One pass, so that a user's text is never taken for a name in braces.
	var said strings.Builder
	for {
		from, to := strings.IndexByte(word, '{'), strings.IndexByte(word, '}')+1
		if from < 0 || to <= from {
			return said.String() + word
		}
		said.WriteString(word[:from])
		name := word[from:to]
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == name {
				name = pairs[i+1]
				break
			}
		}
		said.WriteString(name)
		word = word[to:]
	}
}

var placeholder = regexp.MustCompile(`\{\w*\}`)

// Placeholders lists the names in braces in some words, each once.
func Placeholders(word string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(word, -1))))
}

// Tactic is a tactic's name, bare or with its article.
func (w Words) Tactic(name string, withArticle bool) string {
	return cmp.Or(w.Either("tactic-"+name, withArticle), name) // a rule may name one of its own
}

// Side is "White" or "Black" as a name.
func (w Words) Side(side string) string { return text.Capital(w.Say(strings.ToLower(side))) }

// Moves writes moves in standard notation with the file's letters for the pieces.
func (w Words) Moves(san string) string {
	letters := []rune(w["letters"])
	if len(letters) != len(PieceLetters) {
		return san
	}
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(PieceLetters, r); i >= 0 {
			return letters[i]
		}
		return r
	}, san)
}

// Number writes a number with the file's decimal mark.
func (w Words) Number(digits string) string {
	if mark, ok := w["decimal"]; ok {
		return strings.Replace(digits, ".", mark, 1)
	}
	return digits
}

// Figure writes a number with one decimal, or a dash if there is none.
func (w Words) Figure(x *float64, unit string) string {
	if x == nil {
		return "–"
	}
	return w.Number(strconv.FormatFloat(*x, 'f', 1, 64)) + unit
}
