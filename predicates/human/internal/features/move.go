package features

import (
	"cmp"
	"math/bits"

	"github.com/kibitz/kibitz/predicates/internal/reach"
)

// A deed is a move that has been made on the description's second survey.
type deed struct {
	move
	kind, taken int
	castles     bool
	net         int // what it wins once the exchange on its square is over
	hangs       int // 1 if the man is lost there
	sees        set // the squares that the man bears on
	contest     set // the men that bear on it
}

// describeMove adds the features of a move, given the best outcome of any skirmish.
func (d *Description) describeMove(made *Move, best int) {
	after, m, won := &d.after, made.move, made.outcome
	after.position = made.result
	x := &deed{move: m, kind: d.before.at(m.from), taken: made.taken, castles: made.castles}
	after.look()
	x.net = worth[x.taken] + worth[m.becomes] - worth[x.kind] - after.lossOn(m.to)
	x.hangs, x.sees, x.contest = flag(x.net < 0), after.reachOf(us, m.to), after.bearingOn(m.to, after.occupied())

	checkers := after.checkers(them)
	d.add(outcome, swing(won), flag(x.taken != nothing), flag(checkers != 0))
	d.add(regret, amount(best-won), swing(best))
	d.describeLanding(x)
	d.describePawns(x)
	if checkers != 0 {
		d.describeCheck(x, checkers)
	}
	d.describeContacts(x)
	d.describeHanging(x)
	d.describeChanges(x)
	d.describeSequel(x)
}

func (d *Description) describeLanding(x *deed) {
	s := &d.after
	d.add(lands, x.kind, x.to)
	d.add(travels, x.kind, 1+cmp.Compare(x.to&7, x.from&7), 1+cmp.Compare(x.to>>3, x.from>>3), distance(x.from, x.to)-1)
	d.add(takes, x.kind, x.taken, swing(x.net))
	if x.taken != nothing {
		d.add(takesWhen, x.taken, swing(d.lead), flag(x.net <= 0))
	}
	switch {
	case x.becomes != x.kind:
		d.add(special, x.becomes)
	case x.taken != nothing && d.before.at(x.to) == nothing:
		d.add(special, 0)
	case x.castles:
		d.add(special, 6+flag(x.to&7 > 3))
	}
	attackers, defenders := x.contest&s.sides[them], x.contest&s.sides[us]
	d.add(landsContest, x.kind, s.cheapest(attackers), s.cheapest(defenders))
	d.add(landsCrowd, x.kind, count(attackers), count(defenders))
	d.add(landsFreedom, x.kind, s.freedom(us, x.to))
	d.add(nearTheirs, x.kind, fileGap(x.to, s.king(them)), s.king(them)>>3-x.to>>3+3)
	d.add(nearOurs, x.kind, fileGap(x.to, s.king(us)), rankGap(x.to, s.king(us)))
	d.addNeighbours(landsBeside, s, x.to)
	d.addScreens(landsScreen, s, x.to, x.contest)
}

func (d *Description) describePawns(x *deed) {
	before, s := &d.before, &d.after
	theirPawns, file := s.of(them, pawn), aFile<<(x.to&7)&^bit(x.to)
	kicks := s.pushes(them, theirPawns) & reach.Pawn(us, x.to)
	exposure := flag(has(beside(ahead(them, theirPawns)), x.to)) + flag(kicks != 0) + flag(kicks&s.camps[them].safe[pawn] != 0)
	d.add(landsFile, x.kind, flag(file&s.of(us, pawn) != 0), flag(file&theirPawns != 0), exposure)
	if x.kind == pawn || x.taken == pawn {
		d.add(pawnDamage, 2+s.weakPawns(us)-before.weakPawns(us), 2+s.weakPawns(them)-before.weakPawns(them))
	}
	approach := func(side, stop int) {
		d.add(nearPasser, x.kind, side, distance(x.to, stop), 1+cmp.Compare(distance(x.to, stop), distance(x.from, stop)))
	}
	switch ours := s.passers(us); {
	case has(ours, x.to):
		d.add(passerRuns, x.to>>3, flag(has(before.passers(us), x.from)), flag(distance(s.king(them), x.to|56) > 8-x.to>>3))
	case ours != 0:
		approach(us, bits.Len64(ours)-1+8)
	}
	if theirs := s.passers(them); theirs != 0 {
		approach(them, first(theirs)-8)
	}
}

func (d *Description) describeCheck(x *deed, checkers set) {
	s := &d.after
	d.add(checks, x.kind, flag(checkers != bit(x.to))+flag(count(checkers) > 1), x.hangs)
	replies, mustWalk := s.evasions(them, checkers, make([]move, 0, 8)), true
	for _, reply := range replies {
		mustWalk = mustWalk && reply.becomes == king
	}
	d.add(checkReplies, len(replies), x.hangs, flag(mustWalk))
}

