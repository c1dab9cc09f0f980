package pgn

import (
	"slices"
	"strings"
)

// signals gives the squares on which players put the kings after a game, so that an electronic
// board records its result. The board takes that for one or two more moves.
var signals = map[string][]string{"1-0": {"e4", "d5"}, "0-1": {"d4", "e5"}, "1/2-1/2": {"e4", "e5", "d4", "d5"}}

// cutSignal takes such moves off a main line that a reading could not follow to its end, and
// reports whether the rest is legal. One king's move that happens to be legal stays a move.
func (g *Game) cutSignal(r reading) bool {
	plies := g.Main.Plies
	end := len(plies)
	for end > max(len(plies)-2, 1) && r.isKingTo(plies[end-1].written, signals[g.Result]) {
		end--
	}
	if end > len(r.moves) {
		return false
	}
	g.Main.Plies, g.signal = plies[:end:end], plies[end:]
	for i := range g.signal {
		g.signal[i].written = "K" + g.signal[i].written[1:]
	}
	return true
}

func (n notation) isKingTo(written string, squares []string) bool {
	written = strings.TrimRight(written, "+#")
	isKing := n.caseless && strings.EqualFold(written[:1], "K") || !n.caseless && written[0] == n.letters[0]
	return isKing && slices.ContainsFunc(squares, func(square string) bool { return strings.HasSuffix(written, square) })
}
