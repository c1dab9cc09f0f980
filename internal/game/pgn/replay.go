package pgn

import (
	"errors"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/predicates"
)

// replay sets the start position and turns written moves into legal ones.
func (g *Game) replay() {
	tag := g.tag("Variant")
	variant, err := predicates.VariantOf(map[string]string{"Variant": text.Clip(tag.Value, 40)})
	if err != nil {
		g.Err = nil // another game's notation explains any other fault
		g.fail(tag.line, "%v", err)
	}
	if g.Err == nil {
		g.setUp(variant)
	}
	if len(g.Main.Plies) == 0 {
		g.fail(g.Line, NoMoves)
	}
	if g.Err != nil {
		return
	}
	g.chooseNotation()
	if g.Err != nil && g.Start.IsChess960() && !g.hasFEN() {
		g.Err.Cause += ": the game is Chess960, and has no FEN tag to say how it starts"
	}
}

func (g *Game) hasFEN() bool { return strings.TrimSpace(g.Tag("FEN")) != "" }

func (g *Game) setUp(variant predicates.Variant) {
	fen := g.tag("FEN")
	line, err := variant.ParseLine(strings.TrimSpace(fen.Value))
	g.Start = line.Start
	if err != nil {
		g.fail(fen.line, "FEN tag: %v", errors.Unwrap(err))
	}
}

// chooseNotation finds the notation in which the whole main line is legal, and
// sets its moves. English is taken if it fits. Any others that fit must agree.
func (g *Game) chooseNotation() {
	best := english.read(g.Start, g.Main.Plies)
	if best.err != nil {
		for _, other := range otherNotations(g.Main.Plies) {
			switch attempt := other.read(g.Start, g.Main.Plies); {
			case len(attempt.moves) > len(best.moves),
				len(attempt.moves) == len(best.moves) && errors.Is(best.err, predicates.ErrMalformed) && other.caseless:
				best = attempt
			case attempt.err == nil && !slices.Equal(attempt.moves, best.moves):
				g.fail(g.Line, "the notation is ambiguous: the moves differ as %s and as %s", best.name, other.name)
				return
			}
		}
	}
	if best.err != nil && !g.cutSignal(best) {
		g.badMove(best)
		return
	}
	for i := range g.Main.Plies {
		g.Main.Plies[i].Move = best.moves[i]
	}
	g.notation = best.notation
}

func (g *Game) badMove(r reading) {
	ply := g.Main.Plies[len(r.moves)]
	board := predicates.Line{Start: g.Start, Moves: r.moves}.End()
	move := board.MoveLabel() + " " + text.Clip(ply.written, 20)
	if isNullMove(ply.written) {
		g.fail(ply.line, "%s is a null move, which a player in check cannot make", move)
		return
	}
	g.fail(ply.line, "%s is %v in the position %s", move, r.err, board.FEN())
}
