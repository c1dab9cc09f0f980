package play_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/player/play"
	"github.com/kibitz/kibitz/predicates"
)

// fearOfC4 is evidence by which Black is lost once a white piece stands on c4, and else level.
type fearOfC4 struct{}

func (fearOfC4) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	if q.Board.At(chess.C4).Side == chess.White {
		return engine.Reading{Score: -900}, nil
	}
	return engine.Reading{}, nil
}

func TestARatedOpponentVariesAndLooksHarderAsItsRatingRises(t *testing.T) {
	line, err := predicates.ParseLine("", "e4", "e5", "Nf3", "Nc6")
	require.NoError(t, err)
	played := func(rating int) map[string]int {
		counts, random := map[string]int{}, rand.New(rand.NewPCG(1, 2))
		for range 1000 {
			move, err := play.RatedReply(t.Context(), fearOfC4{}, line, rating, random.Float64)
			require.NoError(t, err)
			require.Contains(t, line.End().LegalMoves(), move)
			counts[line.End().SAN(move)]++
		}
		return counts
	}
	weak, strong := played(800), played(2400)
	assert.Greater(t, len(weak), 3)
	assert.Greater(t, strong["Bc4"], weak["Bc4"]*3/2, "it draws twice as many moves")
}
