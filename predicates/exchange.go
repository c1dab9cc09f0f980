package predicates

import (
	"slices"

	"github.com/notnil/chess"
)

// An Exchange is a run of captures on one square.
type Exchange struct {
	Line
	// Gain is what the side that captures first comes out ahead, in pawns. It is
	// negative when even the best capture loses material.
	Gain int
}

// ExchangeOn plays out the best exchange that the opponent of the piece on sq
// can start there. Only legal captures count, in whichever order is best, and
// after the first either side may stop. Nothing that happens on another square
// is seen. If no capture is legal, the exchange has no moves and no gain.
func ExchangeOn(b *Board, sq chess.Square) Exchange {
	if victim := b.At(sq); victim.Side == b.turn {
		b = b.Pass()
	}
	gain, moves := b.bestCapture(sq, -kingValue, kingValue)
	if len(moves) == 0 {
		gain = 0
	}
	return Exchange{Line{b, moves}, gain}
}

// bestCapture is an alpha-beta search over the captures on sq. It returns floor
// and no moves unless a capture gains more than that.
func (b *Board) bestCapture(sq chess.Square, floor, ceiling int) (int, []Move) {
	if b.types[chess.King].has(sq) {
		return floor, nil
	}
	captures := b.CapturesOn(sq)
	slices.SortStableFunc(captures, func(x, y Move) int { return Value(b.At(x.From).Type) - Value(b.At(y.From).Type) })
	var best []Move
	for _, m := range captures {
		if floor >= ceiling {
			break
		}
		won := b.MaterialWon(m)
		if won <= floor {
			continue
		}
		lost, rest := b.Play(m).bestCapture(m.To, max(0, won-ceiling), won-floor)
		if won-lost > floor {
			floor, best = won-lost, append([]Move{m}, rest...)
		}
	}
	return floor, best
}

// Hanging lists the men of a side that the opponent, given the move, wins
// material by taking. The greatest loss comes first.
func Hanging(b *Board, side chess.Color) []Exchange {
	if b.turn == side {
		b = b.Pass()
	}
	var losses []Exchange
	for sq := range (b.sides[side] &^ b.types[chess.King]).squares() {
		if gain, moves := b.bestCapture(sq, 0, kingValue); gain > 0 {
			losses = append(losses, Exchange{Line{b, moves}, gain})
		}
	}
	slices.SortStableFunc(losses, func(x, y Exchange) int { return y.Gain - x.Gain })
	return losses
}

// Victim is the first piece to be taken in an exchange that has moves.
func (e Exchange) Victim() Piece { return e.Start.Captured(e.Moves[0]) }

// loses reports whether the opponent wins material by taking on sq.
func (b *Board) loses(sq chess.Square) bool { return ExchangeOn(b, sq).Gain > 0 }

// IsRecapture reports whether m takes back on the square where previous, played
// on the board earlier, has just captured.
func IsRecapture(earlier *Board, previous, m Move) bool {
	return m.To == previous.To && earlier.Captured(previous).Type != chess.NoPieceType
}
