package analysis

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

func TestWhatIsCarriedBack(t *testing.T) {
	moves := predicates.Start().LegalMoves()
	for name, c := range map[string]struct {
		own, played engine.Score
		sameMove    bool
		want        engine.Score
	}{
		"the first choice, confirmed":    {30, 10, true, 10},
		"the first choice, contradicted": {220, -340, true, 220},
		"another move":                   {30, 40, false, 30},
		"a mate that was overlooked":     {700, engine.MateIn(7), false, engine.MateIn(7)},
		"a slower mate":                  {engine.MateIn(3), engine.MateIn(7), true, engine.MateIn(3)},
		"one defence is mated":           {-900, engine.MateIn(-5), true, -900},
	} {
		own, played := engine.Reading{Score: c.own, Moves: moves[:1]}, engine.Reading{Score: c.played, Moves: moves[1:2]}
		if c.sameMove {
			played.Moves = own.Moves
		}
		assert.Equal(t, c.want, carried(own, played).Score, name)
	}
}

func TestWhichPositionsAreDecided(t *testing.T) {
	moves := predicates.Start().LegalMoves()[:1]
	for name, c := range map[string]struct {
		here, next engine.Score // each for its side to move
		want       bool
	}{
		"the mover stays far ahead": {500, -450, true},
		"the mover is only ahead":   {250, -300, false},
		"the mover stays behind":    {-250, 300, true},
		"it turns into a mate":      {-250, engine.MateIn(4), true},
		"the lead is small":         {-150, 150, false},
		"it is only about to be":    {-20, 600, false},
		"it is thrown away":         {600, -20, false},
		"it changes sides":          {600, 600, false},
	} {
		assert.Equal(t, c.want, isDecided(engine.Reading{Score: c.here, Moves: moves}, engine.Reading{Score: c.next, Moves: moves}), name)
	}
	assert.True(t, isDecided(engine.Reading{Score: -250, Moves: moves}, engine.Reading{}), "the game ends there")
}

func TestOnlyAnOpenGameIsSearchedAgain(t *testing.T) {
	for fen, isOpen := range map[string]bool{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1": true,
		"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1": false,
		"6k1/5ppp/8/8/8/8/4P3/R3K3 w - - 0 1":                      false,
	} {
		game, err := predicates.ParseLine(fen, "e4")
		require.NoError(t, err)
		session := stockfishSession(t)
		evidence := session.WithHindsight(game, 6)
		nodesAfter := func(depth int) int64 {
			_, err := evidence.Search(t.Context(), engine.Query{Probe: engine.ProbeTop, Board: game.Start, Depth: depth})
			require.NoError(t, err)
			return session.Nodes()
		}
		passed := nodesAfter(6)
		assert.Equal(t, isOpen, nodesAfter(8) > passed, fen)
	}
}

func TestASecondLineIsShallowerAtTheFirstDepthOnly(t *testing.T) {
	session := stockfishSession(t)
	game, err := predicates.ParseLine(predicates.Start().FEN(), "e4")
	require.NoError(t, err)
	for asked, searched := range map[int]int{10: 8, 12: 12} {
		q := engine.Query{Probe: engine.ProbeSecond, Board: game.Start, Only: game.Start.LegalMoves()[1:], Depth: asked}
		got, err := session.WithHindsight(game, 10).Search(t.Context(), q)
		require.NoError(t, err)
		nodes := session.Nodes()
		q.Depth = searched
		want, err := session.Search(t.Context(), q)
		require.NoError(t, err)
		assert.Equal(t, want, got)
		assert.Equal(t, nodes, session.Nodes(), "it is the same search")
	}
}
