package astext

import (
	"slices"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// Gaps collects, over many games, the labels that could not be judged.
type Gaps struct {
	causes []string
	labels map[string][]string
	words  speech.Words
}

// Add notes a game's gaps.
func (gaps *Gaps) Add(g *record.Game) {
	for i := range g.Reviews {
		gaps.add(&g.Reviews[i])
	}
}

func (gaps *Gaps) add(review *record.Review) {
	for _, gap := range review.Gaps {
		if gaps.labels == nil {
			gaps.labels, gaps.words = map[string][]string{}, review.Words
		}
		if gaps.labels[gap.Why] == nil {
			gaps.causes = append(gaps.causes, gap.Why)
		}
		if !slices.Contains(gaps.labels[gap.Why], gap.Label) {
			gaps.labels[gap.Why] = append(gaps.labels[gap.Why], gap.Label)
		}
	}
}

// Notes says which labels could not be judged and why, once for each cause.
func (gaps *Gaps) Notes() []string {
	notes := make([]string, len(gaps.causes))
	for i, cause := range gaps.causes {
		notes[i] = gaps.words.Say("unjudged", "{labels}", text.List(gaps.labels[cause], gaps.words.Say("and")), "{why}", cause)
	}
	return notes
}
