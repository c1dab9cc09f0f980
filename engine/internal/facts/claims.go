package facts

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A threefold repetition or fifty quiet moves let a player claim a draw, and people often
// play on. The move that first allows the claim is scored as a draw. From then until the
// next capture or pawn move, the game is judged as if there were no such rules.

// allowsClaim reports whether a draw can be claimed after the move.
func (s *step) allowsClaim() bool {
	const soonestThreefold = 8
	quiet := s.after.QuietPlies()
	return quiet >= fiftyMoves || quiet >= soonestThreefold && s.repetitions() >= 3
}

// claimsOf tells for each position of a game, from its start, whether a draw could be
// claimed there or since the last capture or pawn move.
func claimsOf(start *predicates.Board, steps []step) []bool {
	claims := append(make([]bool, 0, len(steps)+1), start.QuietPlies() >= fiftyMoves)
	for i := range steps {
		claims = append(claims, claims[i] && steps[i].after.QuietPlies() > 0 || steps[i].allowsClaim())
	}
	return claims
}

// playsOn reports whether the board after so many plies lies beyond a claim that the move
// being judged, or an earlier one, has passed over.
func (m *Moment) playsOn(plies int) bool { return m.claims[min(plies, m.Ply)] && m.claims[plies] }

// withoutClaims asks the same of a board that has no past.
func (q Query) withoutClaims() Query {
	q.Board = q.Board.WithoutQuietPlies()
	q.History = predicates.Line{Start: q.Board}
	return q
}

// hangsOnTheFiftieth reports whether the move completes fifty, and leaves a piece whose
// capture would start the count again.
func (m *Moment) hangsOnTheFiftieth() bool {
	return m.step().after.QuietPlies() == fiftyMoves && !m.playsOn(m.Ply+1) &&
		slices.ContainsFunc(m.offersOf(m.step()), func(o offer) bool { return o.Victim().Type != chess.Pawn })
}
