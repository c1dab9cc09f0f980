// Package facts is the vocabulary of the rule language: every fact, function and kind of
// value, each declared once with its doc, and one table of the searches behind them.
//
// A fact is worked out when a rule first reads it. One that the evidence cannot supply is
// unknown, and is never guessed.
package facts

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// What must exist before a name can be read.
const (
	NeedMove lang.Needs = 1 << iota
	NeedGrade
	NeedMotifs
	NeedBadge
	NeedCauses
	NeedHindsight
	NeedShallower
	NeedEpisode
	NeedPlayer

	NeedVerdict = NeedMove | NeedGrade | NeedMotifs | NeedBadge
)

// where says in which part of a rule file the first of the needs is met.
func where(n lang.Needs) string {
	switch {
	case n&NeedPlayer != 0:
		return "in accuracy.game"
	case n&NeedEpisode != 0:
		return "in the when and reason of a review rule"
	case n&(NeedHindsight|NeedShallower) != 0:
		return "in the verify section"
	case n&NeedCauses != 0:
		return "once the causes are decided"
	case n&NeedBadge != 0:
		return "once the badge is decided"
	case n&NeedMotifs != 0:
		return "once the motifs are decided"
	case n&NeedGrade != 0:
		return "once the grade is decided"
	default:
		return "where there is a move to judge"
	}
}

// The domains. Those of labels differ from one rule set to another.
const (
	GradeDomain lang.Domain = "grade"
	BadgeDomain lang.Domain = "badge"
	MotifDomain lang.Domain = "motif"
	CauseDomain lang.Domain = "cause"

	pieceDomain  lang.Domain = "piece"
	sideDomain   lang.Domain = "side"
	squareDomain lang.Domain = "square"
	fileDomain   lang.Domain = "file"
	phaseDomain  lang.Domain = "phase"
	sanDomain    lang.Domain = "move"
	tacticDomain lang.Domain = "tactic"
	aimDomain    lang.Domain = "aim"
)

var (
	pieceNames  = []string{"king", "queen", "rook", "bishop", "knight", "pawn"} // in the order of chess.PieceType
	sideNames   = []string{"white", "black"}
	phaseNames  = []string{string(predicates.Opening), string(predicates.Middlegame), string(predicates.Endgame)}
	fileNames   = strings.Split("abcdefgh", "")
	squareNames = func() (names []string) {
		for sq := chess.A1; sq <= chess.H8; sq++ {
			names = append(names, sq.String())
		}
		return names
	}()
)

// A topic is a group of declarations, for the reference.
type topic struct {
	title, intro string
	declarations []Declaration
}

// A Vocabulary is all that rules can read and call. It never changes once made.
type Vocabulary struct {
	lang.Vocabulary
	topics   []topic
	searches []search
}

// Standard returns the vocabulary that kibitz comes with.
var Standard = sync.OnceValue(func() *Vocabulary {
	v := &Vocabulary{searches: searchTable(), Vocabulary: lang.Vocabulary{
		Facts: map[string]*lang.Fact{}, Functions: map[string]*lang.Function{}, Records: records(),
		Domains: map[lang.Domain][]string{
			pieceDomain: pieceNames, sideDomain: sideNames, phaseDomain: phaseNames, fileDomain: fileNames, squareDomain: squareNames,
			tacticDomain: tacticNames(), aimDomain: tactics.AimNames(),
		},
		Spoken:     []lang.Domain{pieceDomain, sideDomain, phaseDomain, sanDomain, MotifDomain},
		Parameters: map[string]lang.Parameter{"square": squareParameter, "side": sideParameter},
		Fleeting:   NeedEpisode | NeedHindsight, Where: where,
	}}
	for _, t := range []topic{
		{title: "The position", declarations: positionFacts()},
		{"Moves", movesIntro, moveFacts()},
		{title: "Scores and lines", declarations: evidenceFacts(v.searches)},
		{"Experiments", experimentsIntro, experimentFunctions()},
		{title: "The players and the clock", declarations: playerFacts()},
		{title: "The verdict so far", declarations: verdictFacts()},
		{title: "The whole game", declarations: gameFacts()},
		{title: "Predicates on a board", declarations: boardFunctions()},
		{title: "Squares", declarations: squareFunctions()},
		{title: "Pawns, development and the king", declarations: structureFunctions()},
		{title: "Predicates on a line", declarations: lineFunctions()},
		{"Tactics", tacticsIntro(), tacticFunctions()},
		{"What a person would find", humanIntro, humanFunctions()},
		{title: "Arrows", declarations: shapeFunctions()},
		{title: "Numbers and words", declarations: plainFunctions()},
	} {
		v.add(t)
	}
	return v
})

func (v *Vocabulary) add(t topic) {
	v.topics = append(slices.Clip(v.topics), t)
	for _, d := range t.declarations {
		if d.fact != nil {
			v.Facts[d.fact.Name] = d.fact
		} else {
			v.Functions[d.function.Name] = d.function
		}
	}
}

var (
	factName     = regexp.MustCompile(`^[A-Za-z]\w*(\.[A-Za-z]\w*)?$`)
	functionName = regexp.MustCompile(`^[A-Za-z]\w*$`)
)

// With returns a vocabulary with further declarations. Each takes the place of any of its
// name, so that a name which kibitz gains later breaks no program.
func (v *Vocabulary) With(declarations ...Declaration) (*Vocabulary, error) {
	for _, d := range declarations {
		switch {
		case d.fact == nil && d.function == nil:
			return nil, errors.New("a declaration is empty")
		case d.fact != nil && !factName.MatchString(d.fact.Name):
			return nil, fmt.Errorf("%q cannot be a fact's name: use letters, digits, _ and at most one dot", d.fact.Name)
		case d.fact == nil && (!functionName.MatchString(d.function.Name) || slices.Contains(lang.Builtins, d.function.Name) ||
			d.function.Name == lang.Known):
			return nil, fmt.Errorf("%q cannot be a function's name: use letters, digits and _, and none of the expression language's",
				d.function.Name)
		}
	}
	wider := *v
	wider.Facts, wider.Functions = maps.Clone(v.Facts), maps.Clone(v.Functions)
	wider.add(topic{title: "Added by this program", declarations: declarations})
	return &wider, nil
}

// Probes lists the searches that facts can need.
func (v *Vocabulary) Probes() []Probe {
	return lists.Map(v.searches, func(s search) Probe { return s.probe })
}
