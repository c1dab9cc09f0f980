// Package record is the one model of a finished review: plain data, with no boards, rules or evidence.
// The rules engine fills it in, every output is a function of it, and the pages' types are generated
// from it. Its JSON is stored by users, so a key keeps its meaning for good.
package record

import (
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// Format is the version of a record's own JSON, and of the JSON report.
const Format = 1

// A Game is a game with its reviews. One that was not reviewed has an Error, and no moves.
type Game struct {
	Format      int               `json:"format"`
	Index       int               `json:"index"` // from 1, across all inputs
	Tags        map[string]string `json:"tags"`
	Result      string            `json:"result"`
	Opening     Opening           `json:"opening"`
	Speed       string            `json:"speed,omitempty"` // such as "blitz"
	IsChess960  bool              `json:"isChess960,omitempty"`
	WhiteRating int               `json:"whiteRating,omitempty"`
	BlackRating int               `json:"blackRating,omitempty"`
	Engine      string            `json:"engine"` // "" for a review from the game's own scores
	Nodes       int64             `json:"nodes,omitempty"`
	Error       string            `json:"error,omitempty"`
	Moves       []Move            `json:"moves"`
	End         string            `json:"end"` // the FEN after the last move
	Reviews     []Review          `json:"reviews"`
	// Reader is the side that a page tells the game to, or "" for neither. It is nil if nobody has said.
	Reader *string `json:"reader,omitempty"`
}

// An Opening is the last position of a game that has a name.
type Opening struct {
	ECO  string `json:"eco"`
	Name string `json:"name"`
}

// A Move is a move of the game.
type Move struct {
	Step
	Ply   int      `json:"ply"`             // from 1 at the game's first move
	FEN   string   `json:"fen"`             // before the move
	Clock *float64 `json:"clock,omitempty"` // the seconds left after it
	Spent *float64 `json:"spent,omitempty"` // the seconds that it took
	Marks []int    `json:"marks,omitempty"` // the NAGs that the input gave it
}

// Line is the game's moves from its start.
func (g *Game) Line() Line {
	if len(g.Moves) == 0 {
		return Line{FEN: g.End}
	}
	return Line{g.Moves[0].FEN, lists.Map(g.Moves, func(m Move) Step { return m.Step })}
}

// Known returns a tag's value without PGN's marks for what is unknown. It is cut to a
// length that can be repeated for every move.
func (g *Game) Known(tag string) string { return strings.TrimSpace(strings.Trim(g.Short(tag), "?.-")) }

// Short is a tag's value, cut likewise.
func (g *Game) Short(tag string) string {
	const longest = 255 // as the PGN standard has it
	return text.Clip(g.Tags[tag], longest)
}

// Player is the name of "White" or "Black" or, if the game gives none, the word for that side.
func (g *Game) Player(side string, words speech.Words) string {
	if name := g.Known(side); name != "" {
		return name
	}
	return words.Side(side)
}

// Title names both players.
func (g *Game) Title(words speech.Words) string {
	return g.Player("White", words) + " – " + g.Player("Black", words)
}

// Occasion is where and when a game was played, and how it opened.
func (g *Game) Occasion() string {
	parts := []string{g.Known("Event"), g.Known("Date"), strings.TrimSpace(g.Opening.ECO + " " + g.Opening.Name)}
	if g.IsChess960 {
		parts = append(parts, "Chess960")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
