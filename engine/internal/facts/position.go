package facts

import (
	"slices"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
)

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
		certain("opening.eco", "the code of the opening position reached", func(m *Moment) string {
			opening, _ := predicates.OpeningOf(m.step().after)
			return opening.ECO
		}).noting("It reads C60, and is empty where the name is."),
		certain("opening.isBook", "the move reaches a position of opening theory", func(m *Moment) bool { return m.step().isBook() }).
			noting("That is a named position, or one on the way to it."),
		certain("opening.bookMoves", "the legal moves that reach a position of opening theory", func(m *Moment) []move {
			return slices.DeleteFunc(m.legalMoves(m.Board()), func(legal move) bool { return !legal.step.isBook() })
		}).ofPosition(),
	}
}

func (s *step) isBook() bool {
	_, inBook := predicates.OpeningOf(s.after)
	return inBook
}

func (m *Moment) legalMoves(b *predicates.Board) []move {
	from := m.anchored(predicates.Line{Start: b})
	return lists.Map(b.LegalMoves(), func(legal predicates.Move) move { return move{&step{legal, b, b.Play(legal), from.ply, from.lead}} })
}
