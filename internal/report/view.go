package report

import (
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/record"
)

// A gameView, with its reviews, is all that a page needs to show a game. The page only
// draws it: every verdict, legal move and sentence comes from here.
type gameView struct {
	Index    int        `json:"index"`
	White    playerView `json:"white"`
	Black    playerView `json:"black"`
	Occasion string     `json:"occasion"`
	Result   string     `json:"result"`
	Engine   string     `json:"engine"`
	Error    string     `json:"error,omitempty"`
	FEN      string     `json:"fen"`
	Moves    []moveView `json:"moves"`
}

type playerView struct {
	Name   string `json:"name"`
	Rating int    `json:"rating,omitempty"`
}

type moveView struct {
	record.Step
	Clock *float64 `json:"clock,omitempty"`
}

// A reviewView, with its verdicts, is one rule set's review.
type reviewView struct {
	Rules  string           `json:"rules"`
	Labels []engine.Label   `json:"labels"`
	White  record.Summary   `json:"white"`
	Black  record.Summary   `json:"black"`
	Notes  []string         `json:"notes"`
	Traces *core.TraceTable `json:"traces"`
}

// A VerdictView is the verdict on one move.
type VerdictView struct {
	Grade      string   `json:"grade,omitempty"`
	Badge      string   `json:"badge,omitempty"`
	LiveBadge  string   `json:"liveBadge,omitempty"`
	Motifs     []string `json:"motifs,omitempty"` // by their display names
	Causes     []string `json:"causes,omitempty"` // likewise
	Reason     string   `json:"reason,omitempty"`
	LiveReason string   `json:"liveReason,omitempty"`
	Eval       string   `json:"eval,omitempty"`
	Share      *float64 `json:"share,omitempty"` // White's part of the evaluation bar
	// Better and Legal are given for an error, so that it can be retried.
	Better *record.Step   `json:"better,omitempty"`
	Legal  []record.Step  `json:"legal,omitempty"`
	Lines  []LineView     `json:"lines,omitempty"`
	Arrows []engine.Arrow `json:"arrows,omitempty"`
	Marks  []engine.Mark  `json:"marks,omitempty"`
	Trace  []int32        `json:"trace,omitempty"` // in the review's TraceTable
}

// A LineView is a line that can be played through.
type LineView struct {
	Title string `json:"title"`
	record.Line
}

// WriteView writes a game's view as one JSON object that is safe inside a script element.
// It does so verdict by verdict, since those of a long game are large.
func WriteView(w io.Writer, g *record.Game) error {
	view := gameView{
		Index: g.Index, White: playerView{g.Player("White"), g.WhiteRating}, Black: playerView{g.Player("Black"), g.BlackRating},
		Occasion: occasion(g), Result: g.Result, Engine: evidenceSource(g, nil), Error: g.Error,
		Moves: core.Each(g.Moves, func(m record.Move) moveView { return moveView{m.Step, m.Clock} }),
	}
	if len(g.Moves) > 0 {
		view.FEN = g.Moves[0].FEN
	}
	return writeWithList(w, view, "reviews", len(g.Reviews), func(n int) error {
		review := &g.Reviews[n]
		var gaps Gaps
		gaps.add(review)
		head := reviewView{review.Rules, review.Labels, review.White, review.Black, gaps.Notes(), review.Traces}
		return writeWithList(w, head, "verdicts", len(g.Moves), func(i int) error {
			data, err := json.Marshal(VerdictViewOf(g.At(n, i)))
			if err == nil {
				_, err = w.Write(data)
			}
			return err
		})
	})
}

// writeWithList writes an object with one more key, whose items a function writes.
func writeWithList[T any](w io.Writer, object T, key string, length int, writeItem func(int) error) error {
	data, err := json.Marshal(object) // which escapes < and >
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s,%q:[", data[:len(data)-1], key)
	for i := 0; err == nil && i < length; i++ {
		if err = writeItem(i); err == nil && i < length-1 {
			_, err = io.WriteString(w, ",")
		}
	}
	if err == nil {
		_, err = io.WriteString(w, "]}")
	}
	return err
}

// VerdictViewOf returns the view of one verdict.
func VerdictViewOf(j record.Judged) VerdictView {
	v := j.Verdict
	view := VerdictView{
		Grade: v.Grade, Badge: v.Badge, LiveBadge: v.LiveBadge, Motifs: j.Review.MotifNames(v), Causes: j.Review.CauseNames(v),
		Reason: v.Reason, Arrows: v.Arrows, Marks: v.Marks, Trace: v.Trace,
	}
	if v.LiveBadge != v.Badge {
		view.LiveReason = v.LiveReason
	}
	if v.Eval != nil {
		view.Eval, view.Share = v.Eval.String(), new(math.Round(whiteShare(*v.Eval)*1000)/1000)
	}
	if j.Review.HasBetter(j.Move, v) {
		view.Better, view.Legal = new(v.Best.Opener()), j.Move.Legal()
	}
	for _, line := range backing(j) {
		view.Lines = append(view.Lines, LineView{line.title, line.Line})
	}
	return view
}
