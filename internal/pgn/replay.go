package pgn

import (
	"errors"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

var standardVariants = []string{"", "?", "-", "standard", "chess", "normal", "classical", "from position", "fromposition"}

// replay sets the start position and turns written moves into legal ones.
func (g *Game) replay() {
	if variant := g.tag("Variant"); !slices.Contains(standardVariants, strings.ToLower(strings.TrimSpace(variant.Value))) {
		g.Err = nil // another game's notation explains any other fault
		g.unsupported(variant.line, variant.Value)
	}
	if g.Err == nil {
		g.setUp()
	}
	if len(g.Main.Plies) == 0 {
		g.fail(g.Line, "the game has no moves")
	}
	if g.Err != nil {
		return
	}
	g.chooseNotation()
}

func (g *Game) unsupported(line int, variant string) {
	g.fail(line, "the variant %s is not supported, only standard chess", text.Clip(variant, 40))
}

func (g *Game) setUp() {
	g.Start = predicates.Start()
	fen := g.tag("FEN")
	if strings.TrimSpace(fen.Value) == "" {
		return
	}
	if isChess960(fen.Value) {
		g.unsupported(fen.line, "Chess960")
		return
	}
	var err error
	if g.Start, err = predicates.ParseFEN(fen.Value); err != nil {
		g.fail(fen.line, "FEN tag: %v", err)
	}
}

// isChess960 recognises castling rights by file, and a shuffled start position
// that claims castling rights.
func isChess960(fen string) bool {
	fields := strings.Fields(fen)
	if len(fields) < 3 || fields[2] == "-" {
		return false
	}
	if strings.Trim(fields[2], "ABCDEFGHabcdefghKQkq") == "" && strings.Trim(fields[2], "KQkq") != "" {
		return true
	}
	ranks := strings.Split(fields[0], "/")
	home := ranks[0]
	sorted := []byte(home)
	slices.Sort(sorted)
	return string(sorted) == "bbknnqrr" && home != "rnbqkbnr" && strings.ToUpper(home) == ranks[len(ranks)-1]
}

// chooseNotation finds the notation in which the whole main line is legal, and
// sets its moves. English is taken if it fits. Any others that fit must agree.
func (g *Game) chooseNotation() {
	best := english.read(g.Start, g.Main.Plies)
	if best.err != nil {
		for _, other := range otherNotations(g.Main.Plies) {
			switch attempt := other.read(g.Start, g.Main.Plies); {
			case len(attempt.moves) > len(best.moves), len(attempt.moves) == len(best.moves) && errors.Is(best.err, predicates.ErrMalformed) && other.caseless:
				best = attempt
			case attempt.err == nil && !slices.Equal(attempt.moves, best.moves):
				g.fail(g.Line, "the notation is ambiguous: the moves differ as %s and as %s", best.name, other.name)
				return
			}
		}
	}
	if best.err != nil {
		g.badMove(best)
		return
	}
	for i, m := range best.moves {
		g.Main.Plies[i].Move = m
	}
	g.notation = best.notation
}

func (g *Game) badMove(r reading) {
	ply := g.Main.Plies[len(r.moves)]
	board := predicates.Line{Start: g.Start, Moves: r.moves}.End()
	move := board.MoveLabel() + " " + text.Clip(ply.written, 20)
	if isNullMove(ply.written) {
		g.fail(ply.line, "%s is a null move, which only a variation may hold", move)
		return
	}
	g.fail(ply.line, "%s is %v in the position %s", move, r.err, board.FEN())
}
