package report

import (
	"math"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// A GameView is all that a page needs to show a game. The page only draws it:
// every verdict, legal move and sentence comes from here.
type GameView struct {
	Index    int           `json:"index"`
	White    PlayerView    `json:"white"`
	Black    PlayerView    `json:"black"`
	Occasion string        `json:"occasion"`
	Result   string        `json:"result"`
	Engine   string        `json:"engine"`
	Error    string        `json:"error,omitempty"`
	FEN      string        `json:"fen"`
	Moves    []Step        `json:"moves"`
	Reviews  []*ReviewView `json:"reviews"`
}

// A PlayerView is a player.
type PlayerView struct {
	Name   string `json:"name"`
	Rating int    `json:"rating,omitempty"`
}

// A Step is a move to play on a page's board.
type Step struct {
	Number string   `json:"n,omitempty"`
	SAN    string   `json:"san"`
	UCI    string   `json:"uci"`
	Clock  *float64 `json:"clock,omitempty"`
}

// A ReviewView is one rule set's review.
type ReviewView struct {
	Rules    string         `json:"rules"`
	Labels   []engine.Label `json:"labels"`
	White    SummaryView    `json:"white"`
	Black    SummaryView    `json:"black"`
	Notes    []string       `json:"notes"`
	Verdicts []VerdictView  `json:"verdicts"`
	Traces   *TraceTable    `json:"traces"`
}

// A SummaryView is one player's summary.
type SummaryView struct {
	Accuracy *float64 `json:"accuracy"`
	ACPL     *int     `json:"acpl"`
}

// A VerdictView is the verdict on one move.
type VerdictView struct {
	Grade      string   `json:"grade,omitempty"`
	Badge      string   `json:"badge,omitempty"`
	LiveBadge  string   `json:"liveBadge,omitempty"`
	Motifs     []string `json:"motifs,omitempty"`
	Reason     string   `json:"reason,omitempty"`
	LiveReason string   `json:"liveReason,omitempty"`
	Eval       string   `json:"eval,omitempty"`
	Share      *float64 `json:"share,omitempty"` // White's part of the evaluation bar
	// Better and Legal are given for an error, so that it can be retried.
	Better *Step      `json:"better,omitempty"`
	Legal  []Step     `json:"legal,omitempty"`
	Lines  []LineView `json:"lines,omitempty"`
	Trace  []int      `json:"trace,omitempty"` // in the review's TraceTable
}

// A LineView is a line that can be played through.
type LineView struct {
	Title string `json:"title"`
	FEN   string `json:"fen"`
	Moves []Step `json:"moves"`
}

// ViewOf returns the view of a game.
func ViewOf(g *kibitz.Game) *GameView {
	view := &GameView{
		Index: g.Index, White: PlayerView{player(g, "White"), g.WhiteRating}, Black: PlayerView{player(g, "Black"), g.BlackRating},
		Occasion: occasion(g), Result: g.Result, Engine: evidenceSource(g),
	}
	if g.Err != nil {
		view.Error = g.Err.Error()
		return view
	}
	view.FEN, view.Moves = g.Start.FEN(), StepsOf(g.Line)
	for ply, left := range g.Clocks {
		view.Moves[ply].Clock = new(left.Seconds())
	}
	for _, review := range g.Reviews {
		var gaps Gaps
		gaps.add(review)
		r := &ReviewView{
			Rules: review.Rules.Name(), Labels: review.Rules.Labels(), Notes: gaps.Notes(), Traces: newTraceTable(),
			White: SummaryView{review.White.Accuracy, review.White.ACPL}, Black: SummaryView{review.Black.Accuracy, review.Black.ACPL},
		}
		for i := range review.Verdicts {
			v := &review.Verdicts[i]
			if r.Verdicts = append(r.Verdicts, VerdictViewOf(review.Rules, v)); v.Trace != nil {
				r.Verdicts[i].Trace = r.Traces.add(v.Trace)
			}
		}
		view.Reviews = append(view.Reviews, r)
	}
	return view
}

// VerdictViewOf returns the view of one verdict, without its trace.
func VerdictViewOf(rules *engine.Rules, v *engine.Verdict) VerdictView {
	review := kibitz.Review{Rules: rules}
	view := VerdictView{Grade: v.Grade, Badge: v.Badge, LiveBadge: v.LiveBadge, Motifs: v.Motifs, Reason: v.Reason}
	if v.LiveBadge != v.Badge {
		view.LiveReason = v.LiveReason
	}
	if v.Eval != nil {
		view.Eval, view.Share = v.Eval.String(), new(math.Round(whiteShare(*v.Eval)*1000)/1000)
	}
	if review.HasBetter(v) {
		view.Better, view.Legal = &StepsOf(v.Best.First(1))[0], LegalSteps(v.Board)
	}
	for _, line := range backing(review, v) {
		view.Lines = append(view.Lines, LineView{line.title, line.Start.FEN(), StepsOf(line.Line)})
	}
	return view
}

// StepsOf lists a line's moves.
func StepsOf(line predicates.Line) []Step {
	steps := []Step{}
	for board, m := range line.Plies() {
		steps = append(steps, Step{Number: board.MoveLabel(), SAN: board.SAN(m), UCI: m.String()})
	}
	return steps
}

// LegalSteps lists the moves that can be played on a board.
func LegalSteps(b *predicates.Board) []Step {
	steps := []Step{}
	for _, m := range b.LegalMoves() {
		steps = append(steps, Step{SAN: b.SAN(m), UCI: m.String()})
	}
	return steps
}
