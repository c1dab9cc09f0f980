package analysis

import (
	"testing"

	"github.com/stretchr/testify/assert"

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