// describeContacts adds what the man attacks and guards from its new square, and could do next.
func (d *Description) describeContacts(x *deed) {
	before, s := &d.before, &d.after
	ours, theirs := &s.camps[us], &s.camps[them]
	saw := before.reachOf(us, x.from)
	for seen := x.sees & s.occupied(); seen != 0; seen &= seen - 1 {
		sq := first(seen)
		switch {
		case !has(s.sides[them], sq):
			d.add(guardsMan, x.kind, s.at(sq), before.peril(us, sq), flag(has(ours.hanging, sq)))
		case has(saw, sq):
			d.add(attacksMan, x.kind, s.at(sq), 0, x.hangs)
		case has(theirs.hanging, sq):
			d.add(attacksMan, x.kind, s.at(sq), 1, x.hangs)
		default:
			d.add(attacksMan, x.kind, s.at(sq), 2+flag(has(ours.twice, sq)), x.hangs)
		}
		if x.becomes >= bishop && x.becomes <= queen {
			if behind := s.behind(x.to, sq); behind&s.sides[them] != 0 {
				d.add(linesUp, x.becomes-bishop, s.man(sq), s.man(first(behind)))
			}
		}
	}
	was := &before.camps[us]
	for found := s.sides[them] & (ours.all&^was.all | ours.twice&^was.twice) &^ x.sees; found != 0; found &= found - 1 {
		d.add(uncovers, s.at(first(found)), flag(has(theirs.hanging, first(found))))
	}
	if zone := x.sees & reach.King(s.king(them)); zone != 0 {
		d.add(besieges, x.kind, count(zone), count(zone&^theirs.twice)+count(zone&ours.twice&^theirs.twice))
	}
	next := x.sees
	if x.becomes == pawn {
		next = next&s.sides[them] | s.pushes(us, bit(x.to))
	}
	d.add(prepares, x.kind, count(next&ours.threats[x.becomes]), count(next&ours.checks[x.becomes]), flag(next&ours.forks[x.becomes] != 0))
}

func (d *Description) describeHanging(x *deed) {
	before, s := &d.before, &d.after
	ours, theirs, hung := &s.camps[us], &s.camps[them], before.camps[us].hanging
	for left := theirs.hanging; left != 0; left &= left - 1 {
		sq := first(left)
		d.add(threatens, s.at(sq), amount(s.lossOn(sq)), flag(!has(before.camps[them].hanging, sq)),
			s.freedom(them, sq)*flag(!has(theirs.pinned, sq)))
	}
	for left := ours.hanging; left != 0; left &= left - 1 {
		sq := first(left)
		d.add(exposes, s.at(sq), amount(s.lossOn(sq)), flag(!has(hung, sq))+flag(sq == x.to))
	}
	for left := hung &^ ours.hanging; left != 0; left &= left - 1 {
		sq := first(left)
		d.add(rescues, before.at(sq), amount(before.lossOn(sq)), flag(sq == x.from))
	}
	d.add(lossChange, amount(before.camps[us].worst), amount(ours.worst), ours.second)
	d.add(threatChange, amount(theirs.worst), amount(theirs.second), ours.worst)
}

// describeChanges adds how each side's prospects differ. What stays as it was is mostly left out.
func (d *Description) describeChanges(x *deed) {
	var pins, loose [2]int
	for side := range d.after.camps {
		was, is := &d.before.camps[side], &d.after.camps[side]
		if was.canMate || is.canMate {
			d.add(mateChange, side, flag(was.canMate), flag(is.canMate), x.hangs)
		}
		d.addChange(checksChange, side, count(union(&was.checks)), count(union(&is.checks)))
		d.addChange(forksChange, side, was.forkDanger(), is.forkDanger())
		d.addChange(flightsChange, side, d.before.freedom(side, d.before.king(side)), d.after.freedom(side, d.after.king(side)))
		if change := count(union(&is.threats)) - count(union(&was.threats)); change != 0 {
			d.add(temposChange, side, 3+change)
		}
		if change := (is.mobility - was.mobility) / 2; change != 0 {
			d.add(mobilityChange, side, 6+change)
		}
		if change := is.pressure - was.pressure; change != 0 {
			d.add(pressureChange, side, (is.pressure+1)/2, 3+change)
		}
		pins[side] = count(is.pinned) - count(was.pinned)
		loose[side] = d.after.loosePieces(side) - d.before.loosePieces(side)
	}
	if pins != [2]int{} {
		d.add(pinsChange, 1+pins[us], 1+pins[them])
	}
	if loose != [2]int{} {
		d.add(looseChange, 1+loose[us], 1+loose[them])
	}
}

func (d *Description) addChange(g *group, side, was, is int) {
	if was != is {
		d.add(g, side, was, is)
	}
}

// forkDanger is 0 for no fork, 1 for a slider's, 2 for a pawn's and 3 for a knight's.
func (c *camp) forkDanger() int {
	return max(flag(union(&c.forks) != 0), 2*flag(c.forks[pawn] != 0), 3*flag(c.forks[knight] != 0))
}

func (s *survey) loosePieces(side int) int {
	return count(s.sides[side] &^ (s.camps[side].all | s.kinds[pawn] | s.kinds[king]))
}

// describeSequel adds how the move follows from the last two, as far as they are known.
func (d *Description) describeSequel(x *deed) {
	if d.known == 0 {
		return
	}
	before, last := &d.before, d.past[0]
	if x.to == last.to {
		d.add(retakes, x.kind, last.taken, 1+x.net)
	}
	d.add(nearLast, fileGap(x.to, last.to), rankGap(x.to, last.to), distance(x.to, last.from))
	if has(x.sees, last.to) {
		d.add(answersLast, x.kind, before.at(last.to),
			flag(has(d.after.camps[us].twice, last.to))*flag(d.after.lossOn(last.to) == 0)+2*flag(d.after.lossOn(last.to) > 0))
	}
	menaced := before.reachOf(them, last.to)
	if parry := max(flag(menaced&before.sides[us]&x.sees != 0), 2*flag(has(menaced, x.from))); parry > 0 || has(menaced, x.to) {
		d.add(parriesLast, x.kind, parry, flag(has(menaced, x.to)))
	}
	if d.known == 1 {
		return
	}
	own := d.past[1]
	d.add(followsOwn, x.kind, distance(x.to, own.from), distance(x.to, own.to))
	isBacked := has(before.sides[us], own.to) && has(before.reachOf(us, own.to), x.to)
	if plan := flag(isBacked) + 2*flag(has(reach.Between(x.from, x.to), own.from)); plan > 0 {
		d.add(carriesOut, x.kind, flag(x.taken != nothing), plan)
	}
}
