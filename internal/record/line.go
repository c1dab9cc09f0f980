package record

import (
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Step is a move as it is written.
type Step struct {
	Number string `json:"n,omitempty"` // such as "17..."
	SAN    string `json:"san"`
	UCI    string `json:"uci"`
}

// Numbered writes the move with its number, such as "17...Be6".
func (s Step) Numbered() string { return s.Number + s.SAN }

// IsPass reports whether the turn was handed over in place of a move.
func (s Step) IsPass() bool { return s.UCI == "0000" }

// Side names the mover as PGN tags do: "White" or "Black".
func (s Step) Side() string {
	if strings.HasSuffix(s.Number, "...") {
		return "Black"
	}
	return "White"
}

// A Line is a run of moves from a position.
type Line struct {
	FEN   string `json:"fen"`
	Moves []Step `json:"moves"`
}

// First returns the line cut to at most n plies.
func (l Line) First(n int) Line { return Line{l.FEN, l.Moves[:min(n, len(l.Moves))]} }

// SAN lists the moves.
func (l Line) SAN() []string { return lists.Map(l.Moves, func(s Step) string { return s.SAN }) }

// String writes the moves without their numbers.
func (l Line) String() string { return strings.Join(l.SAN(), " ") }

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
