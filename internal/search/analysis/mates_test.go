package analysis

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

func TestAMatingLineIsPlayedOut(t *testing.T) {
	session := stockfishSession(t)
	const smother = "r6k/6pp/8/6N1/2Q5/8/6PP/7K w - - 0 1"
	for name, c := range map[string]struct {
		fen         string
		score       engine.Score
		given, want string
	}{
		"mating":              {smother, engine.MateIn(4), "Nf7+", "Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#"},
		"being mated":         {"r5k1/6pp/7N/8/2Q5/8/6PP/7K b - - 0 1", engine.MateIn(-2), "Kh8", "Kh8 Qg8+ Rxg8 Nf7#"},
		"no mate is claimed":  {smother, 300, "Nf7+", "Nf7+"},
		"the mate is slower":  {smother, engine.MateIn(3), "Nf7+", "Nf7+"},
		"the other one mates": {smother, engine.MateIn(4), "Qc7", "Qc7"},
	} {
		line, err := predicates.ParseLine(c.fen, strings.Fields(c.given)...)
		require.NoError(t, err, name)
		q := engine.Query{Board: line.Start, History: line.First(0), Depth: 12}
		got, err := session.downToMate(t.Context(), q, engine.Reading{Score: c.score, Moves: line.Moves})
		require.NoError(t, err, name)
		assert.Equal(t, c.want, predicates.Line{Start: line.Start, Moves: got.Moves}.String(), name)
		assert.Equal(t, c.score, got.Score, name)
	}
}
