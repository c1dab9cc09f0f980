package corpus_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/predicates"
)

func TestATenthIsHeldBack(t *testing.T) {
	sizes := map[corpus.Part]float64{}
	var grow func(l predicates.Line)
	grow = func(l predicates.Line) {
		if len(l.Moves) == 3 {
			sizes[corpus.Game{Line: l}.Part()]++
			return
		}
		for _, m := range l.End().LegalMoves() {
			grow(predicates.Line{Moves: append(l.Moves, m)})
		}
	}
	grow(predicates.Line{})
	const games = 8902
	assert.InDelta(t, 0.1, sizes[corpus.HeldBack]/games, 0.01)
	assert.InDelta(t, 0.01, sizes[corpus.Validation]/games, 0.005)
}

func TestChoices(t *testing.T) {
	l, err := predicates.ParseLine("", "e4", "e5", "Nf3", "Nc6")
	require.NoError(t, err)
	last := corpus.Game{Line: l, Ratings: [3]int{0, 1500, 1600}}.Choices(2)[3]
	assert.Equal(t, []any{"e5 Nf3", "b8c6", 1600, 4}, []any{last.Past.String(), last.Played.String(), last.Rating, last.Ply})
	assert.Equal(t, "Nf3", last.Remembering(1).Past.String())
}
