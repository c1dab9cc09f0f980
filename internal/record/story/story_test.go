package story_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
)

// tell gives some moves these scores, and returns their story as lines.
func tell(t *testing.T, rules, scores, result, reader string) []string {
	t.Helper()
	moves, game := strings.Fields("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6"), "1. "
	for i, score := range strings.Fields(scores) {
		game += fmt.Sprintf("%s {[%%eval %s]} ", moves[i], score)
	}
	s := reviewed.FromScores(t, game+result, rules)[0].Reviews[0].Stories[reader]
	told := []string{s.Summary}
	for _, moment := range s.Moments {
		told = append(told, fmt.Sprint(moment.Ply, " ", moment.Text))
	}
	return told
}

func TestAStoryIsToldFromTheReadersSide(t *testing.T) {
	const scores = "0 4 0 0 -2 -2 -9 -9"
	assert.Equal(t, []string{
		"You lost. The game turned at 4.d3??", "2 Your opponent went from level to losing.", "3 You went from winning to level.",
		"5 You went from level to worse.", "7 You went from worse to losing.",
	}, tell(t, "lichess", scores, "0-1", "White"))
	assert.Equal(t, []string{"You won. The game turned at 4.d3??", "2 You went from level to losing."},
		tell(t, "lichess", scores, "0-1", "Black")[:2])
	assert.Equal(t, []string{"Black won. The game turned at 4.d3??", "2 Black went from level to losing."},
		tell(t, "lichess", scores, "0-1", "")[:2])
}

func TestAStoryClaimsNoTurnThatTheScoresDoNotShow(t *testing.T) {
	assert.Equal(t, []string{"White won. Black was winning at the end.", "3 White went from level to losing."},
		tell(t, "lichess", "0 0 -5 -5", "1-0", ""), "won on time")
	assert.Equal(t, []string{"The game was drawn. No move stands out."}, tell(t, "lichess", "0 0 0 0", "1/2-1/2", "Black"))
	assert.Equal(t, []string{"The game has no result.", "3 You had a better move."}, tell(t, "lichess", "0 0 -0.7 -0.7", "*", "White"))
}

func TestAStoryKeepsToAFewMoments(t *testing.T) {
	told := tell(t, "lichess", "0 4 -4 4 -4 4 -4 4 -4 4 -4 4 -4 4", "*", "Black")
	assert.Equal(t, []string{"4 You went from winning to losing.", "6 You went from winning to losing."}, told[1:3])
	assert.Len(t, told, 5)

	const praisesAll = "name: kind\nlabels: {fine: {tone: praise}}\ngrades: [{label: fine}]"
	assert.Equal(t, []string{"2 You found a strong move.", "4 You found a strong move."},
		tell(t, praisesAll, "0 0 0 0 0 0", "*", "Black")[1:])
	assert.Equal(t, "6 You found a strong move.", tell(t, praisesAll, "0 0 0 0 0 0 -5", "*", "Black")[2], "it was not answered")
}

func TestTheRulesSayWhatAStoryTells(t *testing.T) {
	const rules = "extends: lichess\nparams: {wonScore: 500, storyErrors: 1}\nwords: {standsBetter: ahead}"
	assert.Equal(t, []string{"The game has no result.", "3 White went from ahead to level."}, tell(t, rules, "1 4 0 2", "*", ""))
}

func TestAStorySaysHowAGameEndedWhereTheMovesDoNot(t *testing.T) {
	summary := func(game, reader string) string {
		return reviewed.FromScores(t, game, "lichess")[0].Reviews[0].Stories[reader].Summary
	}
	const moves = " 1. a3 {[%eval 0]} a6 {[%eval 6]} 0-1"
	assert.Equal(t, "You lost. You ran out of time. You were winning at the end.", summary(`[Termination "Time forfeit"]`+moves, "White"))
	assert.Equal(t, "Black won. White ran out of time. White was winning at the end.", summary(`[Termination "Ben won on time"]`+moves, ""))
	assert.Regexp(t, "^Black won", summary("1. f3 {[%eval -1]} e5 {[%eval -1]} 2. g4 {[%eval #-1]} Qh4#", ""))
}
