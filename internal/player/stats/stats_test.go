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

	assert.ElementsMatch(t, []string{"under 10 s", "30 s to 1 min", "5 min or more"}, ben.Clock.ByMoves(), "a band starts at its lower bound")
	assert.Equal(t, map[string]int{"blunder": 1}, ben.Clock["under 10 s"].Counts)
}

func TestScorecard(t *testing.T) {
	card := stats.NewScorecard(reviewed.Rules(t, "lichess"), "", 1)
	for _, game := range reviewed.FromScores(t, reviewed.Club, "lichess") {
		if game.Error == "" {
			card.Add(game, &game.Reviews[0])
		}
	}
	card.Finish()
	assert.Equal(t, map[string]map[string]int{"none": {"none": 8}, "?!": {"none": 1}, "?": {"blunder": 1}, "??": {"blunder": 1}}, card.Confusion)
	assert.Contains(t, card.Labels, stats.Measure{
		Label: "blunder", Mark: "??", Marked: 1, Calls: 2, Hits: 1,
		Precision: new(50.0), SameFamily: new(100.0), Recall: new(100.0), Per1000: new(2000.0 / 11),
	})
	assert.Contains(t, card.Labels, stats.Measure{Label: "inaccuracy", Mark: "?!", Marked: 1, Recall: new(0.0), Per1000: new(0.0)})
	assert.Equal(t, 2, card.Disagreed)
	require.Len(t, card.Disagreements, 1)
	assert.Equal(t, "2.Bc4", card.Disagreements[0].Move)
}

func TestDiff(t *testing.T) {
	const (
		byNumber = "grades: [{label: early, when: move.number <= 1}]"
		wider    = "grades: [{label: early, when: move.number <= 2}]"
	)
	game := reviewed.FromScores(t, reviewed.Club, byNumber, wider)[0]
	diff := &stats.Diff{Names: []string{"narrow", "wide"}}
	found := slices.Collect(diff.In(game))
	assert.Equal(t, []int{7, 2}, []int{diff.Moves, diff.Differ})
	require.Len(t, found, 2)
	assert.Equal(t, []string{"Bc4", "Nc6"}, []string{found[0].SAN, found[1].SAN})
	narrow, wide := found[0].Verdicts[0], found[0].Verdicts[1]
	assert.Nil(t, narrow.Grade)
	assert.Equal(t, new("early"), wide.Grade)
	require.Len(t, narrow.Splits, 1)
	assert.Contains(t, narrow.Splits[0], "move.number <= 1")

	diff.MarksOnly = true
	assert.Empty(t, slices.Collect(diff.In(game)), "neither label has a NAG")
}
