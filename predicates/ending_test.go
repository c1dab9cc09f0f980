package predicates_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
)

func TestEndingOf(t *testing.T) {
	for i, pieces := range []string{"8", "nN6", "bB6", "nB6", "rR6", "rB6", "qQ6", "qR6"} {
		board, err := predicates.ParseFEN("7k/6pp/8/8/" + pieces + "/8/6PP/7K w - - 0 1")
		require.NoError(t, err)
		assert.Equal(t, predicates.Endings[i], predicates.EndingOf(board), pieces)
	}
}

func TestBookPliesLooksPastADetour(t *testing.T) {
	line, err := predicates.ParseLine("", "Nf3", "e5", "e4", "f6", "a3", "a5")
	require.NoError(t, err)
	assert.Equal(t, 4, predicates.BookPlies(line))
}
