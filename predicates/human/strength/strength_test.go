package strength_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

func whiteIn(t *testing.T, fen, moves string) strength.Play {
	t.Helper()
	line, err := predicates.ParseLine(fen, strings.Fields(moves)...)
	require.NoError(t, err)
	white, _ := strength.Of(line)
	return white
}

const najdorf = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3 Be7 Qd2 O-O O-O-O Nbd7 g4 b5"

func TestTheoryRatesAboveHangingPieces(t *testing.T) {
	master, doubt := whiteIn(t, "", najdorf)[0].Estimate()
	beginner, _ := whiteIn(t, "", "h4 e5 Rh3 d5 a4 Bxh3 Ra3 Bxa3 f3 Qxh4+ g3 Qxg3#")[0].Estimate()
	assert.Greater(t, master, beginner+2*doubt)
}

func TestMoreGamesNarrowTheRangeButNeverCloseIt(t *testing.T) {
	one := whiteIn(t, "", najdorf)
	var many strength.Play
	for range 1000 {
		many = many.Plus(one)
	}
	_, unknown := strength.Evidence{}.Estimate()
	_, ofOne := one[0].Estimate()
	_, ofMany := many[0].Estimate()
	assert.IsDecreasing(t, []float64{unknown, ofOne, ofMany, 150})
	assert.Equal(t, one[0].Moves, one[1].Moves+one[2].Moves+one[3].Moves)
}

func TestChess960TellsNothing(t *testing.T) {
	assert.Zero(t, whiteIn(t, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1", "e4 e5"))
}
