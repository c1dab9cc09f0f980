// Package story picks the few moments that decided a game, and tells them from a player's side. The
// pack of the same name has its thresholds and words.
package story

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
)

// A teller tells one review of a game to "White", to "Black", or with "" to an onlooker.
type teller struct {
	game *record.Game
	*record.Review
	reader string
}

// Tell returns the story of a review for each of its readers.
func Tell(g *record.Game, review *record.Review) map[string]record.Story {
	stories := map[string]record.Story{}
	for _, reader := range []string{"White", "Black", ""} {
		stories[reader] = teller{g, review, reader}.tell()
	}
	return stories
}

func (t teller) tell() record.Story {
	summary, picked := t.result()+t.ending(), slices.Concat(t.errors(), t.praised())
	if i := t.turningPoint(); i >= 0 {
		ending := t.Verdicts[i].Glyph
		if t.Verdicts[i].NAG == 0 || ending == "" {
			ending = "."
		}
		summary += " " + t.Words.Say("gameTurned", "{move}", t.Words.Moves(t.game.Moves[i].Numbered())) + ending
		picked = append(picked, i)
	} else if len(picked) == 0 {
		summary += " " + t.Words.Say("nothingStandsOut")
	}
	slices.Sort(picked)
	return record.Story{Summary: summary, Moments: lists.Map(slices.Compact(picked), t.moment)}
}

var (
	winners = map[string]string{"1-0": "White", "0-1": "Black"}
	losers  = map[string]string{"1-0": "Black", "0-1": "White"}
)

func (t teller) result() string {
	switch winner := winners[t.game.Result]; {
	case t.game.Result == "1/2-1/2":
		return t.Words.Say("gameDrawn")
	case winner == "":
		return t.Words.Say("gameOpen")
	case t.reader != "" && t.reader != winner:
		return t.Words.Say("gameLost")
	default:
		return t.sayOf(winner, "gameWon")
	}
}

// ending says what the moves do not: that the loser ran out of time, or stood well.
func (t teller) ending() (said string) {
	loser := losers[t.game.Result]
	if loser == "" {
		return ""
	}
	// Lichess writes "Time forfeit", as the standard does, and Chess.com "NAME won on time".
	if how := strings.ToLower(t.game.Tags["Termination"]); how == "time forfeit" || strings.HasSuffix(how, " on time") {
		said = " " + t.sayOf(loser, "outOfTime")
	}
	if standing, _ := t.standing(loser, len(t.Verdicts)-1); standing > 0 {
		said += " " + t.sayOf(loser, "stoodAtEnd", "{standing}", t.Words.Say(standings[standing]))
	}
	return said
}

// sayOf says something of a side, which may be the reader or their opponent.
func (t teller) sayOf(side, key string, pairs ...string) string {
	who := t.Words.Say("opponent")
	if t.reader == "" {
		who = t.Words.Side(side)
	}
	return t.Words.Either(key, side == t.reader, append(pairs, "{who}", who)...)
}

// standing is a side's after the move with an index, from -2 to 2.
func (t teller) standing(side string, i int) (standing int, known bool) {
	if i < 0 || t.Verdicts[i].Eval == nil {
		return 0, false
	} else if side == "Black" {
		return -t.Verdicts[i].Standing, true
	}
	return t.Verdicts[i].Standing, true
}

func (t teller) cost(i int) float64 {
	if i == len(t.Verdicts) {
		return 0
	}
	return t.Verdicts[i].Cost
}

func (t teller) isError(i int) bool { return t.Verdicts[i].IsError }

// foremost returns some of the moves that pass a test, those of the greatest weight first.
func (t teller) foremost(most float64, passes func(int) bool, weight func(int) float64) (picked []int) {
	for i := range t.Verdicts {
		if passes(i) {
			picked = append(picked, i)
		}
	}
	slices.SortStableFunc(picked, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	return picked[:int(min(float64(len(picked)), most))]
}

func (t teller) interest(i int) float64 {
	if t.game.Moves[i].Side() == t.reader {
		return t.Thresholds.StoryOwnWeight
	}
	return 1
}

func (t teller) errors() []int {
	worst := t.foremost(t.Thresholds.StoryErrors, t.isError, func(i int) float64 { return t.cost(i) * t.interest(i) })
	if costly := slices.DeleteFunc(slices.Clone(worst), func(i int) bool { return t.cost(i) < t.Thresholds.StoryCost }); len(costly) > 0 {
		return costly
	}
	return worst[:min(len(worst), 1)]
}

// praised goes by the rule set's order of labels, from the highest. Among equals, the move that
// the opponent answered worst did most to decide the game.
func (t teller) praised() []int {
	rank := func(i int) int {
		return slices.IndexFunc(t.Labels, func(l record.Label) bool { return l.Tone == record.TonePraise && l.ID == t.Verdicts[i].Label() })
	}
	return t.foremost(t.Thresholds.StoryPraise, func(i int) bool { return rank(i) >= 0 && !t.isError(i) }, func(i int) float64 {
		return t.interest(i) - float64(rank(i)) + t.cost(i+1)*(t.Thresholds.StoryOwnWeight-1)
	})
}

// turningPoint is the loser's costliest error from the last time that they were not worse, or
// -1. A game that was lost from a level or better position, as on time, has none.
func (t teller) turningPoint() int {
	loser, turn := losers[t.game.Result], -1
	for i := len(t.Verdicts) - 1; i >= 0 && loser != ""; i-- {
		if standing, known := t.standing(loser, i); known && standing >= 0 {
			break
		}
		if t.game.Moves[i].Side() == loser && t.isError(i) && t.cost(i) >= t.Thresholds.StoryCost &&
			(turn < 0 || t.cost(i) > t.cost(turn)) {
			turn = i
		}
	}
	return turn
}

var standings = map[int]string{-2: "standsLosing", -1: "standsWorse", 0: "standsLevel", 1: "standsBetter", 2: "standsWinning"}

func (t teller) moment(i int) record.Moment {
	side := t.game.Moves[i].Side()
	before, knowsBefore := t.standing(side, i-1)
	after, knowsAfter := t.standing(side, i)
	said := t.sayOf(side, "hadBetterMove")
	if !t.isError(i) {
		said = t.sayOf(side, "foundStrongMove")
	} else if knowsBefore && knowsAfter && after < before {
		said = t.sayOf(side, "wentFrom", "{before}", t.Words.Say(standings[before]), "{after}", t.Words.Say(standings[after]))
	}
	return record.Moment{Ply: i + 1, Text: said}
}
