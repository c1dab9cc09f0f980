package tactics

import "github.com/notnil/chess"

var _ = register(Tactic{
	Name:  "dovetail-mate",
	theme: "dovetailMate",
	rank:  60,
	Doc: "A queen mates from a square diagonally next to the king, whose own men fill the two squares that she does not reach. " +
		"Pieces: the queen, the king and those two men.",
	detect: mating(func(c checkmate) ([]piece, bool) {
		away, _ := heading(c.checker.Square, c.king.Square)
		if c.checker.Type != chess.Queen || !c.isContact() || !away.isDiagonal() {
			return nil, false
		}
		var tail []piece
		for _, d := range []direction{{file: away.file}, {rank: away.rank}} {
			sq, ok := d.from(c.king.Square)
			if !ok || !c.isBlocked(sq) {
				return nil, false
			}
			tail = append(tail, c.At(sq))
		}
		return tail, true
	}),
})
