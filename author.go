package kibitz

import (
	"slices"
	"sync"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/rules"
)

// An author tells what an earlier review wrote in a PGN from what a person did. That
// review may have used these rules, or any built-in ones.
type author struct {
	rules *engine.Rules
	nags  map[string]int // by the sentence that names a label
}

var builtinAuthors = sync.OnceValue(func() (authors []author) {
	for _, name := range (engine.Loader{Builtins: rules.FS}).Names() {
		if set, err := LoadRules(name); err == nil { // tests hold that they load
			authors = append(authors, newAuthor(set))
		}
	}
	return authors
})

func newAuthor(set *engine.Rules) author {
	a := author{set, map[string]int{}}
	for _, label := range set.Labels() {
		a.nags[label.Name+"."] = label.NAG
	}
	return a
}

// Label implements [pgn.Author].
func (a author) Label(sentence string) (nag int, ok bool) {
	nag, ok = a.nags[sentence]
	for i := 0; !ok && i < len(builtinAuthors()); i++ {
		nag, ok = builtinAuthors()[i].nags[sentence]
	}
	return nag, ok
}

// CouldSay implements [pgn.Author].
func (a author) CouldSay(sentence string) bool {
	return a.rules.CouldSay(sentence) || slices.ContainsFunc(builtinAuthors(), func(other author) bool { return other.rules.CouldSay(sentence) })
}
