// Package asjson writes a record as the JSON report, whose keys scripts rely on.
package asjson

import (
	"cmp"
	"encoding/json"
	"io"
	"math"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Game is a line of the report: a game by one rule set.
type Game struct {
	Format int               `json:"format"`
	Game   int               `json:"game"`
	Tags   map[string]string `json:"tags"`
	Rules  struct {
		Name string `json:"name"`
		Hash string `json:"hash"`
	} `json:"rules"`
	Engine struct {
		Name  *string `json:"name"`
		Nodes int64   `json:"nodes"`
	} `json:"engine"`
	Opening  *record.Opening `json:"opening"`
	White    record.Summary  `json:"white"`
	Black    record.Summary  `json:"black"`
	Unjudged []record.Gap    `json:"unjudged,omitempty"`
	Moves    []Move          `json:"moves"`
}

// A Move is a move with its verdict. What it lacks is null, or an empty list.
type Move struct {
	Ply        int            `json:"ply"`
	SAN        string         `json:"san"`
	UCI        string         `json:"uci"`
	FEN        string         `json:"fen"`
	Grade      *string        `json:"grade"`
	Badge      *string        `json:"badge"`
	Detail     *string        `json:"detail"`
	LiveBadge  *string        `json:"liveBadge"`
	Motifs     []string       `json:"motifs"`
	Reason     string         `json:"reason"`
	Accuracy   *float64       `json:"accuracy"`
	Eval       *scores.Score  `json:"eval"`
	Best       *string        `json:"best"`
	Causes     []Cause        `json:"causes"`
	BestLine   []string       `json:"bestLine"`
	Refutation []string       `json:"refutation"`
	Arrows     []record.Arrow `json:"arrows"`
	Marks      []record.Mark  `json:"marks"`
	Clock      *float64       `json:"clock"`
	Spent      *float64       `json:"spent"`
}

// A Cause is one of a move's.
type Cause struct {
	Label   string   `json:"label"`
	Tactic  *string  `json:"tactic"`
	Squares []string `json:"squares"`
	Line    []string `json:"line"`
	Kind    *string  `json:"kind"`
	Proof   *Proof   `json:"proof"`
}

// A Proof is a cause's.
type Proof struct {
	Test  string     `json:"test"`
	Share float64    `json:"share"`
	Text  string     `json:"text"`
	Lines [][]string `json:"lines"`
}

// Write writes a line for each of a game's reviews.
func Write(w io.Writer, g *record.Game) error {
	for i := range g.Reviews {
		if err := Line(w, GameOf(g, &g.Reviews[i])); err != nil {
			return err
		}
	}
	return nil
}

// Line writes any value as one line of JSON.
func Line[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// GameOf returns the line for one of a game's reviews.
func GameOf(g *record.Game, review *record.Review) *Game {
	line := &Game{Format: record.Format, Game: g.Index, Tags: g.Tags, White: review.White, Black: review.Black, Unjudged: review.Gaps}
	line.Rules.Name, line.Rules.Hash = review.Rules, review.Hash
	line.Engine.Name, line.Engine.Nodes = orNull(&g.Engine), g.Nodes
	// These are fine enough that rounding them again gives the right whole number.
	line.White.Accuracy, line.Black.Accuracy = rounded(review.White.Accuracy, 1e4), rounded(review.Black.Accuracy, 1e4)
	if g.Opening.Name != "" {
		line.Opening = &g.Opening
	}
	line.Moves = make([]Move, len(g.Moves))
	for i := range line.Moves {
		line.Moves[i] = MoveOf(&g.Moves[i], &review.Verdicts[i])
	}
	return line
}

// MoveOf returns the object for one move.
func MoveOf(m *record.Move, v *record.Verdict) Move {
	move := Move{
		Ply: m.Ply, SAN: m.SAN, UCI: m.UCI, FEN: m.FEN,
		Grade: orNull(&v.Grade), Badge: orNull(&v.Badge), Detail: orNull(&v.Detail), LiveBadge: orNull(&v.LiveBadge),
		Motifs: orEmpty(v.Motifs), Reason: v.Reason, Accuracy: rounded(v.Accuracy, 100), Eval: (*scores.Score)(v.Eval),
		Causes: lists.Map(v.Causes, causeOf), BestLine: v.Best.SAN(), Refutation: v.Refutation().SAN(),
		Arrows: orEmpty(v.Arrows), Marks: orEmpty(v.Marks), Clock: m.Clock, Spent: m.Spent,
	}
	if len(move.BestLine) > 0 {
		move.Best = &move.BestLine[0]
	}
	return move
}

func causeOf(c record.Cause) Cause {
	cause := Cause{Label: c.Label, Tactic: orNull(&c.Tactic), Squares: orEmpty(c.Squares), Line: c.Line.SAN(), Kind: orNull(&c.Kind)}
	if p := c.Proof; p != nil {
		cause.Proof = &Proof{p.Test, p.Share, p.Text, lists.Map(p.Lines, record.Line.SAN)}
	}
	return cause
}

// An Explanation says how a traced verdict was reached.
type Explanation struct {
	Format int                 `json:"format"`
	Rules  string              `json:"rules"`
	Depth  int                 `json:"depth"`
	Move   Move                `json:"move"`
	Lines  map[string][]string `json:"lines"`
	Trace  []*traces.Rule      `json:"trace"`
}

// ExplanationOf returns the explanation of a traced verdict.
func ExplanationOf(j record.Judged) Explanation {
	lines := map[string][]string{}
	for _, line := range j.Backing() {
		lines[line.Key] = line.SAN()
	}
	trace := cmp.Or(j.Trace, j.Review.Trace(j.Verdict))
	return Explanation{record.Format, j.Review.Rules, j.Verdict.Depth, MoveOf(j.Move, j.Verdict), lines, trace.Rules}
}

func orNull(label *string) *string {
	if *label == "" {
		return nil
	}
	return label
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func rounded(x *float64, scale float64) *float64 {
	if x == nil {
		return nil
	}
	return new(math.Round(*x*scale) / scale)
}
