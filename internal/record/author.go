package record

import (
	"slices"
	"sync"

	"github.com/kibitz/kibitz/internal/ruleset"
)

// An author tells what an earlier review wrote in a PGN from what a person did. That
// review may have used these rules, or any built-in ones.
type author struct {
	nags     map[string]int // by the sentence that names a label
	couldSay func(sentence string) bool
}

var builtinAuthors = sync.OnceValue(func() (authors []author) {
	for _, name := range ruleset.Loader.Names() {
		if set, err := ruleset.Builtin(name); err == nil { // tests hold that they load
			authors = append(authors, newAuthor(new(Blank(set))))
		}
	}
	return authors
})

func newAuthor(review *Review) author {
	a := author{map[string]int{}, func(sentence string) bool {
		return sentence == review.sayHasWon("white") || sentence == review.sayHasWon("black") ||
			review.couldSay != nil && review.couldSay(sentence)
	}}
	for _, label := range review.Labels {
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
	says := func(a author) bool { return a.couldSay(sentence) }
	return says(a) || slices.ContainsFunc(builtinAuthors(), says)
}
