package play_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/player/play"
	"github.com/kibitz/kibitz/predicates"
)

func TestHowAGameStands(t *testing.T) {
	for _, c := range []struct {
		fen, moves, turn, ending, pgn string
		legal                         int
	}{
		{"", "", "white", "", "*", 20},
		{"", "e4", "black", "", "1. e4 *", 20},
		{"", "f3 e5 g4 Qh4", "white", "Checkmate. Black wins.", "Qh4# 0-1", 0},
		{"7k/8/8/8/8/8/8/KQ6 w - - 0 1", "Qg6", "black", "Stalemate.", "1. Qg6 1/2-1/2", 0},
		{"", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "black", "", "Ng1 *", 22},
		{"", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "white", "A draw: the position has stood three times.", "Ng8 1/2-1/2", 20},
		{"7k/8/8/8/8/8/8/KQ6 w - - 99 80", "Qb2+", "black", "A draw: fifty moves have passed without a capture or a pawn move.", "Qb2+ " +
			"1/2-1/2", 2},
		{"7k/8/8/8/8/8/1r6/KN6 w - - 0 1", "Kxb2", "black", "A draw: neither side can mate.", "Kxb2 1/2-1/2", 3},
		{"7k/8/6K1/8/8/8/8/1Q6 w - - 99 80", "Qb8", "black", "Checkmate. White wins.", "Qb8# 1-0", 0},
	} {
		line, err := predicates.ParseLine(c.fen, strings.Fields(c.moves)...)
		require.NoError(t, err)
		state, err := play.StateOf(line, nil)
		require.NoError(t, err)
		assert.Equal(t, c.turn, state.Turn, c.moves)
		assert.Equal(t, c.ending, state.Ending, c.moves)
		assert.Contains(t, state.PGN, c.pgn)
		assert.Len(t, state.Legal, c.legal, c.moves)
		assert.Len(t, state.Moves, len(line.Moves))
	}
}

// firstMove is evidence that notes the depth asked for.
type firstMove struct{ depth int }

func (f *firstMove) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	f.depth = q.Depth
	return engine.Reading{Moves: q.Board.LegalMoves()[:1]}, nil
}

func TestTheReplyKeepsToItsDepth(t *testing.T) {
	line, err := predicates.ParseLine("", "e4")
	require.NoError(t, err)
	for most, want := range map[int]int{0: 12, 5: 5, 22: 12} {
		var evidence firstMove
		reply, err := play.Reply(t.Context(), &evidence, line, most)
		require.NoError(t, err)
		assert.Equal(t, line.End().LegalMoves()[0], reply)
		assert.Equal(t, want, evidence.depth)
	}
	_, err = play.Reply(t.Context(), engine.Recorded{}, line, 0)
	assert.ErrorIs(t, err, engine.ErrUnknown)
}
