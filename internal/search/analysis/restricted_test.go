package analysis

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

func TestThePositionsAfterTheMovesGiveWhatSearchMovesWould(t *testing.T) {
	sessions := map[bool]*Session{true: stockfishSession(t), false: stockfishSession(t)}
	sessions[false].analyst.pool.heeds.Store(new(false))
	for name, c := range map[string]struct {
		fen, only, without string
		move, score        string
	}{
		"mated":             {fen: "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1", only: "Rb7", move: "b1b7", score: "mated in 2"},
		"a ladder":          {fen: "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", only: "Ra7", move: "a2a7", score: "mate in 2"},
		"the other mate":    {fen: "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", without: "Ra8#", move: "b1b8", score: "mate in 1"},
		"the other capture": {fen: "4k3/pp6/8/3q4/2P1P3/8/8/4K3 w - - 0 1", without: "cxd5", move: "e4d5"},
		"stalemate":         {fen: "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", only: "Qg6", move: "g5g6", score: "0.00"},
		"the hundredth ply": {fen: "7k/8/8/8/8/8/8/KQ6 w - - 99 80", only: "Qb2+", move: "b1b2", score: "0.00"},
	} {
		line, err := predicates.ParseLine(c.fen)
		require.NoError(t, err)
		q := engine.Query{Board: line.End(), Depth: 8}
		named, err := q.Board.ParseMove(c.only + c.without)
		require.NoError(t, err, name)
		q.Only = slices.DeleteFunc(q.Board.LegalMoves(), func(m predicates.Move) bool { return (m == named) == (c.only == "") })
		for heeds, session := range sessions {
			reading, err := session.Search(t.Context(), q)
			require.NoError(t, err, name)
			assert.Equal(t, c.move, reading.Moves[0].String(), "%s, %v", name, heeds)
			assert.NoError(t, predicates.Line{Start: q.Board, Moves: reading.Moves}.Check(), name)
			if c.score != "" {
				assert.Equal(t, c.score, reading.Score.String(), "%s, %v", name, heeds)
			}
		}
	}
	assert.True(t, *sessions[true].analyst.pool.heeds.Load(), "Stockfish has searchmoves")
}
