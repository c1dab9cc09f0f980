package facts

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/predicates"
)

func lineFunctions() []Declaration {
	ofMover := func(name, doc string, count func(predicates.Line, chess.Color) int) Declaration {
		return Function1(name, doc, func(m *Moment, l predicates.Line) (int, error) { return count(l, m.side()), nil })
	}
	return []Declaration{
		Function2("startingWith", "A move, followed by a line from the position after it.", startingWith),
		Function2("origin", "The man that makes a line's move of some number, from 1, where it stands as the line starts.", origin).
			named("", "ply"),
		pure2("head", "The first plies of a line.", func(l line, plies float64) line { l.Line = l.First(int(plies)); return l }).
			named("", "plies"),
		pure2("tail", "A line without its first plies.", tail).named("", "plies"),
		pure1("endOf", "The board at the end of a line.", predicates.Line.End),
		Function2("destination", "What a man has become by the end of a line. It is unknown for one that is captured.", destination),
		pure1("firstTaken", "The name of the piece that a line's first move captures, or \"\".", func(l predicates.Line) chess.PieceType {
			for b, m := range l.Plies() {
				return b.Captured(m).Type
			}
			return chess.NoPieceType
		}),
		Function2("materialAfter", "The pawns of material that the mover has gained since before the move, after some plies of a line "+
			"and any captures that directly follow. It is negative for material given up.",
			func(m *Moment, l predicates.Line, plies float64) (int, error) {
				return l.Settled(m.side(), int(plies)) - predicates.Balance(m.Board(), m.side()), nil
			}).named("", "plies"),
		Function2("materialWhenQuiet", "The same, once any checks that follow are over too.",
			func(m *Moment, l predicates.Line, plies float64) (int, error) {
				return l.Quiet(m.side(), int(plies)) - predicates.Balance(m.Board(), m.side()), nil
			}).named("", "plies"),
		ofMover("checksInARow", "How many of the mover's moves give check without a break, from the start of a line.",
			predicates.ChecksInARow),
		ofMover("windmillTurns", "How many discovered checks one standing piece of the mover's gives in a line's first run of checks.",
			predicates.WindmillTurns),
		ofMover("windmillReach", "The same, and one more if the mover leaves off where the windmill could turn again.",
			predicates.WindmillReach),
	}
}

func startingWith(_ *Moment, first move, rest line) (line, error) {
	s := first.step
	if !rest.First(0).End().Repeats(s.after) {
		return line{}, lang.Inapplicable("the line does not start from the position after the move")
	}
	whole := predicates.Line{Start: s.before, Moves: append([]predicates.Move{s.Move}, rest.Moves...)}
	return line{whole, s.previous, s.ply, rest.score}, nil
}

func origin(_ *Moment, l line, ply int) (predicates.Piece, error) {
	if ply < 1 || ply > len(l.Moves) {
		return predicates.Piece{}, lang.Inapplicable("the line has no such move")
	}
	lead := l.First(ply - 1)
	mover := lead.End().At(l.Moves[ply-1].From)
	for _, man := range l.First(0).End().Pieces(mover.Side) {
		if followed, err := destination(nil, lead, man.Square); err == nil && followed == mover {
			return man, nil
		}
	}
	return mover, nil
}

func destination(_ *Moment, l predicates.Line, sq chess.Square) (predicates.Piece, error) {
	start := l.First(0).End()
	man := start.At(sq)
	for b, m := range l.Plies() {
		var stands bool
		man, stands = b.Follow(m, man.Square)
		if !stands {
			return man, lang.Inapplicable("no man from " + sq.String() + " is on the board at the end of the line")
		}
	}
	return man, occupied(start, sq)
}

func tail(l line, plies float64) line {
	cut := len(l.First(int(plies)).Moves)
	if cut == 0 {
		return l
	}
	lead := l.steps()[cut-1].step
	if l.ply > 0 {
		l.ply += cut
	}
	return line{predicates.Line{Start: lead.after, Moves: l.Moves[cut:]}, lead, l.ply, l.score}
}
