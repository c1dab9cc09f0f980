package pgn

import (
	"fmt"

	"github.com/kibitz/kibitz/predicates"
)

// EveryMove visits the moves of a game as it was read, with those of its variations, each with the board before it. It stops at one
// that cannot be played.
func (g *Game) EveryMove(visit func(*predicates.Board, predicates.Move)) error {
	type lastMove struct{ before, after *predicates.Board }
	board, lines := g.Start, g.sideLines
	for _, ply := range g.Main.Plies {
		visit(board, ply.Move)
		open := []lastMove{{before: board}}
		for token := range ply.asides.tokens() {
			switch last := &open[len(open)-1]; token.kind {
			case openToken:
				open = append(open, lastMove{after: last.before})
			case closeToken:
				open = open[:len(open)-1]
			case writtenToken:
				move, err := predicates.Pass, error(nil)
				if !isNullMove(token.text) || last.after.InCheck() {
					move, err = g.notation.parse(last.after, token.text)
				}
				if err != nil {
					cause := fmt.Sprintf("%s%.20s, in a variation, is %v in the position %s",
						last.after.MoveLabel(), token.text, err, last.after.FEN())
					return &Error{g.Number, int(lines[0]), cause}
				}
				visit(last.after, move)
				*last, lines = lastMove{last.after, last.after.Play(move)}, lines[1:]
			default:
			}
		}
		board = board.Play(ply.Move)
	}
	return nil
}
