// Package story picks the few moments that decided a game, and tells them from a player's side.
// It speaks only of how the players stood. Why a move was good or bad is for its verdict to say.
package story

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/record"
)

// A Story is a game in a few moments.
type Story struct {
	Summary string   `json:"summary"`
	Moments []Moment `json:"moments"` // in the order of the game
}

// A Moment is a move that mattered.
type Moment struct {
	Ply  int    `json:"ply"`
	Text string `json:"text"`
}

const (
	mostErrors = 4
	mostPraise = 2
	// leastCost is what an error must cost, in expected points, unless it is the game's worst.
	leastCost = 0.1
	// ownWeight favours the reader's errors over the opponent's.
	ownWeight = 1.5
)

// A teller tells one review of a game to "White", to "Black", or with "" to an onlooker.
type teller struct {
	game   *record.Game
	review *record.Review
	reader string
}

// Of returns the story of the review with an index, for "White", "Black" or "".
func Of(g *record.Game, review int, reader string) Story {
	t := teller{g, &g.Reviews[review], reader}
	s, picked := Story{Summary: t.result(), Moments: []Moment{}}, slices.Concat(t.errors(), t.praised())
	if i := t.turningPoint(); i >= 0 {
		s.Summary += fmt.Sprintf(" The game turned at %s%s", g.Moves[i].Numbered(), cmp.Or(t.review.Mark(&t.review.Verdicts[i]).Glyph, "."))
		picked = append(picked, i)
	} else if len(picked) == 0 {
		s.Summary += " No move stands out."
	}
	slices.Sort(picked)
	for _, i := range slices.Compact(picked) {
		s.Moments = append(s.Moments, Moment{i + 1, t.describe(i)})
	}
	return s
}

func (t teller) winner() string {
	return map[string]string{"1-0": "White", "0-1": "Black"}[t.game.Result]
}

func (t teller) result() string {
	switch winner := t.winner(); {
	case t.game.Result == "1/2-1/2":
		return "The game was drawn."
	case winner == "":
		return "The game has no result."
	case t.reader != "" && t.reader != winner:
		return "You lost."
	default:
		return t.name(winner) + " won."
	}
}

func (t teller) name(side string) string {
	switch t.reader {
	case "":
		return side
	case side:
		return "You"
	default:
		return "Your opponent"
	}
}

// scoreOf is the score for a side after the move with an index.
func (t teller) scoreOf(side string, i int) (score record.Eval, known bool) {
	if i < 0 || t.review.Verdicts[i].Eval == nil {
		return 0, false
	}
	if score = *t.review.Verdicts[i].Eval; side == "Black" {
		score = -score
	}
	return score, true
}

// swing is the mover's score on both sides of a move.
func (t teller) swing(i int) (before, after record.Eval, known bool) {
	before, knowsBefore := t.scoreOf(t.game.Moves[i].Side(), i-1)
	after, knowsAfter := t.scoreOf(t.game.Moves[i].Side(), i)
	return before, after, knowsBefore && knowsAfter
}

func (t teller) cost(i int) float64 {
	if before, after, known := t.swing(i); known {
		return before.Points() - after.Points()
	}
	return 0
}

func (t teller) isError(i int) bool { return t.review.IsError(&t.review.Verdicts[i]) }

// foremost returns some of the moves that pass a test, those of the greatest weight first.
func (t teller) foremost(most int, passes func(int) bool, weight func(int) float64) (picked []int) {
	for i := range t.game.Moves {
		if passes(i) {
			picked = append(picked, i)
		}
	}
	slices.SortStableFunc(picked, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	return picked[:min(len(picked), most)]
}

func (t teller) interest(i int) float64 {
	if t.game.Moves[i].Side() == t.reader {
		return ownWeight
	}
	return 1
}

func (t teller) errors() []int {
	worst := t.foremost(mostErrors, t.isError, func(i int) float64 { return t.cost(i) * t.interest(i) })
	if costly := slices.DeleteFunc(slices.Clone(worst), func(i int) bool { return t.cost(i) < leastCost }); len(costly) > 0 {
		return costly
	}
	return worst[:min(len(worst), 1)]
}

// praised goes by the rule set's order of labels, from the highest. Among equals, the move that
// the opponent answered worst did most to decide the game.
func (t teller) praised() []int {
	lead := func(i int) engine.Label { return t.review.Lead(&t.review.Verdicts[i]) }
	return t.foremost(mostPraise, func(i int) bool { return lead(i).Tone == engine.TonePraise && !t.isError(i) },
		func(i int) float64 {
			return t.interest(i) - float64(slices.Index(t.review.Labels, lead(i))) + t.costOfReply(i)*(ownWeight-1)
		})
}

func (t teller) costOfReply(i int) float64 {
	if i+1 == len(t.game.Moves) {
		return 0
	}
	return max(0, t.cost(i+1))
}

// turningPoint is the loser's costliest error from the last time that they were not worse, or
// -1. A game that was lost from a level or better position, as on time, has none.
func (t teller) turningPoint() int {
	loser, turn := map[string]string{"White": "Black", "Black": "White"}[t.winner()], -1
	for i := len(t.game.Moves) - 1; i >= 0 && loser != ""; i-- {
		if score, known := t.scoreOf(loser, i); known && score > -betterScore {
			break
		}
		if t.game.Moves[i].Side() == loser && t.isError(i) && t.cost(i) >= leastCost && (turn < 0 || t.cost(i) > t.cost(turn)) {
			turn = i
		}
	}
	return turn
}

func (t teller) describe(i int) string {
	who := t.name(t.game.Moves[i].Side())
	before, after, known := t.swing(i)
	switch {
	case !t.isError(i):
		return who + " found a strong move."
	case known && after < before && standing(after) != standing(before):
		return fmt.Sprintf("%s went from %s to %s.", who, standing(before), standing(after))
	default:
		return who + " had a better move."
	}
}

// The scores, in centipawns, from which a player is called better and winning. The built-in
// reasons start from the same.
const (
	betterScore = 80
	wonScore    = 300
)

func standing(score record.Eval) string {
	switch {
	case score >= wonScore:
		return "winning"
	case score >= betterScore:
		return "better"
	case score > -betterScore:
		return "level"
	case score > -wonScore:
		return "worse"
	default:
		return "losing"
	}
}
