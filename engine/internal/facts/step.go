package facts

import (
	"cmp"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A step is a move in its setting: in the game, or in a line that branches from it.
type step struct {
	predicates.Move
	before, after *predicates.Board
	ply           int   // from 1 at the game's first move; 0 in a line that is cut loose from it
	previous      *step // nil if it is not known
}

func (l line) steps() []move {
	steps, b := make([]step, len(l.Moves)), cmp.Or(l.Start, predicates.Start())
	ply, previous := l.ply, l.lead
	for i, m := range l.Moves {
		steps[i] = step{m, b, b.Play(m), ply, previous}
		b, previous = steps[i].after, &steps[i]
		if ply > 0 {
			ply++
		}
	}
	return movesOf(steps)
}

func movesOf(steps []step) []move {
	moves := make([]move, len(steps))
	for i := range steps {
		moves[i] = move{&steps[i]}
	}
	return moves
}

func (s *step) side() chess.Color { return s.before.Turn() }

func (s *step) landing() chess.Square { return s.before.Landing(s.Move) }

// repetitions counts how often the position after the move has stood on the board.
func (s *step) repetitions() int {
	n := 1
	for earlier, left := s, min(s.after.QuietPlies(), fiftyMoves); earlier != nil && left > 0; earlier, left = earlier.previous, left-1 {
		if earlier.before.Repeats(s.after) {
			n++
		}
	}
	return n
}

// offers lists the new offers first, and then those that stood on the last move.
func (s *step) offers() []offer {
	fresh, standing := []offer{}, []offer{}
	for _, o := range predicates.Offers(s.before, s.Move) {
		victim := o.Victim()
		if isMoved := victim.Square == s.landing(); isMoved || !o.WasHanging || !s.wasDeclined(victim) {
			fresh = append(fresh, offer{o, isMoved, true})
		} else {
			standing = append(standing, offer{Offer: o})
		}
	}
	return append(fresh, standing...)
}

// wasDeclined reports whether the opponent could have won a piece on their last turn.
func (s *step) wasDeclined(victim predicates.Piece) bool {
	return s.previous != nil && s.previous.before.At(victim.Square) == victim &&
		predicates.ExchangeOn(s.previous.before, victim.Square).Gain > 0
}
