package testenv_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates"
)

func TestRandomGamesAreLegalRepeatableAndVaried(t *testing.T) {
	play := func(seed uint64) predicates.Line {
		return testenv.RandomGame(rand.New(rand.NewPCG(seed, 0)), predicates.Start(), 200)
	}
	var moves []string
	for seed := range uint64(40) {
		game := play(seed)
		require.NoError(t, game.Check())
		assert.Equal(t, game.Moves, play(seed).Moves)
		assert.True(t, len(game.Moves) == 200 || !game.End().CanMove())
		moves = slices.Concat(moves, game.SAN())
	}
	for _, special := range []string{"O-O", "=N"} {
		assert.Contains(t, strings.Join(moves, " "), special)
	}
}
