package facts

import (
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// A tactic is a finding, with its move in the setting of the line.
type tactic struct {
	tactics.Finding
	move move
}

// spoils have their line in the setting of the whole one.
type spoils struct {
	tactics.Spoils
	line line
}

func tacticNames() []string {
	return lists.Map(tactics.All(), func(t tactics.Tactic) string { return string(t.Name) })
}

func tacticsIntro() string {
	return "The tactics, from the most particular to the most general, are `" + strings.Join(tacticNames(), "`, `") + "`."
}

func tacticFunctions() []Declaration {
	find := pure1("tactics",
		"The tactics of the side that moves first in a line, the most particular first, and then in the order of play. "+
			"It needs no search. A line from the game knows the moves that led to it, so a recapture is no hanging piece.", tacticsIn)
	find.function.Cost = tacticsCost
	return []Declaration{
		find,
		pure3("spoils", "What a side has won when so many plies of a line, and the captures and checks that follow them, are over. "+
			"What the next two moves give back is not won.",
			func(l line, side chess.Color, plies float64) spoils {
				won := tactics.SpoilsOf(l.Line, side, int(plies))
				l.Line = won.Line
				return spoils{won, l}
			}).named("", "", "plies"),
	}
}

// tacticsCost is the work of asking every detector about each move of a line.
const tacticsCost = 10 * predicateCost

func tacticsIn(l line) []tactic {
	steps := l.steps()
	return lists.Map(tactics.Find(l.lastCaptures(), l.Line), func(f tactics.Finding) tactic { return tactic{f, steps[f.Ply]} })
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
		func(t tactic, words speech.Words) string {
			return string(t.Name) + " (" + words.Moves(t.move.step.before.SAN(t.Move)) + ")"
		},
		field("name", "which tactic it is, such as fork or back-rank", func(t tactic) tactics.Name { return t.Name }),
		field("ply", "the place of its move in the line, from 1", func(t tactic) int { return t.Ply + 1 }),
		field("move", "the move on which it happens", func(t tactic) move { return t.move }),
		field("pieces", "the men that take part, each where it stands after that move, or where the move took it",
			func(t tactic) []predicates.Piece { return t.Pieces }),
		field("squares", "their squares, and then any other that it is about", func(t tactic) []chess.Square { return t.Squares }),
		field("gain", "the pawns of material that the line wins by it and keeps; 0 if the line does not show them collected",
			func(t tactic) int { return t.Gain }),
		field("isDecisive", "it is what wins the line's material, or is part of its mate", func(t tactic) bool { return t.Decisive }),
	)
}

func spoilsRecord() *lang.Record {
	return record("spoils", "The material that one side wins in a line. It prints as Nc7+ Kd7 Nxa8 (+5).",
		func(s spoils, words speech.Words) string { return showGain(s.Line, s.Gain, words) },
		field("gain", "the pawns that it comes to; 0 if nothing is won", func(s spoils) int { return s.Gain }),
		field("won", "the men that the side takes, each where it was taken, the most valuable first; none that was merely traded",
			func(s spoils) []predicates.Piece { return s.Won }),
		field("given", "the same for the men that it gives for them", func(s spoils) []predicates.Piece { return s.Given }),
		field("line", "the line, as far as the move that settles it", func(s spoils) line { return s.line }),
	)
}

func (s *step) aims() []tactics.Aim {
	return tactics.Aims(line{lead: s.previous}.lastCaptures(), s.before, s.Move)
}

func aimRecord() *lang.Record {
	name := field("name", "which aim it is: `"+strings.Join(tactics.AimNames(), "`, `")+"`", func(a tactics.Aim) string { return a.Name })
	name.Domain = aimDomain
	return record("aim", "Something that a move plainly does. It prints as defends (pawn on e4).",
		func(a tactics.Aim, words speech.Words) string { return a.Name + " (" + showPiece(a.Piece, words) + ")" },
		name,
		field("piece", "the man that is taken, defended, attacked, pinned or challenged, and otherwise the one that moved",
			func(a tactics.Aim) predicates.Piece { return a.Piece }),
	)
}
