// Package puzzle turns a player's errors into puzzles, and says which to practise next. Which
// errors make one, and where it ends, is for the puzzles pack of the rules to say.
package puzzle

import (
	"crypto/sha256"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// A Puzzle is a position with one clearly best move at every step, unless it is [Repeated].
type Puzzle struct {
	Format int    `json:"format"`
	ID     string `json:"id"` // the same for the same moves from the same position
	// FEN is the position before the first of the Moves, which is the opponent's, as on Lichess.
	// Solution holds the rest of them in SAN.
	FEN      string   `json:"fen"`
	Moves    []string `json:"moves"`
	Solution []string `json:"solution"`
	Rating   int      `json:"rating"` // on the scale of Lichess's puzzles
	Tactics  []string `json:"tactics"`
	Themes   []string `json:"themes"` // by Lichess's names
	Kind     Kind     `json:"kind"`

	// The error that it comes from.
	Game    int      `json:"game"`
	Ply     int      `json:"ply"`
	Title   string   `json:"title"` // the players
	Date    string   `json:"date"`
	Link    string   `json:"link,omitempty"` // to the game on its site
	Opening string   `json:"opening,omitempty"`
	Played  string   `json:"played"`
	Reason  string   `json:"reason"`
	Causes  []string `json:"causes"`
	Cost    float64  `json:"cost"` // in expected points

	// Removed is set for one that the user wants no more.
	Removed bool `json:"removed,omitempty"`
}

// A Kind says how a puzzle comes from an error.
type Kind string

// The kinds.
const (
	// Better asks for the move that the player should have made.
	Better Kind = "better"
	// Punish starts with the player's error, and asks for its refutation.
	Punish Kind = "punish"
	// Repeated asks for any sound move in place of one that the player keeps making in an opening.
	Repeated Kind = "repeated"
)

// Line is the opponent's move and the solution, on a board.
func (p *Puzzle) Line() (predicates.Line, error) { return predicates.ParseLine(p.FEN, p.Moves...) }

// describe writes down the puzzle that follows some moves of a game.
func describe(past, solution predicates.Line) Puzzle {
	last := len(past.Moves) - 1
	whole := predicates.Line{Start: past.First(last).End(), Moves: slices.Concat(past.Moves[last:], solution.Moves)}
	p := Puzzle{Format: record.Format, FEN: whole.Start.FEN(), Moves: lists.Map(whole.Moves,
		predicates.Move.String), Solution: solution.SAN(), Tactics: []string{}}
	digest := sha256.Sum256(fmt.Append(nil, strings.Fields(p.FEN)[:4], p.Moves))
	p.ID = new(big.Int).SetBytes(digest[:]).Text(62)[1:9]

	moves := (len(solution.Moves) + 1) / 2
	p.Themes = []string{string(predicates.PhaseOf(solution.Start)), []string{"oneMove", "short", "long", "veryLong"}[min(moves, 4)-1]}
	if solution.End().IsCheckmate() {
		p.Themes = append(p.Themes, fmt.Sprint("mateIn", min(moves, 5)))
	}
	for _, f := range tactics.Find(past, solution) {
		if slices.Contains(p.Tactics, string(f.Name)) {
			continue
		}
		p.Tactics = append(p.Tactics, string(f.Name))
		if theme := f.Name.Theme(); theme != "" {
			p.Themes = append(p.Themes, theme)
		}
	}
	slices.Sort(p.Themes)
	return p
}
