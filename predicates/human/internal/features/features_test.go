package features

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
)

func TestItsOwnBoardFollowsTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var d Description
	for range 12 {
		b, err := predicates.ParseFEN("r3k2r/pPp1qpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1p1BBPPP/R3K2R b KQkq a3 0 1")
		require.NoError(t, err)
		for ply := 0; ply < 60 && b.CanMove(); ply++ {
			d.Describe(predicates.Line{Start: b}, 1500)
			for _, m := range d.Moves {
				after := b.Play(m.Move)
				require.True(t, positionOf(after, b.Turn()) == m.result && after.IsCheckmate() == m.result.isMated(them), "%s in %s",
					m.Move, b.FEN())
			}
			b = b.Play(d.Moves[random.IntN(len(d.Moves))].Move)
		}
	}
}

func TestSkirmishes(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		want            int
	}{
		{"a free knight", "4k3/8/8/3n4/8/8/8/3RK3 w - -", "d1d5", 3},
		{"a guarded one", "4k3/8/4p3/3n4/8/8/8/3RK3 w - -", "d1d5", -2},
		{"its guard is pinned", "4k3/8/4p3/3n4/8/8/4R3/3RK3 w - -", "d1d5", 3},
		{"a rook is left elsewhere", "4k3/1b6/8/8/p7/1P6/8/4K2R w - -", "b3a4", -4},
		{"mate", "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8", mate},
	} {
		l, err := predicates.ParseLine(c.fen)
		require.NoError(t, err)
		var d Description
		d.Describe(l, 1500)
		outcomes := map[string]int{}
		for _, m := range d.Moves {
			outcomes[m.String()] = m.outcome
		}
		assert.Equal(t, c.want, outcomes[c.move], c.name)
	}
}
