package engine

import (
	"slices"

	"github.com/kibitz/kibitz/predicates"
)

func tacticalFacts() []symbol {
	lineups := func(find func(*predicates.Board, predicates.Move) []predicates.Lineup) func(*frame) []lineupValue {
		return func(f *frame) []lineupValue { return each(find(f.before(), f.move()), lineupOf) }
	}
	return []symbol{
		certain("move.offers", "what the move leaves to be taken", (*frame).allOffers).
			noting("Any square counts, and so do pawns. It goes by static exchange, net of what the move captured, so an even trade offers nothing. New offers come first, then the greatest."),
		fact("move.offer", "the main offer", func(f *frame) (offerValue, error) {
			if _, err := f.mainOffer(); err != nil {
				return offerValue{}, err
			}
			return f.offers[0], nil
		}).noting("It is the first of `move.offers`, and unknown if there is none."),
		certain("move.unavoidableLoss", "the material that every legal move would leave to be taken", func(f *frame) int {
			return predicates.UnavoidableLoss(f.before())
		}).noting("It is above 0 for a player who is forked or skewered, or has a piece trapped."),
		certain("move.denies", "the number of safe piece moves that the move takes from the opponent", func(f *frame) int {
			return len(predicates.Denied(f.before(), f.move()))
		}),
		certain("move.forks", "the pieces that the move forks", func(f *frame) []pieceValue {
			return each(predicates.Forked(f.before(), f.move()), pieceOf)
		}).noting("It holds two or more, or none. Pawns are no targets, and the forking piece must be safe."),
		certain("move.pins", "the pins that the move sets up", lineups(predicates.Pins)),
		certain("move.skewers", "the skewers that the move sets up", lineups(predicates.Skewers)),
		certain("move.discoveries", "the attacks that the move uncovers", lineups(predicates.Discoveries)).
			noting("`front` is the moved piece on its old square, and `behind` the target."),
	}
}

func (f *frame) allOffers() []offerValue {
	if f.offers != nil {
		return f.offers
	}
	var fresh, standing []offerValue
	for _, offer := range predicates.Offers(f.before(), f.move()) {
		victim := offer.Victim()
		value := offerValue{
			Name: predicates.Name(victim.Type), Square: victim.Square.String(), Value: predicates.Value(victim.Type),
			Net: offer.Net, IsMoved: victim.Square == f.move().To, WasHanging: offer.WasHanging, WasTrapped: offer.WasTrapped,
			Line: lineOf(offer.Line), offer: offer,
		}
		value.IsNew = value.IsMoved || !offer.WasHanging || !f.wasDeclined(victim)
		if value.IsNew {
			fresh = append(fresh, value)
		} else {
			standing = append(standing, value)
		}
	}
	f.offers = append([]offerValue{}, slices.Concat(fresh, standing)...)
	return f.offers
}

// wasDeclined reports whether the opponent could have won a piece on their last
// turn.
func (f *frame) wasDeclined(victim predicates.Piece) bool {
	if f.ply == 0 {
		return false
	}
	earlier := f.boards[f.ply-1]
	return earlier.At(victim.Square) == victim && predicates.ExchangeOn(earlier, victim.Square).Gain > 0
}

var errNoOffer = inapplicable("the move offers nothing")

func (f *frame) mainOffer() (predicates.Offer, error) {
	if offers := f.allOffers(); len(offers) > 0 {
		return offers[0].offer, nil
	}
	return predicates.Offer{}, errNoOffer
}
