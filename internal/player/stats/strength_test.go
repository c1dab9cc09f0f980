package stats_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

func TestAPlayerIsComparedWithOthersOfTheirStrength(t *testing.T) {
	const byPhase = 1
	with := func(costly int, evidence strength.Evidence) []string {
		return textsOf(summed(t, 10, func(_ int, d *stats.Digest) {
			d.Strength[0], d.Parts = evidence, []stats.Tally{{Group: byPhase, Name: "endgame", Moves: 20, Costly: costly, Cost: 1}}
		}))
	}
	usual, master := strength.Evidence{Moves: 40, Weight: 1}, strength.Evidence{Moves: 40, Weight: 1, Sum: 3}
	assert.Equal(t, []string{"In the endgame 25 in 100 of your moves were costly. For Lichess players of 1620 it is 8."}, with(5, usual))
	assert.Empty(t, with(2, usual), "that may be chance")
	assert.Empty(t, with(5, master), "there are no figures for such a rating")
	assert.Empty(t, with(5, strength.Evidence{}), "there is no rating")
}

func TestARepeatedMoveIsToldBesideCostlierFindings(t *testing.T) {
	p := summed(t, 6, func(i int, d *stats.Digest) {
		for n := range 6 {
			d.Moments = append(d.Moments, errorBy(0.5, stats.Cause{Label: fmt.Sprint("cause-", n)}))
		}
		d.Opening, d.Slips = "Damiano", []stats.Slip{{Key: fmt.Sprint(max(i, 2)), Ply: 4, Move: "2...f6", Better: "2...Nc6", Cost: 0.1}}
	})
	require.Len(t, p.Findings, 5)
	assert.Equal(t, "You played 2...f6 in the same position in 3 games (Damiano). Better is 2...Nc6.", p.Findings[4].Text)
}

func TestAClassSharesWeaknesses(t *testing.T) {
	players, rules := stats.NewPlayers(0, nil), reviewed.Rules(t, "kibitz").Record(engine.Review{})
	add := func(name, cause string, games int) {
		for range games {
			players.AddDigest(&rules, &stats.Digest{Player: name, Moments: []stats.Moment{errorBy(0.5, stats.Cause{Label: cause})}})
		}
	}
	add("Ana", "allows-reply", 7)
	add("Opponent", "allows-reply", 1)
	assert.Nil(t, players.Class())
	add("Ben", "hangs-piece", 6)
	add("Cy", "allows-reply", 5)
	class := players.Class()
	assert.Equal(t, []stats.Shared{{Brief: "overlooked a strong reply", Names: []string{"Ana", "Cy"}}}, class.Shared)
	assert.Equal(t, []int{3, 1}, []int{len(class.Pupils), class.LeftOut})
	assert.False(t, slices.ContainsFunc(class.Pupils, func(p stats.Player) bool { return p.Player == "Opponent" }))
}
