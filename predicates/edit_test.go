package predicates_test

import (
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
)

func TestAnEditDropsTheRightsThatItRulesOut(t *testing.T) {
	b, err := predicates.ParseFEN("r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9")
	require.NoError(t, err)
	for want, man := range map[string]predicates.Piece{
		"r3k2r/8/8/3pP3/8/8/8/R3K3 w Qkq d6 0 9":    {Square: chess.H1},
		"n3k2r/8/8/3pP3/8/8/8/R3K2R w KQk d6 0 9":   {Square: chess.A8, Side: chess.Black, Type: chess.Knight},
		"r3k2r/8/8/4P3/8/8/8/R3K2R w KQkq - 0 9":    {Square: chess.D5},
		"r3k2r/8/8/3p4/8/8/8/R3K2R w KQkq - 0 9":    {Square: chess.E5},
		"r3k2r/3b4/8/3pP3/8/8/8/R3K2R w KQkq - 0 9": {Square: chess.D7, Side: chess.Black, Type: chess.Bishop},
	} {
		edited, err := b.With(man)
		require.NoError(t, err, want)
		assert.Equal(t, want, edited.FEN())
	}
	_, err = b.With(predicates.Piece{Square: chess.E1})
	assert.ErrorContains(t, err, "king")
}
