package workbench_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/player/weaknesses"
)

type summed struct {
	Played, Unjudged int
	NeedsName        bool
	Effort           string
	View             *weaknesses.Drawing
}

type sweepLine struct {
	Moves, AllMoves, Games, AllGames int
	Finished                         bool
	Skipped, Error                   string
}

func TestWeaknessesComeFromTheGamesThatWereJudged(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{Depth: 8}, anasMates(5)+anasFork+"[White \"Dee\"]\n\n1. d4 *\n", "Ana")
	assert.Equal(t, summed{Played: 6, Unjudged: 6, Effort: "standard"}, askShelf[summed](t, s, "weaknesses", object{})[0])

	lines := askShelf[sweepLine](t, s, "weaknesses/review", object{"filter": object{"color": "black"}})
	assert.Equal(t, sweepLine{Moves: 35, AllMoves: 35, Games: 5, AllGames: 5, Finished: true}, lines[len(lines)-1])

	found := askShelf[summed](t, s, "weaknesses", object{})[0]
	assert.Equal(t, 1, found.Unjudged)
	require.NotEmpty(t, found.View.Findings)
	assert.Regexp(t, "^You .* 5 times in 5 games", found.View.Findings[0].Text)
	example := found.View.Findings[0].Examples[0]
	assert.Equal(t, []any{5, 6, "3...Nf6??", "Nf6"}, []any{example.Game, example.Ply, example.Move, example.Step.SAN})

	assert.Equal(t, "Ben", askShelf[summed](t, s, "weaknesses", object{"filter": object{"player": "ben"}})[0].View.Player)
	assert.Equal(t, 6, askShelf[summed](t, s, "weaknesses", object{"rules": []string{"lichess"}})[0].Unjudged)
}

func TestWeaknessesGoByTheEffortThatMostGamesHave(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{Depth: 8}, anasMates(2), "Ana")
	askShelf[sweepLine](t, s, "weaknesses/review", object{"effort": "quick"})
	found := askShelf[summed](t, s, "weaknesses", object{})[0]
	assert.Equal(t, []any{"quick", 0}, []any{found.Effort, found.Unjudged})
	found = askShelf[summed](t, s, "weaknesses", object{"effort": "standard"})[0]
	assert.Equal(t, []any{"standard", 2}, []any{found.Effort, found.Unjudged})
}

func TestWithoutAnEngineReviewedGamesStillCount(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{Depth: 8}, anasMates(5), "Ana")
	askShelf[sweepLine](t, s, "weaknesses/review", object{"effort": "quick"})
	found := askShelf[summed](t, serveShelf(t, kibitz.Options{NoEngine: true}, s.Library), "weaknesses", object{})[0]
	assert.Zero(t, found.Unjudged)
	require.NotEmpty(t, found.View.Findings)
	assert.NotEmpty(t, found.View.Findings[0].Examples)
}

func TestAnOpponentsWeaknessesGoByTheirName(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{Depth: 8}, anasMates(5), "Ben")
	request := object{"filter": object{"player": "ana"}}
	askShelf[sweepLine](t, s, "weaknesses/review", request)
	found := askShelf[summed](t, s, "weaknesses", request)[0]
	require.NotEmpty(t, found.View.Findings)
	assert.Regexp(t, "^Ana ", found.View.Findings[0].Text)
}

func TestWithoutAnEngineAGameWithNoScoresIsSkipped(t *testing.T) {
	s := serveLibrary(t, kibitz.Options{NoEngine: true}, anasFork+"[White \"Ana\"]\n\n1. e4 {[%eval 0.3]} e5 {[%eval 0.3]} *\n", "Ana")
	lines := askShelf[sweepLine](t, s, "weaknesses/review", object{})
	var skipped string
	for _, line := range lines {
		skipped += line.Skipped
	}
	assert.Regexp(t, "^the library's game 1: .*no chess engine to judge it by$", skipped)
	assert.True(t, lines[len(lines)-1].Finished)

	found := askShelf[summed](t, s, "weaknesses", object{})[0]
	assert.Equal(t, 1, found.Unjudged)
	assert.Empty(t, found.Effort)
	assert.Contains(t, found.View.Summary, "1 game")
}

func TestRulesWithoutCausesSaySo(t *testing.T) {
	s, request := serveLibrary(t, kibitz.Options{Depth: 8}, anasMates(5), "Ana"), object{"rules": []string{"lichess"}}
	askShelf[sweepLine](t, s, "weaknesses/review", request)
	view := askShelf[summed](t, s, "weaknesses", request)[0].View
	assert.Contains(t, view.Remarks[0], "The lichess rules name no causes")
	for _, chart := range view.Charts {
		assert.NotContains(t, chart.Columns, "Allowed")
	}
}
