package report

import (
	"io"
	"math"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/story"
)

// A gameView, with its reviews, is all that a page needs to show a game. The page only
// draws it: every verdict, legal move and sentence comes from here.
type gameView struct {
	Heading
	Index  int    `json:"index"`
	Engine string `json:"engine"`
	// IsSearched is false for a review from the game's own scores, which knows no better moves.
	IsSearched bool       `json:"isSearched"`
	FEN        string     `json:"fen"`
	Moves      []moveView `json:"moves"`
}

// A Heading is what a list says of a game, before it is reviewed or after.
type Heading struct {
	White    playerView `json:"white"`
	Black    playerView `json:"black"`
	Occasion string     `json:"occasion"`
	Result   string     `json:"result"`
	Error    string     `json:"error,omitempty"`
}

// HeadingOf returns a game's heading.
func HeadingOf(g *record.Game) Heading {
	return Heading{playerView{g.Player("White"), g.WhiteRating}, playerView{g.Player("Black"), g.BlackRating}, occasion(g), g.Result, g.Error}
}

type playerView struct {
	Name   string `json:"name"`
	Rating int    `json:"rating,omitempty"`
}

type moveView struct {
	record.Step
	Clock *float64 `json:"clock,omitempty"`
	FEN   string   `json:"fen"` // after the move
}

func moveViews(moves []record.Move) ([]moveView, error) {
	views := core.Each(moves, func(m record.Move) moveView { return moveView{Step: m.Step, Clock: m.Clock} })
	if len(moves) == 0 {
		return views, nil
	}
	for i, next := range moves[1:] {
		views[i].FEN = next.FEN
	}
	last := moves[len(moves)-1]
	played, err := record.Line{FEN: last.FEN, Moves: []record.Step{last.Step}}.Played()
	if err == nil {
		views[len(views)-1].FEN = played.End().FEN()
	}
	return views, err
}

// A reviewView, with its traces and verdicts, is one rule set's review.
type reviewView struct {
	Rules  string         `json:"rules"`
	Labels []engine.Label `json:"labels"`
	White  record.Summary `json:"white"`
	Black  record.Summary `json:"black"`
	Notes  []string       `json:"notes"`
	// Stories tell the game to "White", to "Black", and under "" to an onlooker.
	Stories map[string]story.Story `json:"stories"`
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
	Glyph      string   `json:"glyph,omitempty"`
	IsError    bool     `json:"isError,omitempty"`
	scoreView
	// Better and Legal are given for an error, so that it can be retried, and Tries where the
	// page must do so without a server.
	Better     *record.Step   `json:"better,omitempty"`
	Legal      []record.Step  `json:"legal,omitempty"`
	Tries      []tryView      `json:"tries,omitempty"`
	RestAreBad bool           `json:"restAreBad,omitempty"`
	Lines      []LineView     `json:"lines,omitempty"`
	Arrows     []engine.Arrow `json:"arrows,omitempty"`
	Marks      []engine.Mark  `json:"marks,omitempty"`
	Trace      []int32        `json:"trace,omitempty"` // in the review's TraceTable
}

// A scoreView is what an evaluation bar shows.
type scoreView struct {
	Eval  string   `json:"eval,omitempty"`
	Share *float64 `json:"share,omitempty"` // White's part of the bar
}

func scoreViewOf(score *record.Eval) scoreView {
	if score == nil {
		return scoreView{}
	}
	return scoreView{score.String(), new(math.Round(whiteShare(*score)*1000) / 1000)}
}

type tryView struct {
	UCI     string `json:"uci"`
	IsClose bool   `json:"isClose,omitempty"`
	VerdictView
}

// A LineView is a line that can be played through.
type LineView struct {
	Key   string `json:"key"`
	Title string `json:"title"`
	record.Line
	// IsInstead is set if it takes the place of the move, and does not follow it.
	IsInstead bool `json:"isInstead,omitempty"`
	// IsBestPlay is set if it keeps the score of the position that it starts from.
	IsBestPlay bool `json:"isBestPlay,omitempty"`
}

// WriteView writes a game's view as one JSON object that is safe inside a script element.
// It does so verdict by verdict, since those of a long game are large.
func WriteView(w io.Writer, g *record.Game) error {
	moves, err := moveViews(g.Moves)
	if err != nil {
		return err
	}
	view := gameView{Heading: HeadingOf(g), Index: g.Index, Engine: evidenceSource(g, nil), IsSearched: g.Engine != "", Moves: moves}
	if len(g.Moves) > 0 {
		view.FEN = g.Moves[0].FEN
	}
	return core.WriteObject(w, view, core.Member{Key: "reviews", Write: func(w io.Writer) error {
		return core.WriteList(w, len(g.Reviews), func(n int) error { return writeReviewView(w, g, n) })
	}})
}

func writeReviewView(w io.Writer, g *record.Game, n int) error {
	review := &g.Reviews[n]
	var gaps Gaps
	gaps.add(review)
	view := reviewView{review.Rules, review.Labels, review.White, review.Black, gaps.Notes(), map[string]story.Story{}}
	for _, reader := range []string{"White", "Black", ""} {
		view.Stories[reader] = story.Of(g, n, reader)
	}
	verdicts := func(w io.Writer) error {
		return core.WriteList(w, len(g.Moves), func(i int) error { return core.WriteJSON(w, VerdictViewOf(g.At(n, i))) })
	}
	return core.WriteObject(w, view, core.Member{Key: "traces", Write: review.Traces.WriteJSON}, core.Member{Key: "verdicts", Write: verdicts})
}

// VerdictViewOf returns the view of one verdict.
func VerdictViewOf(j record.Judged) VerdictView {
	v := j.Verdict
	view := VerdictView{
		Grade: v.Grade, Badge: v.Badge, LiveBadge: v.LiveBadge, Motifs: j.Review.MotifNames(v), Causes: j.Review.CauseNames(v),
		Reason: v.Reason, Arrows: v.Arrows, Marks: v.Marks, Trace: v.Trace,
		Glyph: j.Review.Glyph(v), IsError: j.Review.IsError(v), scoreView: scoreViewOf(v.Eval),
	}
	if v.LiveBadge != v.Badge {
		view.LiveReason = v.LiveReason
	}
	if j.Review.HasBetter(j.Move, v) {
		view.Better, view.Legal, view.RestAreBad = new(v.Best.Opener()), j.Move.Legal(), v.RestAreBad
	}
	for _, line := range backing(j) {
		isInstead := line.FEN == j.Move.FEN
		isBestPlay := isInstead || line.key != "exchange" && line.Opener() == v.Reply.Opener()
		view.Lines = append(view.Lines, LineView{line.key, line.title, line.Line, isInstead, isBestPlay})
	}
	for _, try := range v.Tries {
		tried := VerdictViewOf(record.Judged{Move: &record.Move{Step: try.Step, FEN: j.Move.FEN}, Review: j.Review, Verdict: &try.Verdict})
		tried.IsError = !try.IsGood
		view.Tries = append(view.Tries, tryView{try.UCI, try.IsClose, tried})
	}
	return view
}
