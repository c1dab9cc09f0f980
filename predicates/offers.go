package predicates

import (
	"slices"

	"github.com/notnil/chess"
)

// An Offer is material that a move leaves to be taken, on any square.
type Offer struct {
	// Exchange is how the opponent collects it.
	Exchange
	// Net is the exchange's gain less what the move itself won: 2 for a rook
	// given for a knight.
	Net int
	// WasHanging is set when the piece could be won before the move too, had it
	// been the opponent's turn.
	WasHanging bool
	// WasTrapped is set when the piece had no way out before the move.
	WasTrapped bool
}

// Offers lists what m gives up by static exchange, net of what it captures, so
// an even trade offers nothing. The greatest offer comes first. Whether the
// material comes straight back is a matter for a chess engine's line.
func Offers(b *Board, m Move) []Offer {
	var offers []Offer
	for _, exchange := range Hanging(b.Play(m), b.turn) {
		net := exchange.Gain - b.MaterialWon(m)
		if net <= 0 {
			break
		}
		origin := b.origin(m, exchange.Victim().Square)
		hung := b.loses(origin)
		offers = append(offers, Offer{exchange, net, hung, hung && !b.canRescue(origin)})
	}
	return offers
}

// canRescue reports whether the side to move has a move that keeps the piece
// on sq, or gets its value for it.
func (b *Board) canRescue(sq chess.Square) bool {
	return slices.ContainsFunc(b.LegalMoves(), func(m Move) bool {
		next := b.Play(m)
		kept, _ := b.Follow(m, sq)
		if kept.Square == sq && next.InCheck() { // a check only puts the loss off
			return false
		}
		return ExchangeOn(next, kept.Square).Gain <= b.MaterialWon(m)
	})
}

// UnavoidableLoss is the least material that the side to move must leave to be
// taken, net of what it captures, whichever move it makes. It is above 0 for a
// player who is forked or skewered. A check that merely delays the loss is no
// way out.
func UnavoidableLoss(b *Board) int {
	least := kingValue
	for m := range b.moves(^bitboard(0), ^bitboard(0)) {
		next := b.Play(m)
		loss := worstLoss(next, b.turn)
		if next.InCheck() {
			calm := next.without(next.King(next.turn).Square)
			loss = max(loss, worstLoss(calm, b.turn))
		}
		least = min(least, loss-b.MaterialWon(m))
		if least <= 0 {
			return 0
		}
	}
	return least % kingValue
}

func worstLoss(b *Board, side chess.Color) int {
	if losses := Hanging(b, side); len(losses) > 0 {
		return losses[0].Gain
	}
	return 0
}
