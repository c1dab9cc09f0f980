package predicates

import (
	"slices"

	"github.com/notnil/chess"
)

// An Attack is one way of capturing a piece.
//
// Attacks are counted as WintrChess counts them. They are moves, not pieces: a
// pawn that captures onto the last rank makes four. A pinned piece attacks only
// along its pin, a side in check only with captures that end the check, and en
// passant is never an attack.
type Attack struct {
	Move
	By chess.PieceType
	// Nominal marks a neighbouring king that may not legally capture. It counts
	// all the same.
	Nominal bool
}

// DirectAttackers lists the attacks that the opponent, given the move, has on
// the piece on sq.
func DirectAttackers(b *Board, sq chess.Square) []Attack {
	target := b.At(sq)
	if target.Type == chess.NoPieceType {
		return nil
	}
	enemy := *b
	enemy.turn, enemy.enPassant = target.Side.Other(), chess.NoSquare
	var list []Attack
	for from := range enemy.bearingOn(sq, enemy.turn, enemy.occupied()).squares() {
		by, legal := enemy.At(from).Type, false
		for m := range enemy.moves(bit(from), bit(sq)) {
			list, legal = append(list, Attack{Move: m, By: by}), true
		}
		if !legal && by == chess.King {
			list = append(list, Attack{Move: Move{From: from, To: sq}, By: by, Nominal: true})
		}
	}
	return list
}

// maxAttackers stops the count on composed boards, where attackers that uncover
// one another can multiply without practical end.
const maxAttackers = 256

// Attackers lists the direct attacks on sq and every attack that lifting an
// attacker uncovers, such as a rook's behind another rook. An attack that
// lifting makes illegal is listed a second time.
func Attackers(b *Board, sq chess.Square) []Attack {
	direct := DirectAttackers(b, sq)
	all := slices.Clone(direct)
	var uncover func(b *Board, standing, found []Attack)
	uncover = func(b *Board, standing, found []Attack) {
		for _, attack := range found {
			if attack.By == chess.King || len(all) >= maxAttackers {
				continue
			}
			lifted := b.without(attack.From)
			now := DirectAttackers(lifted, sq)
			var changed []Attack
			for _, a := range standing {
				if a.From != attack.From && !slices.Contains(now, a) {
					changed = append(changed, a)
				}
			}
			for _, a := range now {
				if !slices.Contains(standing, a) {
					changed = append(changed, a)
				}
			}
			all = append(all, changed...)
			uncover(lifted, now, changed)
		}
	}
	uncover(b, direct, direct)
	return all
}

// Defenders lists the recaptures after the capture on sq that leaves the
// fewest. If no capture is legal, it lists the attacks on the piece were it the
// opponent's.
func Defenders(b *Board, sq chess.Square) []Attack {
	target := b.At(sq)
	if target.Type == chess.NoPieceType {
		return nil
	}
	enemy := b.HandedTo(target.Side.Other())
	var fewest []Attack
	capturable := false
	for _, attack := range DirectAttackers(b, sq) {
		if attack.Nominal {
			continue
		}
		if recaptures := Attackers(enemy.Play(attack.Move), sq); !capturable || len(recaptures) < len(fewest) {
			fewest, capturable = recaptures, true
		}
	}
	if capturable {
		return fewest
	}
	swapped := b.without(sq)
	swapped.put(Piece{target.Type, target.Side.Other(), sq})
	return Attackers(swapped, sq)
}
