package aspgn

import (
	"slices"
	"strings"
	"sync"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// An Author tells what an earlier review wrote in a PGN from what a person did. That review may have
// used the same rules, or any built-in ones.
type Author struct {
	Review *record.Review // its labels and words
	// Says reports whether a sentence has the form of one in the reasons of its rules.
	Says func(sentence string) bool
}

var builtinAuthors = sync.OnceValue(func() (authors []Author) {
	for _, name := range ruleset.Loader.Names() {
		if set, err := ruleset.Builtin(name); err == nil { // tests hold that they load
			authors = append(authors, Author{new(set.Record(engine.Review{})), set.CouldSay})
		}
	}
	return authors
})

// Label implements [pgn.Author].
func (a Author) Label(sentence string) (nag int, ok bool) {
	nag, ok = a.ownLabel(sentence)
	for i := 0; !ok && i < len(builtinAuthors()); i++ {
		nag, ok = builtinAuthors()[i].ownLabel(sentence)
	}
	return nag, ok
}

func (a Author) ownLabel(sentence string) (nag int, ok bool) {
	name, isSentence := strings.CutSuffix(sentence, ".")
	if at := slices.IndexFunc(a.Review.Labels, func(l record.Label) bool { return l.Name == name }); at >= 0 && isSentence {
		return a.Review.Labels[at].NAG, true
	}
	return 0, false
}

// CouldSay implements [pgn.Author].
func (a Author) CouldSay(sentence string) bool {
	says := func(a Author) bool {
		return sentence == hasWon(a.Review.Words, "white") || sentence == hasWon(a.Review.Words, "black") || a.Says(sentence)
	}
	return says(a) || slices.ContainsFunc(builtinAuthors(), says)
}

// Said lists the sentences that [Write] would take back because the author's rules could say them.
func (a Author) Said(source *pgn.Game, g *record.Game) (said []string) {
	if len(g.Reviews) == 0 || !fits(source, g) {
		return nil
	}
	annotated(source, g, Author{a.Review, func(sentence string) bool {
		could := a.Says(sentence)
		if could {
			said = append(said, sentence)
		}
		return could
	}})
	slices.Sort(said)
	return slices.Compact(said)
}
