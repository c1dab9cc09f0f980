package engine

import (
	"cmp"

	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/movejson"
	"github.com/kibitz/kibitz/predicates"
)

// A Verdict is what a rule set makes of one move. A missing label is "". A
// [predicates.Pass] has a score and lines, and no label or reason.
type Verdict struct {
	Ply   int               // from 1 at the game's first move
	Board *predicates.Board // before the move
	Move  predicates.Move
	SAN   string
	Phase predicates.Phase // before the move, by the rule set's limits

	Grade  string // how much the move cost
	Badge  string // its story, after the whole-game pass
	Detail string // refines the badge
	Motifs []string
	Causes []Cause // of an error, the most telling first; two at most
	Reason string
	// Arrows and Marks are what the rules draw on the board after the move.
	Arrows []Arrow
	Marks  []Mark
	// LiveBadge and LiveReason are as they were before the whole-game pass.
	LiveBadge, LiveReason string

	Accuracy *float64    // nil if the rules give the move none
	Before   *WhiteScore // before the move; nil if unknown
	Eval     *WhiteScore // after it
	Depth    int         // of the searches that it rests on

	// Best starts with the first choice, and Reply with the best answer to the move
	// played. Accepted starts with the capture of what the move offers, if a rule
	// looked at that. Each has no moves if the evidence has none.
	Best, Reply, Accepted predicates.Line

	Gaps  []Gap
	Trace *Trace // if [Options.Trace] was set

	isError bool
	loss    *float64
	offer   *predicates.Offer
	table   *core.TraceTable // with packed, if [Options.Explainable] was set
	packed  []int32
}

// Offer is the main thing that the move leaves to be taken, or nil.
func (v *Verdict) Offer() *predicates.Offer {
	if v.offer != nil || v.Move == predicates.Pass {
		return v.offer
	}
	if offers := predicates.Offers(v.Board, v.Move); len(offers) > 0 {
		return &offers[0]
	}
	return nil
}

// Loss is what the rule file's loss formula makes of the move, or nil.
func (v *Verdict) Loss() *float64 { return v.loss }

// Label is the badge if there is one, and otherwise the grade.
func (v *Verdict) Label() string { return cmp.Or(v.Badge, v.Grade) }

// MarshalJSON writes the verdict as a move of the JSON report. A missing label is null.
func (v Verdict) MarshalJSON() ([]byte, error) {
	move := movejson.Move{
		Ply: v.Ply, SAN: v.SAN, Grade: v.Grade, Badge: v.Badge, Detail: v.Detail, LiveBadge: v.LiveBadge,
		Motifs: v.Motifs, Reason: v.Reason, Accuracy: v.Accuracy, BestLine: v.Best.Abridged().SAN(),
		Causes: core.Each(v.Causes, Cause.written), Arrows: v.Arrows, Marks: v.Marks,
	}
	if v.isError {
		move.Refutation = v.Reply.Abridged().SAN()
	}
	if v.Board != nil {
		move.UCI, move.FEN = v.Move.String(), v.Board.FEN()
	}
	if v.Eval != nil {
		move.Eval = v.Eval
	}
	return move.Append(nil), nil
}

// AppendJSON adds to dst what [Verdict.MarshalJSON] writes.
//
// Deprecated: Use [encoding/json.Marshal].
func (v *Verdict) AppendJSON(dst []byte) []byte {
	data, _ := v.MarshalJSON() // it cannot fail
	return append(dst, data...)
}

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
