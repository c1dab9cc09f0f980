package compare_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/author/compare"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
)

func TestScorecard(t *testing.T) {
	card := compare.NewScorecard(reviewed.Rules(t, "lichess"), "", 1)
	for _, game := range reviewed.FromScores(t, reviewed.Club, "lichess") {
		if game.Error == "" {
			card.Add(game, &game.Reviews[0])
		}
	}
	card.Finish()
	assert.Equal(t, map[string]map[string]int{"none": {"none": 8}, "?!": {"none": 1}, "?": {"blunder": 1}, "??": {"blunder": 1}},
		card.Confusion)
	assert.Contains(t, card.Labels, compare.Measure{
		Label: "blunder", Mark: "??", Marked: 1, Calls: 2, Hits: 1,
		Precision: new(50.0), SameFamily: new(100.0), Recall: new(100.0), Per1000: new(2000.0 / 11),
	})
	assert.Contains(t, card.Labels, compare.Measure{Label: "inaccuracy", Mark: "?!", Marked: 1, Recall: new(0.0), Per1000: new(0.0)})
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
	diff := &compare.Diff{Names: []string{"narrow", "wide"}}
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
