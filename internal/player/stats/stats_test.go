package stats_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/player/stats"
)

func TestPlayers(t *testing.T) {
	games := reviewed.FromScores(t, reviewed.Club, "kibitz", "lichess")
	sums := stats.NewPlayers(1, func(tags map[string]string, side string) bool { return tags[side] != "Dee" })
	for _, game := range games {
		sums.Add(game)
	}
	players := slices.Collect(sums.All())
	require.Len(t, players, 2, "a damaged game counts for nobody")
	ben, ana := players[0], players[1]
	assert.Equal(t, []string{"Ben", "Ana", "lichess"}, []string{ben.Player, ana.Player, ben.Rules})
	assert.Equal(t, []int{2, 5, 1, 4}, []int{ben.Games, ben.Moves, ana.Games, ana.Moves})
	assert.Equal(t, map[string]int{"blunder": 2}, ben.Counts)
	assert.Equal(t, map[string]float64{"blunder": 40}, ben.Rates)
	assert.InDelta(t, (*games[0].Reviews[1].Black.Accuracy+*games[2].Reviews[1].White.Accuracy)/2, *ben.Accuracy, 1e-9)
	assert.Equal(t, []string{"Bishop's Opening", "Barnes Opening"}, ben.Openings.ByMoves())
	assert.Equal(t, 5, ben.Phases["opening"].Moves)

	assert.ElementsMatch(t, []string{"under 10 s", "30 s to 1 min", "5 min or more"}, ben.Clock.ByMoves(),
		"a band starts at its lower bound")
	assert.Equal(t, map[string]int{"blunder": 1}, ben.Clock["under 10 s"].Counts)
}
