package features

import "github.com/kibitz/kibitz/predicates/internal/reach"

// exchange is what a side wins by capturing on a square, cheapest man first, if either side may
// stop. The barred men take no part.
func (p *position) exchange(side, sq int, barred set) (gain int) {
	var victims [32]int8
	n, occupied, standing := 0, p.occupied(), p.at(sq)
	for men := p.bearingOn(sq, occupied); n < len(victims); side ^= 1 {
		able := men & p.sides[side] &^ barred
		if able == 0 {
			break
		}
		kind := p.cheapest(able)
		if kind == king && men&p.sides[side^1] != 0 {
			break
		}
		victims[n], standing = int8(worth[standing]), kind
		n++
		occupied &^= bit(first(able & p.kinds[kind]))
		men = p.bearingOn(sq, occupied)
	}
	for n--; n >= 0; n-- {
		gain = max(0, int(victims[n])-gain)
	}
	return gain
}

// keepsKingSafe reports whether a move other than en passant is legal.
func (p *position) keepsKingSafe(side, from, to int) bool {
	home := p.king(side)
	if from == home {
		home = to
	}
	return p.bearingOn(home, p.occupied()&^bit(from)|bit(to))&p.sides[side^1]&^bit(to) == 0
}

// evasions fills a list, as far as it has room, with the answers to a check. It overlooks en passant.
func (p *position) evasions(side int, checkers set, list []move) []move {
	home := p.king(side)
	add := func(men set, to int) {
		for ; men != 0 && len(list) < cap(list); men &= men - 1 {
			if p.keepsKingSafe(side, first(men), to) {
				list = append(list, p.step(first(men), to))
			}
		}
	}
	others, isSingle := p.sides[side]&^bit(home), count(checkers) == 1
	if isSingle {
		add(p.bearingOn(first(checkers), p.occupied())&others, first(checkers))
	}
	for flights := reach.King(home) &^ p.sides[side]; flights != 0; flights &= flights - 1 {
		add(bit(home), first(flights))
	}
	for gap := reach.Between(home, first(checkers)); isSingle && gap != 0 && len(list) < cap(list); gap &= gap - 1 {
		to := first(gap)
		add(p.bearingOn(to, p.occupied())&others&^p.kinds[pawn], to)
		if has(p.pushes(side, p.of(side, pawn)), to) {
			add(attacks(side, rook, to, p.occupied())&ahead(side^1, bit(to))&p.of(side, pawn), to)
		}
	}
	return list
}

// isMated reports whether a side is in check and has no answer.
func (p *position) isMated(side int) bool {
	checkers := p.checkers(side)
	return checkers != 0 && len(p.evasions(side, checkers, make([]move, 0, 1))) == 0
}

const (
	mate = 30 // in pawns
	// skirmishMoves bounds the moves tried in one skirmish.
	skirmishMoves = 40
)

// A skirmish plays out the captures, promotions and answers to checks that follow a move, on
// any square. It counts material only.
type skirmish struct{ movesLeft int }

// gain is what the side to move wins, by an alpha-beta search.
func (s *skirmish) gain(p *position, side, floor, ceiling int) int {
	if checkers := p.checkers(side); checkers != 0 && s.movesLeft > 0 {
		floor = max(floor, -mate)
		for _, m := range p.evasions(side, checkers, make([]move, 0, 8)) {
			floor = s.try(p, side, m, floor, ceiling)
			if floor >= ceiling {
				break
			}
		}
		return floor
	}
	floor = max(floor, 0)
	for to := forward(side, p.of(side, pawn)) & backRanks &^ p.occupied(); to != 0 && floor < ceiling; to &= to - 1 {
		if from := first(to) ^ 8; s.movesLeft > 0 && p.keepsKingSafe(side, from, first(to)) {
			floor = s.try(p, side, p.step(from, first(to)), floor, ceiling)
		}
	}
	if floor >= ceiling {
		return floor
	}
	return s.capture(p, side, floor, ceiling)
}

// capture tries to take each man, the dearest first, with the cheapest that may.
func (s *skirmish) capture(p *position, side, floor, ceiling int) int {
	targets := p.sides[side^1] & p.attacked(side)
	for kind := queen; kind >= pawn && targets != 0 && worth[kind] > floor; kind-- {
		for victims := targets & p.kinds[kind]; victims != 0 && floor < ceiling && s.movesLeft > 0; victims &= victims - 1 {
			to := first(victims)
			from, ok := p.cheapestTaker(side, to)
			if ok && (worth[p.at(from)] <= worth[kind] || p.exchange(side, to, 0) > 0) {
				floor = s.try(p, side, p.step(from, to), floor, ceiling)
			}
		}
	}
	return floor
}

func (s *skirmish) try(p *position, side int, m move, floor, ceiling int) int {
	s.movesLeft--
	next := *p
	won := worth[next.play(side, m)] + worth[m.becomes] - worth[p.at(m.from)]
	return max(floor, won-s.gain(&next, side^1, won-ceiling, won-floor))
}

func (p *position) cheapestTaker(side, sq int) (from int, ok bool) {
	for men := p.bearingOn(sq, p.occupied()) & p.sides[side]; men != 0; men &^= bit(from) {
		from = first(men & p.kinds[p.cheapest(men)])
		if p.keepsKingSafe(side, from, sq) {
			return from, true
		}
	}
	return 0, false
}

// attacked is the squares that a side bears on.
func (p *position) attacked(side int) set {
	all, occupied := beside(forward(side, p.of(side, pawn)))|reach.King(p.king(side)), p.occupied()
	for men := p.of(side, knight); men != 0; men &= men - 1 {
		all |= reach.Knight(first(men))
	}
	for men := p.sides[side] & p.diagonal(); men != 0; men &= men - 1 {
		all |= reach.Bishop(first(men), occupied)
	}
	for men := p.sides[side] & p.straight(); men != 0; men &= men - 1 {
		all |= reach.Rook(first(men), occupied)
	}
	return all
}
