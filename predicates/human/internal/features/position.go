package features

import (
	"math/bits"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/internal/reach"
)

// The sides. The board is turned so that the player to move plays up it.
const (
	us = iota
	them
)

// The kinds of men, the cheapest first.
const (
	pawn = iota
	knight
	bishop
	rook
	queen
	king
	nothing
)

var (
	worth  = [...]int{pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 50, nothing: 0}
	kindOf = [...]int{
		chess.NoPieceType: nothing, chess.King: king, chess.Queen: queen, chess.Rook: rook, chess.Bishop: bishop, chess.Knight: knight,
		chess.Pawn: pawn,
	}
)

// A set has a bit for each square.
type set = uint64

const (
	aFile     set = 0x0101010101010101
	hFile         = aFile << 7
	backRanks set = 0xff000000000000ff
)

func bit(sq int) set         { return 1 << (sq & 63) }
func has(s set, sq int) bool { return s&bit(sq) != 0 }
func count(s set) int        { return bits.OnesCount64(s) }
func first(s set) int        { return bits.TrailingZeros64(s) & 63 }
func fileGap(a, b int) int   { return max(a&7-b&7, b&7-a&7) }
func rankGap(a, b int) int   { return max(a>>3-b>>3, b>>3-a>>3) }
func distance(a, b int) int  { return max(fileGap(a, b), rankGap(a, b)) }
func beside(s set) set       { return s&^aFile>>1 | s&^hFile<<1 }

// forward moves a set one rank toward a side's opponent.
func forward(side int, s set) set {
	if side == us {
		return s << 8
	}
	return s >> 8
}

// ahead is the squares in front of a set, as a side sees it.
func ahead(side int, s set) set {
	s = forward(side, s)
	if side == us {
		s |= s << 8
		s |= s << 16
		return s | s<<32
	}
	s |= s >> 8
	s |= s >> 16
	return s | s>>32
}

// A position is the men alone. Unlike a [predicates.Board] it is changed in place, and either
// side may move.
type position struct {
	sides [2]set
	kinds [nothing + 1]set // that of nothing is not read
	on    [64]uint8
}

// A move leaves a man of the kind becomes on its square.
type move struct{ from, to, becomes int }

// turned is a square as a player sees it.
func turned(player chess.Color, sq chess.Square) int {
	if player == chess.Black {
		return int(sq) ^ 56
	}
	return int(sq)
}

func positionOf(b *predicates.Board, player chess.Color) (p position) {
	for sq := chess.A1; sq <= chess.H8; sq++ {
		if man := b.At(sq); man.Type == chess.NoPieceType {
			p.on[turned(player, sq)] = nothing
		} else {
			p.put(flag(man.Side != player), kindOf[man.Type], turned(player, sq))
		}
	}
	return p
}

// turned is the position as the other side sees it.
func (p *position) turned() (other position) {
	other.sides = [2]set{us: bits.ReverseBytes64(p.sides[them]), them: bits.ReverseBytes64(p.sides[us])}
	for kind, men := range p.kinds {
		other.kinds[kind] = bits.ReverseBytes64(men)
	}
	for rank := 0; rank < len(p.on); rank += 8 {
		copy(other.on[rank^56:], p.on[rank:rank+8])
	}
	return other
}

func (p *position) at(sq int) int         { return int(p.on[sq&63]) }
func (p *position) occupied() set         { return p.sides[us] | p.sides[them] }
func (p *position) of(side, kind int) set { return p.sides[side] & p.kinds[kind] }
func (p *position) king(side int) int     { return first(p.of(side, king)) }
func (p *position) straight() set         { return p.kinds[rook] | p.kinds[queen] }
func (p *position) diagonal() set         { return p.kinds[bishop] | p.kinds[queen] }

// man numbers the man on a square by side and kind, from 0 to 11.
func (p *position) man(sq int) int { return p.at(sq) + nothing*flag(has(p.sides[them], sq)) }

func (p *position) put(side, kind, sq int) {
	p.sides[side] |= bit(sq)
	p.kinds[kind] |= bit(sq)
	p.on[sq&63] = uint8(kind)
}

func (p *position) lift(sq int) {
	p.sides[us] &^= bit(sq)
	p.sides[them] &^= bit(sq)
	p.kinds[p.at(sq)] &^= bit(sq)
	p.on[sq&63] = nothing
}

// play makes a move other than castling, and returns the kind that it takes.
func (p *position) play(side int, m move) (taken int) {
	victim := m.to
	if p.at(m.from) == pawn && m.from&7 != m.to&7 && p.at(m.to) == nothing {
		victim = m.to ^ 8
	}
	taken = p.at(victim)
	p.lift(victim)
	p.lift(m.from)
	p.put(side, m.becomes, m.to)
	return taken
}

// step is the move between two squares. A pawn that promotes becomes a queen.
func (p *position) step(from, to int) move {
	if p.at(from) == pawn && has(backRanks, to) {
		return move{from, to, queen}
	}
	return move{from, to, p.at(from)}
}

// attacks is the squares that a man would bear on from a square.
func attacks(side, kind, sq int, occupied set) set {
	switch kind {
	case pawn:
		return reach.Pawn(side, sq)
	case knight:
		return reach.Knight(sq)
	case bishop:
		return reach.Bishop(sq, occupied)
	case rook:
		return reach.Rook(sq, occupied)
	case queen:
		return reach.Bishop(sq, occupied) | reach.Rook(sq, occupied)
	default:
		return reach.King(sq)
	}
}

// bearingOn is the men of both sides that bear on a square, when only some squares are occupied.
func (p *position) bearingOn(sq int, occupied set) set {
	return occupied & (reach.Pawn(them, sq)&p.of(us, pawn) | reach.Pawn(us, sq)&p.of(them, pawn) |
		reach.Knight(sq)&p.kinds[knight] | reach.King(sq)&p.kinds[king] |
		reach.Bishop(sq, occupied)&p.diagonal() | reach.Rook(sq, occupied)&p.straight())
}

// checkers is the men that give check to a side.
func (p *position) checkers(side int) set {
	return p.bearingOn(p.king(side), p.occupied()) & p.sides[side^1]
}

// cheapest is the least kind among some men, or nothing.
func (p *position) cheapest(men set) (kind int) {
	for kind < nothing && men&p.kinds[kind] == 0 {
		kind++
	}
	return kind
}

// pushes is where some pawns can go without capturing.
func (p *position) pushes(side int, pawns set) set {
	thirdRank := [2]set{us: 0xff << 16, them: 0xff << 40}[side]
	once := forward(side, pawns) &^ p.occupied()
	return once | forward(side, once&thirdRank)&^p.occupied()
}

// passers is a side's pawns that no enemy pawn can block or take.
func (p *position) passers(side int) set {
	watched := ahead(side^1, p.of(side^1, pawn))
	return p.of(side, pawn) &^ (watched | beside(watched))
}

// weakPawns counts a side's doubled pawns and its isolated ones.
func (p *position) weakPawns(side int) int {
	pawns := p.of(side, pawn)
	files := pawns | ahead(us, pawns) | ahead(them, pawns)
	return count(pawns&ahead(side, pawns)) + count(pawns&^beside(files))
}

// material is what a side's men are worth, from some kind up to the queen.
func (p *position) material(side, from int) (sum int) {
	for kind := from; kind < king; kind++ {
		sum += worth[kind] * count(p.of(side, kind))
	}
	return sum
}
