package facts

import "github.com/kibitz/kibitz/predicates"

func positionFacts() []Declaration {
	return []Declaration{
		certain("board", "the position before the move", (*Moment).Board).ofPosition(),
		certain("after", "the position after the move", func(m *Moment) *predicates.Board { return m.step().after }),
		certain("phase", "the phase of the game", (*Moment).Phase).ofPosition().
			noting("It is `opening`, `middlegame` or `endgame`, by the params `endgamePieces`, `openingPieces` and `openingMoves`."),
		certain("opening.name", "the name of the opening position reached", func(m *Moment) string {
			opening, _ := predicates.OpeningOf(m.step().after)
			return opening.Name
		}).noting("It is empty if the position has no name. Positions are matched by where the pieces stand."),
		certain("opening.isBook", "the move reaches a position of opening theory", func(m *Moment) bool {
			_, inBook := predicates.OpeningOf(m.step().after)
			return inBook
		}).noting("That is a named position, or one on the way to it."),
	}
}
