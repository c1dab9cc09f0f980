// Package record holds a finished review as plain data. Every output is made from it, and
// it survives a trip through JSON: it has no boards, no rules and no evidence.
package record

import (
	"cmp"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// Format is the version of a record's own JSON, and of the JSON report.
const Format = 1

// A Game is a game with its reviews. One that was not reviewed has an Error, and no moves.
type Game struct {
	Format      int                    `json:"format"`
	Index       int                    `json:"index"` // from 1, across all inputs
	Tags        map[string]string      `json:"tags"`
	Result      string                 `json:"result"`
	Opening     predicates.OpeningName `json:"opening"`
	WhiteRating int                    `json:"whiteRating"`
	BlackRating int                    `json:"blackRating"`
	Engine      string                 `json:"engine"` // "" for a review from the game's own scores
	Nodes       int64                  `json:"nodes"`
	Error       string                 `json:"error"`
	Moves       []Move                 `json:"moves"`
	Reviews     []Review               `json:"reviews"`

	source *pgn.Game // with all that its PGN said
}

// New starts the record of a game that was read or built as PGN.
func New(source *pgn.Game) *Game { return &Game{Format: Format, source: source} }

// A Step is a move as it is written.
type Step struct {
	Number string `json:"n,omitempty"` // such as "17..."
	SAN    string `json:"san"`
	UCI    string `json:"uci"`
}

// Numbered writes the move with its number, such as "17...Be6".
func (s Step) Numbered() string { return s.Number + s.SAN }

// IsPass reports whether the turn was handed over in place of a move.
func (s Step) IsPass() bool { return s.UCI == predicates.Pass.String() }

// Side names the mover as PGN tags do: "White" or "Black".
func (s Step) Side() string {
	if strings.HasSuffix(s.Number, "...") {
		return "Black"
	}
	return "White"
}

// A Move is a move of the game.
type Move struct {
	Step
	Ply   int      `json:"ply"`   // from 1 at the game's first move
	FEN   string   `json:"fen"`   // before the move
	Clock *float64 `json:"clock"` // the seconds left after it
	Spent *float64 `json:"spent"` // the seconds that it took
	Marks []int    `json:"marks"` // the NAGs that the input gave it
}

// A Line is a run of moves from a position.
type Line struct {
	FEN   string `json:"fen"`
	Moves []Step `json:"moves"`
}

// First returns the line cut to at most n plies.
func (l Line) First(n int) Line { return Line{l.FEN, l.Moves[:min(n, len(l.Moves))]} }

// SAN lists the moves.
func (l Line) SAN() []string { return core.Each(l.Moves, func(s Step) string { return s.SAN }) }

// Opener is the first move, or the zero Step if there is none.
func (l Line) Opener() Step {
	if len(l.Moves) == 0 {
		return Step{}
	}
	return l.Moves[0]
}

// Numbered writes the moves as a book does: "17...Be6 18.Bxb6 Bxc4+".
func (l Line) Numbered() string {
	moves := l.SAN()
	for i, step := range l.Moves {
		if i == 0 || step.Side() == "White" {
			moves[i] = step.Numbered()
		}
	}
	return strings.Join(moves, " ")
}

// A Review is what one rule set makes of a game.
type Review struct {
	Rules string `json:"rules"`
	Hash  string `json:"hash"`
	// Labels are the badges and grades that the rules can give, and Motifs and Causes theirs.
	Labels   []engine.Label   `json:"labels"`
	Motifs   []engine.Label   `json:"motifs"`
	Causes   []engine.Label   `json:"causes"`
	Words    engine.Words     `json:"words"`
	White    Summary          `json:"white"`
	Black    Summary          `json:"black"`
	Gaps     []engine.Gap     `json:"gaps"`
	Verdicts []Verdict        `json:"verdicts"` // one for each move
	Traces   *core.TraceTable `json:"traces"`   // nil if the moves were not traced

	couldSay func(sentence string) bool // see author, and stored
}

// A Summary sums up one player's game.
type Summary struct {
	Accuracy *float64       `json:"accuracy"`
	ACPL     *int           `json:"acpl"`
	Counts   map[string]int `json:"counts"`
}

// A Verdict is what a rule set makes of one move. A missing label is "".
type Verdict struct {
	Grade      string   `json:"grade"`
	Badge      string   `json:"badge"`
	Detail     string   `json:"detail"`
	LiveBadge  string   `json:"liveBadge"`
	Motifs     []string `json:"motifs"`
	Causes     []Cause  `json:"causes"`
	Reason     string   `json:"reason"`
	LiveReason string   `json:"liveReason"`
	Accuracy   *float64 `json:"accuracy"`
	Eval       *Eval    `json:"eval"` // after the move
	Phase      string   `json:"phase"`
	Depth      int      `json:"depth"`
	// Best starts with the first choice, and Reply with the best answer to the move.
	Best   Line           `json:"best"`
	Reply  Line           `json:"reply"`
	Arrows []engine.Arrow `json:"arrows"`
	Marks  []engine.Mark  `json:"marks"`
	Offer  *Offer         `json:"offer"` // only for a traced move
	Trace  []int32        `json:"trace"` // in the review's table
	// Tries are other legal moves, where an error has been prepared for a retry. RestAreBad is set if
	// every move that is neither among them nor the first choice is an error too.
	Tries      []Try `json:"tries,omitempty"`
	RestAreBad bool  `json:"restAreBad,omitempty"`
}

// A Try is a move that could have been played in place of an error. Its verdict holds a score, a
// reply and perhaps a grade.
type Try struct {
	Step
	IsGood bool `json:"isGood"`
	// IsClose is set if a quick search cannot tell whether it is good.
	IsClose bool    `json:"isClose,omitempty"`
	Verdict Verdict `json:"verdict"`
}

// A Cause says why a move is an error.
type Cause struct {
	Label   string   `json:"label"`
	Tactic  string   `json:"tactic"` // "" for one that is no tactic
	Squares []string `json:"squares"`
	Line    Line     `json:"line"`
}

// An Offer is the main thing that a move leaves to be taken.
type Offer struct {
	Piece    string `json:"piece"`
	Square   string `json:"square"`
	Net      int    `json:"net"`
	Exchange Line   `json:"exchange"`
	Accepted Line   `json:"accepted"` // the best play if it is taken, where a rule looked at that
}

// An Eval is an [engine.Score] for White. As JSON it is that number, which unlike
// {"mate": 0} tells who has been mated.
type Eval int

// Score returns it for White.
func (e Eval) Score() engine.Score { return engine.Score(e) }

// String writes it as an analysis board would: "+1.25", "#3" or "#-3".
func (e Eval) String() string { return e.Score().ForWhite(chess.White).String() }

// IsChess960 reports whether it is a game of Chess960.
func (g *Game) IsChess960() bool {
	return g.source != nil && g.source.Start != nil && g.source.Start.IsChess960()
}

// Speed is one of [header.Speeds], or "" for a game with no time control.
func (g *Game) Speed() string {
	if g.source == nil || g.source.Err != nil {
		return ""
	}
	return g.source.Control().Speed()
}

// Player is the name of "White" or "Black", or that word if the game gives none.
func (g *Game) Player(side string) string { return cmp.Or(g.Known(side), side) }

// Known returns a tag's value without PGN's marks for what is unknown. It is cut to a
// length that can be repeated for every move.
func (g *Game) Known(tag string) string { return strings.TrimSpace(strings.Trim(g.Short(tag), "?.-")) }

// Short is a tag's value, cut likewise.
func (g *Game) Short(tag string) string {
	const longest = 255 // as the PGN standard has it
	return text.Clip(g.Tags[tag], longest)
}
