package engine

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A symbol is a name that an expression can read: a fact, a param or a let.
type symbol struct {
	name    string
	doc     string // a phrase that can stand in a sentence
	note    string // further sentences for the reference
	typ     reflect.Type
	domain  domain
	needs   needs
	compute func(*frame) (any, error)

	slot     int         // its place in a frame, within one rule set
	let      *expression // what defines it, if it is a let
	constant any         // its value, if it is a param
}

// needs is what must exist before a name can be read.
type needs uint8

const (
	needMove needs = 1 << iota
	needGrade
	needMotifs
	needBadge
	needHindsight
	needEpisode
	needPlayer

	needVerdict = needMove | needGrade | needMotifs | needBadge
)

// where says in which part of a rule file the first of the needs is met.
func (n needs) where() string {
	switch {
	case n&needPlayer != 0:
		return "in accuracy.game"
	case n&needEpisode != 0:
		return "in the when and reason of a review rule"
	case n&needHindsight != 0:
		return "in the verify section"
	case n&needBadge != 0:
		return "once the badge is decided"
	case n&needMotifs != 0:
		return "once the motifs are decided"
	case n&needGrade != 0:
		return "once the grade is decided"
	default:
		return "where there is a move to judge"
	}
}

// fact declares a fact about the move that may be unknown.
func fact[T any](name, doc string, compute func(*frame) (T, error)) symbol {
	return symbol{
		name: name, doc: doc, typ: reflect.TypeFor[T](), needs: needMove,
		compute: func(f *frame) (any, error) { return compute(f) },
	}
}

// certain declares a fact about the move that always has a value.
func certain[T any](name, doc string, compute func(*frame) T) symbol {
	return fact(name, doc, func(f *frame) (T, error) { return compute(f), nil })
}

func (s symbol) of(d domain) symbol        { s.domain = d; return s }
func (s symbol) needing(n needs) symbol    { s.needs = n; return s }
func (s symbol) noting(note string) symbol { s.note = note; return s }

// A topic is a group of facts or functions, for the reference.
type topic struct {
	title     string
	facts     []symbol
	functions []*function
}

// vocabulary is every fact and function. The checker, the help and the
// reference page all come from it.
var vocabulary = sync.OnceValue(func() []topic {
	return []topic{
		{title: "The position", facts: positionFacts()},
		{title: "The move", facts: moveFacts()},
		{title: "Tactics and sacrifices", facts: tacticalFacts()},
		{title: "Scores", facts: scoreFacts()},
		{title: "Lines and ranks", facts: lineFacts()},
		{title: "The verdict so far", facts: verdictFacts()},
		{title: "The whole game", facts: gameFacts()},
		{title: "Predicates on a board", functions: boardFunctions()},
		{title: "Predicates on a line", functions: lineFunctions()},
		{title: "Numbers and words", functions: plainFunctions()},
	}
})

// A domain names the values that a text can take, so that a misspelt literal is
// caught when the file is checked.
type domain string

const (
	pieceDomain  domain = "piece"
	sideDomain   domain = "side"
	squareDomain domain = "square"
	phaseDomain  domain = "phase"
	gradeDomain  domain = "grade"
	badgeDomain  domain = "badge"
	motifDomain  domain = "motif"
)

var fixedDomains = map[domain][]string{
	pieceDomain: {"king", "queen", "rook", "bishop", "knight", "pawn"}, // in the order of chess.PieceType
	sideDomain:  {"white", "black"},
	phaseDomain: {"opening", "middlegame", "endgame"},
	squareDomain: func() (squares []string) {
		for _, file := range "abcdefgh" {
			for _, rank := range "12345678" {
				squares = append(squares, string(file)+string(rank))
			}
		}
		return slices.Clip(squares)
	}(),
}

// namespaces holds the part before the dot of each fact that has one.
var namespaces = sync.OnceValue(func() map[string]struct{} {
	set := map[string]struct{}{}
	for _, topic := range vocabulary() {
		for _, fact := range topic.facts {
			if namespace, _, dotted := strings.Cut(fact.name, "."); dotted {
				set[namespace] = struct{}{}
			}
		}
	}
	return set
})
