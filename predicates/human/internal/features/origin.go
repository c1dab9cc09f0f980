package features

import "github.com/kibitz/kibitz/predicates/internal/reach"

// describeOrigin adds what all the moves of one man share.
func (d *Description) describeOrigin(from int) {
	s, ours := &d.before, &d.before.camps[us]
	kind, contest := s.at(from), s.bearingOn(from, s.occupied())
	d.add(leaves, kind, from)
	d.add(leavesContest, kind, s.cheapest(contest&s.sides[them]), s.cheapest(contest&s.sides[us]))
	d.add(leavesDanger, kind, amount(s.lossOn(from)), flag(d.known > 0)*(1+flag(has(contest, d.past[0].to))))
	d.add(leavesPin, kind, flag(has(ours.pinned, from)), s.freedom(us, from))
	d.add(leavesKings, kind, distance(from, s.king(us))-1, distance(from, s.king(them))-2)
	file := aFile << (from & 7) &^ bit(from)
	d.add(leavesFile, kind, flag(file&s.of(us, pawn) != 0), flag(file&s.of(them, pawn) != 0))
	if d.known > 1 {
		d.add(leavesAgain, kind, distance(from, d.past[1].to), s.peril(us, from))
	}
	for seen := s.reachOf(us, from) & s.occupied(); seen != 0; seen &= seen - 1 {
		if sq := first(seen); has(s.sides[them], sq) {
			d.add(leavesTarget, kind, s.at(sq), s.peril(them, sq))
		} else {
			d.add(leavesWard, kind, s.at(sq), s.peril(us, sq), flag(!has(ours.twice, sq)))
		}
	}
	d.addNeighbours(leavesBeside, s, from)
	d.addScreens(leavesScreen, s, from, contest)
}

// addNeighbours adds the men next to the one on a square.
func (d *Description) addNeighbours(g *group, s *survey, sq int) {
	role := flag(s.at(sq) > pawn) + flag(s.at(sq) == king)
	for near := reach.King(sq) & s.occupied(); near != 0; near &= near - 1 {
		other := first(near)
		across := other&7 - sq&7
		if sq&7 > 3 { // the wings mirror each other
			across = -across
		}
		d.add(g, role, 3*(other>>3-sq>>3+1)+across+1, s.man(other))
	}
}

// addScreens adds each pair of men that the one on a square stands between, where the first is
// a slider among those that bear on it.
func (d *Description) addScreens(g *group, s *survey, sq int, contest set) {
	for sliders := contest & (s.straight() | s.diagonal()); sliders != 0; sliders &= sliders - 1 {
		if behind := s.behind(first(sliders), sq); behind != 0 {
			d.add(g, s.man(first(sliders)), s.man(first(behind)))
		}
	}
}

// behind is the next man, if any, on the line from a slider through a man that it bears on.
func (s *survey) behind(slider, front int) set {
	beyond := reach.Ray(slider, front) & s.occupied() &^ bit(front)
	if front > slider {
		return beyond & -beyond
	}
	for beyond&(beyond-1) != 0 {
		beyond &= beyond - 1
	}
	return beyond
}
