package record

import (
	"cmp"

	"github.com/kibitz/kibitz/internal/record/scores"
)

// A Verdict is what a rule set makes of one move. A missing label is "". A pass has scores and lines,
// and no label or reason.
type Verdict struct {
	Grade  string   `json:"grade,omitempty"`  // how much the move cost
	Badge  string   `json:"badge,omitempty"`  // its story, after the whole-game pass
	Detail string   `json:"detail,omitempty"` // refines the badge
	Motifs []string `json:"motifs,omitempty"`
	// MotifNames are those as a person reads them.
	MotifNames []string `json:"motifNames,omitempty"`
	Causes     []Cause  `json:"causes,omitempty"` // of an error, the most telling first; two at most
	Reason     string   `json:"reason,omitempty"`
	// LiveBadge and LiveReason are as they were before the whole-game pass.
	LiveBadge  string `json:"liveBadge,omitempty"`
	LiveReason string `json:"liveReason,omitempty"`
	// IsError, Glyph and NAG follow from the labels.
	IsError bool   `json:"isError,omitempty"`
	Glyph   string `json:"glyph,omitempty"`
	NAG     int    `json:"nag,omitempty"`

	Accuracy *float64      `json:"accuracy,omitempty"`
	Before   *scores.White `json:"before,omitempty"` // the score before the move
	Eval     *scores.White `json:"eval,omitempty"`   // and after it
	// Points are those that White can then expect, from 0 to 1. Cost is by how many the mover's have
	// fallen since the move before.
	Points *float64 `json:"points,omitempty"`
	Cost   float64  `json:"cost,omitempty"`
	// Standing is how White then stands: from -2 for losing, by 0 for level, to 2 for winning.
	Standing int    `json:"standing,omitempty"`
	Phase    string `json:"phase,omitempty"` // before the move
	Depth    int    `json:"depth,omitempty"` // of the searches that it rests on

	// Best starts with the first choice, and Reply with the best answer to the move.
	Best  Line `json:"best,omitzero"`
	Reply Line `json:"reply,omitzero"`
	// Arrows and Marks are what the rules draw on the board after the move.
	Arrows []Arrow `json:"arrows,omitempty"`
	Marks  []Mark  `json:"marks,omitempty"`
	// A traced move has its Offer, and the rules that were Tried, by their place in the review's table.
	Offer *Offer  `json:"offer,omitempty"`
	Tried []int32 `json:"trace,omitempty"`
	Retry *Retry  `json:"retry,omitempty"` // for an error, on a page
}

// A Cause says why a move is an error.
type Cause struct {
	Label  string `json:"label"`
	Tactic string `json:"tactic,omitempty"`
	Name   string `json:"name"` // of the two, as a person reads them
	// Squares are those that it is about, and Line the moves that show it.
	Squares []string `json:"squares,omitempty"`
	Line    Line     `json:"line,omitzero"`
	// Kind is one of [CauseKinds], or "" if the rule names none.
	Kind  string `json:"kind,omitempty"`
	Proof *Proof `json:"proof,omitempty"`
}

// CauseKinds are what an error can lose.
var CauseKinds = []string{"mate", "material", "draw", "position"}

// A Proof is the experiment that bears a cause out.
type Proof struct {
	Test  string  `json:"test"`
	Share float64 `json:"share"` // of the move's loss that the cause accounts for, from 0 to 1
	Text  string  `json:"text"`  // what a player can check on the board
	// Lines are those that the experiment compares: first the one with the cause.
	Lines []Line `json:"lines,omitempty"`
}

// An Offer is the main thing that a move leaves to be taken.
type Offer struct {
	Piece    string `json:"piece"`
	Square   string `json:"square"`
	Net      int    `json:"net"`
	Exchange Line   `json:"exchange"`
	Accepted Line   `json:"accepted,omitzero"` // the best play if it is taken, where a rule looked at that
}

// A Retry is what a page needs to have an error tried again.
type Retry struct {
	Legal []Step `json:"legal"`
	// Tries answer some of them, for a page with no chess engine. RestAreBad is set if every move that
	// is neither among those nor the first choice is an error too.
	Tries      []Try `json:"tries,omitempty"`
	RestAreBad bool  `json:"restAreBad,omitempty"`
}

// A Try is a move that could have been played in place of an error. Its verdict holds a score, a reply
// and perhaps a grade.
type Try struct {
	UCI string `json:"uci"`
	// IsClose is set if a quick search cannot tell whether it is an error.
	IsClose bool    `json:"isClose,omitempty"`
	Verdict Verdict `json:"verdict"`
}

// Label is the badge if there is one, and otherwise the grade.
func (v *Verdict) Label() string { return cmp.Or(v.Badge, v.Grade) }

// Wear sets what follows from the labels of the verdict's grade and badge. The badge's mark stands
// beside the move if it has a NAG, and otherwise the grade's.
func (v *Verdict) Wear(grade, badge Label) {
	mark := grade
	if badge.NAG != 0 {
		mark = badge
	}
	v.IsError, v.Glyph, v.NAG = grade.Tone == ToneError || badge.Tone == ToneError, cmp.Or(mark.Glyph, badge.Glyph), mark.NAG
}

// Refutation is the best play after a move that is an error. Any other move has none.
func (v *Verdict) Refutation() Line {
	if !v.IsError {
		return Line{}
	}
	return v.Reply
}

// Winner is the side that has a won position after the move, as a tablebase shows it: "white",
// "black", or "" if neither has.
func (v *Verdict) Winner() string {
	switch {
	case v.Eval == nil || !v.Eval.Score().IsWon():
		return ""
	case *v.Eval > 0:
		return "white"
	default:
		return "black"
	}
}
