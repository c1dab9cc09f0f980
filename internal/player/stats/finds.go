package stats

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human"
)

// mostWeighed is how many moves of a game the model of human play is asked about, since it costs more than all the sums.
const mostWeighed = 8

// addFind notes the sound move of the game that a player of its strength would least likely have made, if that is unlikely enough.
func (d *Digest) addFind(g *record.Game, review int, side string, line predicates.Line) {
	r := &g.Reviews[review]
	var sound []int
	for i := max(predicates.BookPlies(line), 1); i < len(line.Moves); i++ {
		if g.Moves[i].Side() == side && isSound(g.At(review, i), r.Verdicts[i-1].Standing) && d.Scenes[i+1] == nil {
			sound = append(sound, i)
		}
	}
	// What follows an error of the opponent's has most at stake.
	slices.SortStableFunc(sound, func(a, b int) int { return cmp.Compare(r.Verdicts[b-1].Cost, r.Verdicts[a-1].Cost) })
	rating, _ := d.Strength[0].Estimate()
	hardest, least := -1, r.Thresholds.FindChance
	for _, i := range sound[:min(len(sound), mostWeighed)] {
		past := line.First(i).SinceLastPass()
		if chance := human.ChanceOf(past, predicates.Line{Start: past.End(), Moves: line.Moves[i : i+1]}, int(rating)); chance < least {
			hardest, least = i, chance
		}
	}
	if hardest < 0 {
		return
	}
	scene := sceneOf(g, g.At(review, hardest))
	scene.Reason = strings.TrimSpace(scene.Reason + " " + r.Words.Say("hardToFind", "{n}", strconv.Itoa(int(math.Ceil(100*least)))))
	d.Find, d.Scenes[hardest+1] = &Find{hardest + 1, rounded(least)}, scene
}

// A Find is a sound move that was hard for its player.
type Find struct {
	Ply    int     `json:"p"`
	Chance float64 `json:"c"`
}

// isSound reports whether a move loses nothing in a game that was still open, and is the first choice if that is known.
func isSound(j record.Judged, standing int) bool {
	v := j.Verdict
	best := cmp.Or(v.Best.Opener().UCI, j.Move.UCI)
	return v.Eval != nil && !v.IsError && !j.Move.IsPass() && best == j.Move.UCI && v.Cost <= j.Review.Thresholds.FindLoss &&
		max(standing, -standing) < winning
}
