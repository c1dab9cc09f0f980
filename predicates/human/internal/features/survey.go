package features

import "github.com/kibitz/kibitz/predicates/internal/reach"

// A survey is what a glance at a position shows.
type survey struct {
	position
	reach [64]set  // of each man but a pawn
	loss  [64]int8 // of each man that hangs
	camps [2]camp
}

// A camp is one side's part of a survey.
type camp struct {
	by         [nothing]set // the squares that each kind bears on
	all, twice set
	safe       [nothing]set // where a man of each kind can go, and not be lost
	pinned     set          // to the king
	mobility   int          // the safe moves of its pieces
	pressure   int          // its attacks on the squares around the enemy king

	hanging       set
	worst, second int // the two greatest losses among the men that hang

	// What it could do if it had the move.
	checks, threats, forks [nothing]set // the safe squares for each kind
	canMate                bool
}

// look fills in the survey of its position.
func (s *survey) look() {
	s.camps = [2]camp{}
	for side := range s.camps {
		s.findAttacks(side)
		s.findPins(side)
	}
	for side := range s.camps {
		s.findSafety(side)
		s.findHanging(side)
		s.findThreats(side)
		s.findChecks(side)
	}
}

func (s *survey) findAttacks(side int) {
	c, occupied, zone := &s.camps[side], s.occupied(), reach.King(s.king(side^1))
	front := forward(side, s.of(side, pawn))
	c.by[pawn], c.twice = beside(front), (front&^aFile>>1)&(front&^hFile<<1)
	c.all, c.pressure = c.by[pawn], count(c.by[pawn]&zone)
	for kind := knight; kind <= king; kind++ {
		for men := s.of(side, kind); men != 0; men &= men - 1 {
			squares := attacks(side, kind, first(men), occupied)
			s.reach[first(men)] = squares
			c.by[kind] |= squares
			c.twice |= c.all & squares
			c.all |= squares
			c.pressure += count(squares & zone)
		}
	}
}

func (s *survey) findPins(side int) {
	home, enemies := s.king(side), s.sides[side^1]
	for pinners := enemies & (reach.Rook(home, enemies)&s.straight() | reach.Bishop(home,
		enemies)&s.diagonal()); pinners != 0; pinners &= pinners - 1 {
		if shield := reach.Between(home, first(pinners)) & s.sides[side]; count(shield) == 1 {
			s.camps[side].pinned |= shield
		}
	}
}

func (s *survey) findSafety(side int) {
	c, enemy := &s.camps[side], &s.camps[side^1]
	// A piece bears on the square that it goes to, so it is guarded there only if another does too.
	held := (^enemy.all | c.twice&^enemy.twice) &^ s.sides[side]
	c.safe[pawn] = ^enemy.all | c.all
	c.safe[knight] = (held | c.twice&^s.sides[side]&(c.by[pawn]|c.by[knight]&c.by[bishop])) &^ enemy.by[pawn]
	c.safe[bishop] = c.safe[knight]
	c.safe[rook] = held &^ (enemy.by[pawn] | enemy.by[knight] | enemy.by[bishop])
	c.safe[queen] = c.safe[rook] &^ enemy.by[rook]
	c.safe[king] = ^enemy.all &^ s.sides[side]
	for kind := knight; kind < king; kind++ {
		for men := s.of(side, kind); men != 0; men &= men - 1 {
			c.mobility += count(s.reach[first(men)] & c.safe[kind])
		}
	}
}

func (s *survey) findHanging(side int) {
	c := &s.camps[side]
	for men := s.sides[side] & s.camps[side^1].all &^ s.kinds[king]; men != 0; men &= men - 1 {
		sq := first(men)
		if loss := s.exchange(side^1, sq, s.pinnedFrom(sq)); loss > 0 {
			c.hanging |= bit(sq)
			s.loss[sq] = int8(loss)
			c.worst, c.second = max(c.worst, loss), max(c.second, min(c.worst, loss))
		}
	}
}

// pinnedFrom is the men that a pin keeps from capturing on a square.
func (s *survey) pinnedFrom(sq int) (men set) {
	for side := range s.camps {
		if pinned := s.camps[side].pinned; pinned != 0 {
			men |= pinned &^ reach.Ray(s.king(side), sq)
		}
	}
	return men
}

// findThreats finds the squares from which a man would attack the king, a dearer piece or a loose one.
func (s *survey) findThreats(side int) {
	c, occupied := &s.camps[side], s.occupied()
	for targets := s.sides[side^1] &^ s.kinds[pawn]; targets != 0; targets &= targets - 1 {
		sq := first(targets)
		target, isLoose := s.at(sq), !has(s.camps[side^1].all, sq)
		diagonal, straight := reach.Bishop(sq, occupied), reach.Rook(sq, occupied)
		for kind, from := range [king]set{reach.Pawn(side^1, sq), reach.Knight(sq), diagonal, straight, diagonal | straight} {
			if kind != target && (isLoose || worth[target] > worth[kind]) {
				c.forks[kind] |= c.threats[kind] & from
				c.threats[kind] |= from
			}
			if target == king {
				c.checks[kind] = from
			}
		}
	}
	for kind := range king {
		within := c.by[kind] & c.safe[kind]
		if kind == pawn {
			within = (s.pushes(side, s.of(side, pawn)) | c.by[pawn]&s.sides[side^1]) & c.safe[pawn]
		}
		c.threats[kind] &= within
		c.forks[kind] &= within
	}
}

// findChecks keeps the safe checks, and looks for a mate among the direct checks of pieces.
func (s *survey) findChecks(side int) {
	c, enemy := &s.camps[side], &s.camps[side^1]
	guarded := enemy.by[pawn] | enemy.by[knight] | enemy.by[bishop] | enemy.by[rook] | enemy.by[queen]
	if enemy.pinned != 0 {
		guarded = 0
	}
	for kind := knight; kind < king; kind++ {
		squares := c.checks[kind] & c.by[kind] &^ (s.sides[side] | guarded)
		for men := s.of(side, kind); squares != 0 && men != 0; men &= men - 1 {
			for to := squares & s.reach[first(men)]; to != 0 && !c.canMate; to &= to - 1 {
				next := s.position
				next.play(side, move{first(men), first(to), kind})
				c.canMate = next.isMated(side^1) && next.checkers(side) == 0
			}
		}
	}
	for kind := range king {
		c.checks[kind] &= c.threats[kind]
	}
}

// lossOn is what the man on a square stands to lose.
func (s *survey) lossOn(sq int) int {
	if has(s.camps[us].hanging|s.camps[them].hanging, sq) {
		return int(s.loss[sq])
	}
	return 0
}

// reachOf is the squares that the man on a square bears on.
func (s *survey) reachOf(side, sq int) set {
	if s.at(sq) == pawn {
		return reach.Pawn(side, sq)
	}
	return s.reach[sq]
}

// freedom counts the safe squares of the man on a square.
func (s *survey) freedom(side, sq int) int {
	return count(s.reachOf(side, sq) & s.camps[side].safe[s.at(sq)])
}

// peril is 0 for a man that is not attacked, 1 for one that is, and 2 for one that hangs.
func (s *survey) peril(side, sq int) int {
	return flag(has(s.camps[side^1].all, sq)) + flag(has(s.camps[side].hanging, sq))
}

func union(sets *[nothing]set) set {
	return sets[pawn] | sets[knight] | sets[bishop] | sets[rook] | sets[queen]
}
