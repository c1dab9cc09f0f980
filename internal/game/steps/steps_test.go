package steps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/predicates"
)

func TestLinesThatShareTheirMovesAreWrittenAsTheyAre(t *testing.T) {
	line := func(fen string, moves ...string) predicates.Line {
		parsed, err := predicates.ParseLine(fen, moves...)
		require.NoError(t, err)
		return parsed
	}
	short, elsewhere := line("", "e4", "e5"), line("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 30", "e4", "e5")
	var w steps.Writer
	for _, l := range []predicates.Line{line("", "e4", "e5", "Nf3"), short, elsewhere, {}, short} {
		assert.Equal(t, steps.Line(l), w.Line(l))
	}
	assert.Same(t, &w.Line(short).Moves[0], &w.Line(line("", "e4", "e5")).Moves[0])
	assert.Equal(t, "30.e4 e5", steps.Line(elsewhere).Numbered())
	played, err := steps.Played(steps.Line(elsewhere))
	require.NoError(t, err)
	assert.Equal(t, elsewhere, played)
}
