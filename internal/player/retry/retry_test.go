package retry_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/player/retry"
)

func TestGoodMovesAreKnownAndLikelyOnesHaveTheirReply(t *testing.T) {
	reviewer := kibitz.New(kibitz.Config{Engine: testenv.Program(t, "stockfish"), Cache: ":memory:"})
	defer reviewer.Close()
	// Either rook mates on the back rank, and the move that is played lets Black do so.
	const text = `[FEN "6k1/5ppp/8/8/1r1r4/8/R3RPPP/6K1 w - - 0 1"] 1. Kh1 *`
	games := 0
	for game, err := range reviewer.Review(t.Context(), kibitz.Options{Depth: 8}, kibitz.Input{Reader: strings.NewReader(text)}) {
		require.NoError(t, err)
		games++
		written, err := game.AsRecord()
		require.NoError(t, err)
		require.NoError(t, retry.Prepare(t.Context(), reviewer, game, &written.Game))
		verdict := written.At(0, 0).Verdict
		assert.True(t, verdict.Retry.RestAreBad)
		assert.Len(t, verdict.Retry.Tries, 8, "the other mate, the best of the rest, and the six likeliest")
		otherMate := map[string]string{"Ra8+": "e2e8", "Re8#": "a2a8"}[verdict.Best.Opener().SAN]
		assert.Equal(t, otherMate, verdict.Retry.Tries[0].UCI)
		for _, try := range verdict.Retry.Tries {
			assert.Equal(t, try.UCI != otherMate, try.Verdict.IsError, try.UCI)
			assert.True(t, !try.Verdict.IsError || len(try.Verdict.Reply.Moves) > 0, try.UCI)
		}
	}
	assert.Equal(t, 1, games)
}
