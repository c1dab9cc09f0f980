package facts

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

func lineFunctions() []Declaration {
	ofMover := func(name, doc string, count func(predicates.Line, chess.Color) int) Declaration {
		return Function1(name, doc, func(m *Moment, l predicates.Line) (int, error) { return count(l, m.side()), nil })
	}
	return []Declaration{
		pure2("head", "The first plies of a line.", func(l line, plies float64) line { l.Line = l.First(int(plies)); return l }).named("", "plies"),
		pure1("endOf", "The board at the end of a line.", predicates.Line.End),
		pure1("firstTaken", "The name of the piece that a line's first move captures, or \"\".", func(l predicates.Line) chess.PieceType {
			for b, m := range l.Plies() {
				return b.Captured(m).Type
			}
			return chess.NoPieceType
		}),
		Function2("materialAfter", "The pawns of material that the mover has gained since before the move, after some plies of a line and any captures that directly follow. It is negative for material given up.",
			func(m *Moment, l predicates.Line, plies float64) (int, error) {
				return l.Settled(m.side(), int(plies)) - predicates.Balance(m.Board(), m.side()), nil
			}).named("", "plies"),
		ofMover("checksInARow", "How many of the mover's moves give check without a break, from the start of a line.", predicates.ChecksInARow),
		ofMover("windmillTurns", "How many discovered checks one standing piece of the mover's gives in a line's first run of checks.", predicates.WindmillTurns),
	}
}
