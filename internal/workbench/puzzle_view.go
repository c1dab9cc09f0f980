package workbench

import (
	"time"

	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
)

// A PuzzleView is a puzzle under way, for the workbench to draw.
type PuzzleView struct {
	ID     string `json:"id"`
	Rating int    `json:"rating"`
	Task   string `json:"task"`
	// Line is the opponent's move and the solution, of which so many plies have been Played.
	Line   record.Line   `json:"line"`
	Played int           `json:"played"`
	Legal  []record.Step `json:"legal"` // none once it is solved
	Hints  []puzzle.Hint `json:"hints"`

	// These are for afterwards.
	Tactics []string  `json:"tactics"`
	Moral   string    `json:"moral"`
	Origin  string    `json:"origin"`
	Game    int       `json:"game"`
	Ply     int       `json:"ply"`
	Due     time.Time `json:"due,omitzero"`
	// Instead is the puzzle's own solution, if the user has found another.
	Instead string `json:"instead,omitempty"`
}

// puzzleViewOf returns the view of a card whose puzzle has been started, for a user with some names.
func puzzleViewOf(c *puzzle.Card, s *puzzle.Solving, names []string) PuzzleView {
	line := steps.Line(s.Whole())
	view := PuzzleView{
		ID: c.ID, Rating: c.Rating, Task: c.Task(line.Opener(), names...), Line: line, Played: len(s.Played.Moves), Legal: []record.Step{},
		Hints:   s.Hints(),
		Tactics: c.TacticNames(), Moral: c.Moral(), Origin: c.Origin(), Game: c.Game, Ply: c.Ply,
		Due: c.Due(), Instead: s.Instead,
	}
	if !s.IsSolved() {
		view.Legal = steps.Legal(s.Played.End())
	}
	return view
}
