// Package forpage gives a record what the viewer needs, and takes away what it does not show.
package forpage

import (
	"cmp"
	"slices"

	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// Of returns a record with no tags but those that a page shows, and with the legal moves
// wherever an error can be tried again.
func Of(g *record.Game) *record.Game {
	page := *g
	page.Tags, page.Nodes = map[string]string{}, 0
	for _, tag := range []string{"White", "Black", "Event", "Date"} {
		page.Tags[tag] = g.Known(tag)
	}
	page.Moves, page.Reviews = append([]record.Move{}, g.Moves...), append([]record.Review{}, g.Reviews...)
	for n := range page.Reviews {
		page.Reviews[n].Verdicts = slices.Clone(g.Reviews[n].Verdicts)
		for i := range page.Moves {
			j := page.At(n, i)
			if j.Verdict.LiveBadge == j.Verdict.Badge {
				j.Verdict.LiveReason = ""
			}
			if !j.HasBetter() {
				continue
			}
			retry := *cmp.Or(j.Verdict.Retry, &record.Retry{})
			if board, err := predicates.ParseFEN(j.Move.FEN); err == nil {
				retry.Legal, j.Verdict.Retry = steps.Legal(board), &retry
			}
		}
	}
	return &page
}
