package predicates

import (
	"slices"

	"github.com/notnil/chess"
)

// Forked lists the men that the piece moved by m attacks at once: the king, and
// pieces other than pawns that it would win. It is empty unless there are at
// least two and the forking piece cannot be taken without loss.
func Forked(b *Board, m Move) []Piece {
	after := b.Play(m)
	forker := after.At(b.Landing(m))
	if !after.standsFirm(forker.Square) {
		return nil
	}
	return ForkTargets(after, forker)
}

// ForkTargets lists a man's [Targets] other than pawns, if there are two or more.
func ForkTargets(b *Board, forker Piece) []Piece {
	targets := slices.DeleteFunc(Targets(b, forker), func(p Piece) bool { return p.Type == chess.Pawn })
	if len(targets) < 2 {
		return nil
	}
	return targets
}

// standsFirm reports whether every capture on sq loses material.
func (b *Board) standsFirm(sq chess.Square) bool {
	exchange := ExchangeOn(b, sq)
	return len(exchange.Moves) == 0 || exchange.Gain < 0
}

// Targets lists the enemy men that a man threatens: those that it attacks, and that are worth more
// than itself or have no guard.
func Targets(b *Board, attacker Piece) []Piece {
	attacked := b.piecesOn(attacks(attacker, b.occupied()) & b.sides[attacker.Side.Other()])
	return slices.DeleteFunc(attacked, func(p Piece) bool { return !b.wouldWin(attacker, p) })
}

// wouldWin reports whether target is worth more than its attacker, or has no
// guard.
func (b *Board) wouldWin(attacker, target Piece) bool {
	return Value(target.Type) > Value(attacker.Type) || b.bearingOn(target.Square, target.Side, b.occupied()) == 0
}

// A Lineup is three men in a row, with nothing else between them: a bishop,
// rook or queen, the man in front of it and the man behind that one.
type Lineup struct{ Attacker, Front, Behind Piece }

// lineups lists the rows that start at the piece on sq and end at an enemy.
func (b *Board) lineups(sq chess.Square) []Lineup {
	attacker, occupied := b.At(sq), b.occupied()
	seen := attacks(attacker, occupied)
	var rows []Lineup
	for front := range (seen & occupied).squares() {
		if behind := attacks(attacker, occupied&^bit(front)) &^ seen & b.sides[attacker.Side.Other()]; behind != 0 {
			rows = append(rows, Lineup{attacker, b.At(front), b.At(behind.first())})
		}
	}
	return rows
}

// newLineups lists the rows of two enemy pieces, pawns apart, that m sets up
// with a piece that stands firm.
func newLineups(b *Board, m Move, holds func(after *Board, row Lineup) bool) []Lineup {
	after := b.Play(m)
	var rows []Lineup
	for _, row := range after.lineups(b.Landing(m)) {
		switch {
		case row.Front.Side == b.turn, row.Front.Type == chess.Pawn, row.Behind.Type == chess.Pawn:
		case attacks(b.At(m.From), b.occupied()&^bit(row.Front.Square)).has(row.Behind.Square):
			// The piece only slid along a line that it already held.
		case holds(after, row) && after.standsFirm(m.To):
			rows = append(rows, row)
		}
	}
	return rows
}

// Pins lists the pieces that the man moved by m newly pins to the king, or to a
// piece worth more than both itself and the pinner.
func Pins(b *Board, m Move) []Lineup {
	return newLineups(b, m, func(_ *Board, row Lineup) bool {
		return Value(row.Behind.Type) > max(Value(row.Front.Type), Value(row.Attacker.Type))
	})
}

// Skewers lists the pieces that the man moved by m drives off a line, to win a
// lesser piece behind them.
func Skewers(b *Board, m Move) []Lineup {
	return newLineups(b, m, func(after *Board, row Lineup) bool {
		return Value(row.Front.Type) > max(Value(row.Behind.Type), Value(row.Attacker.Type)) &&
			after.without(row.Front.Square).wouldWin(row.Attacker, row.Behind)
	})
}

// Discoveries lists the attacks that m uncovers on the king, or on a piece
// other than a pawn that would be won. Front is the mover on its old square.
func Discoveries(b *Board, m Move) []Lineup {
	after := b.Play(m)
	var rows []Lineup
	for sq := range (b.bearingOn(m.From, b.turn, b.occupied()) & after.sides[b.turn] &^ bit(m.To)).squares() {
		for _, row := range b.lineups(sq) {
			switch {
			case row.Front.Square != m.From, row.Behind.Type == chess.Pawn, row.Behind.Square == m.To:
			case attacks(row.Attacker, after.occupied()).has(row.Behind.Square) && after.wouldWin(row.Attacker, row.Behind):
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// IsBackRankMate reports whether the side to move is mated along its first rank
// by a rook or queen, with at least two of its own men in front of the king.
func IsBackRankMate(b *Board) bool {
	king, home := b.King(b.turn).Square, homeRank(b.turn)
	heavy := b.types[chess.Rook] | b.types[chess.Queen]
	return b.IsCheckmate() && home.has(king) && b.checkers(b.turn)&home&heavy != 0 &&
		(kingAttacks(king)&^home&b.sides[b.turn]).count() >= 2
}

// WindmillTurns counts the discovered checks that one standing piece of a side
// gives in the line's first unbroken run of checks. Two or more make a windmill.
func WindmillTurns(l Line, side chess.Color) int {
	var turns [64]int
	most, checking := 0, false
	for b, m := range l.Plies() {
		if b.turn != side {
			continue
		}
		checkers := b.Play(m).checkers(side.Other())
		if checkers == 0 && checking {
			break
		}
		checking = checkers != 0
		for sq := range (checkers &^ bit(b.Landing(m))).squares() {
			turns[sq]++
			most = max(most, turns[sq])
		}
	}
	return most
}

// WindmillReach is [WindmillTurns], and one more if the side leaves off where the piece that
// last moved could go back with check. Chess engines differ in how often they turn a windmill
// that gains nothing more.
func WindmillReach(l Line, side chess.Color) int {
	var back Move // the way back from the side's last move, if that discovered check
	checking := false
	for b, m := range l.Plies() {
		if b.turn != side {
			continue
		}
		checkers := b.Play(m).checkers(side.Other())
		if checkers == 0 && checking {
			if b.IsLegal(back) && b.Play(back).InCheck() {
				return WindmillTurns(l, side) + 1
			}
			break
		}
		checking, back = checkers != 0, Move{}
		if checkers&^bit(b.Landing(m)) != 0 {
			back = Move{From: m.To, To: m.From}
		}
	}
	return WindmillTurns(l, side)
}

// ChecksInARow counts how many of a side's moves, from the start of the line,
// give check without a break.
func ChecksInARow(l Line, side chess.Color) int {
	checks := 0
	for b, m := range l.Plies() {
		if b.turn != side {
			continue
		}
		if !b.Play(m).InCheck() {
			break
		}
		checks++
	}
	return checks
}
