package facts

import (
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// A tactic is a finding, with its move in the setting of the line.
type tactic struct {
	tactics.Finding
	move move
}

func tacticNames() []string {
	return core.Each(tactics.All(), func(t tactics.Tactic) string { return string(t.Name) })
}

func tacticsIntro() string {
	return "The tactics, from the most particular to the most general, are `" + strings.Join(tacticNames(), "`, `") + "`."
}

func tacticFunctions() []Declaration {
	find := pure1("tactics", "The tactics of the side that moves first in a line, the most particular first, and then in the order of play. "+
		"It needs no search. A line from the game knows the moves that led to it, so a recapture is no hanging piece.", tacticsIn)
	find.function.Cost = tacticsCost
	return []Declaration{find}
}

// tacticsCost is the work of asking every detector about each move of a line.
const tacticsCost = 10 * predicateCost

func tacticsIn(l line) []tactic {
	steps := l.steps()
	return core.Each(tactics.Find(l.lastCaptures(), l.Line), func(f tactics.Finding) tactic { return tactic{f, steps[f.Ply]} })
}

// lastCaptures is the run of captures that led to the line, which is all that a tactic can
// depend on.
func (l line) lastCaptures() (run predicates.Line) {
	for s := l.lead; s != nil && s.before.Captured(s.Move).Type != chess.NoPieceType; s = s.previous {
		run.Start, run.Moves = s.before, append(run.Moves, s.Move)
	}
	slices.Reverse(run.Moves)
	return run
}

func tacticRecord() *lang.Record {
	return record("tactic", "A tactic at one move of a line. It prints as fork (Nc7+).",
		func(t tactic, words core.Words) string {
			return string(t.Name) + " (" + words.Moves(t.move.step.before.SAN(t.Move)) + ")"
		},
		field("name", "which tactic it is, such as fork or back-rank", func(t tactic) tactics.Name { return t.Name }),
		field("ply", "the place of its move in the line, from 1", func(t tactic) int { return t.Ply + 1 }),
		field("move", "the move on which it happens", func(t tactic) move { return t.move }),
		field("pieces", "the men that take part, each where it stands after that move, or where the move took it", func(t tactic) []predicates.Piece { return t.Pieces }),
		field("squares", "their squares, and then any other that it is about", func(t tactic) []chess.Square { return t.Squares }),
		field("gain", "the pawns of material that the line wins by it and keeps; 0 if the line does not show them collected", func(t tactic) int { return t.Gain }),
		field("isDecisive", "it is what wins the line's material, or is part of its mate", func(t tactic) bool { return t.Decisive }),
	)
}
