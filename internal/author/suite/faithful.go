package suite

import (
	"context"
	"errors"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// Seen is what a user was told of some moves of a game, by some rule sets.
type Seen struct {
	Game     engine.Game
	Evidence engine.Evidence
	Ladder   []int
	// Live is set if they were judged as in play, and IsAlone if no other move was.
	Live, IsAlone bool
	Rules         []*engine.Rules
	Verdicts      [][]engine.Verdict // of the same moves, for each rule set
}

// Draft returns the smallest fixture that gives the verdicts that were seen. A move by itself may
// not: a neighbour can send it deeper, or take its badge in the whole-game pass. withLadder asks
// for every depth where one would do.
func (s Seen) Draft(ctx context.Context, withLadder bool) (Draft, error) {
	seen := s.Verdicts[0]
	from, to := seen[0].Ply-1, seen[len(seen)-1].Ply
	ladders := [][]int{{seen[0].Depth}, s.Ladder}
	if withLadder {
		slices.Reverse(ladders)
	}
	for margin := 0; ; margin = max(2*margin, 1) {
		first, end := max(from-margin, 0), min(to+margin, len(s.Game.Moves))
		if slices.Contains(s.Game.Moves[first:end], predicates.Pass) {
			return Draft{}, errors.New("the verdict rests on moves around a pass, which a fixture cannot hold")
		}
		for _, depths := range ladders {
			d := Draft{Game: s.Game, Judges: judgesOf(s.Rules), Options: engine.Options{From: first, Depths: depths}, lead: from - first}
			d.Options.Live = s.Live
			d.Game.Line = s.Game.First(end)
			if isSame, err := s.isGivenBy(ctx, d); isSame || err != nil {
				return d, err
			}
		}
		if end-first == len(s.Game.Moves) {
			return Draft{}, errors.New("no fixture gives the verdict of the review")
		}
	}
}

func (s Seen) isGivenBy(ctx context.Context, d Draft) (bool, error) {
	for n, rules := range s.Rules {
		review, err := rules.Review(ctx, d.Game, s.Evidence, d.Options)
		if err != nil {
			return false, err
		}
		for i := range s.Verdicts[n] {
			seen, given := &s.Verdicts[n][i], &review.Verdicts[d.lead+i]
			if engine.Compare(seen, given).Any() {
				return false, nil
			}
		}
	}
	return true, nil
}
