package engine

import (
	"cmp"

	"github.com/kibitz/kibitz/predicates"
)

// A Verdict is what a rule set makes of one move. A missing label is "".
type Verdict struct {
	Ply   int               // from 1 at the game's first move
	Board *predicates.Board // before the move
	Move  predicates.Move
	SAN   string

	Grade  string // how much the move cost
	Badge  string // its story, after the whole-game pass
	Detail string // refines the badge
	Motifs []string
	Reason string
	// LiveBadge and LiveReason are as they were before the whole-game pass.
	LiveBadge, LiveReason string

	Accuracy *float64    // nil if the rules give the move none
	Eval     *WhiteScore // after the move; nil if unknown
	Depth    int         // of the searches that it rests on

	// Best starts with the first choice, and Reply with the best answer to the move
	// played. Accepted starts with the capture of what the move offers, if a rule
	// looked at that. Each has no moves if the evidence has none.
	Best, Reply, Accepted predicates.Line

	Gaps  []Gap
	Trace *Trace // if [Options.Trace] was set

	loss  *float64
	offer *predicates.Offer
}

// Offer is the main thing that the move leaves to be taken, or nil.
func (v *Verdict) Offer() *predicates.Offer {
	if v.offer != nil {
		return v.offer
	}
	if offers := predicates.Offers(v.Board, v.Move); len(offers) > 0 {
		return &offers[0]
	}
	return nil
}

// Label is the badge if there is one, and otherwise the grade.
func (v *Verdict) Label() string { return cmp.Or(v.Badge, v.Grade) }

// A Gap is a label that could not be judged, for want of a fact.
type Gap struct {
	Label string `json:"label"`
	Why   string `json:"why"`
}

// A Review is the verdicts on a whole game.
type Review struct {
	Verdicts     []Verdict
	White, Black Summary
}

// A Summary sums up one player's game.
type Summary struct {
	Accuracy *float64
	// ACPL is the mean of the rule file's loss formula, rounded.
	ACPL *int
	// Counts holds how often the player got each grade and each badge.
	Counts map[string]int
}
