package pgn_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/predicates"
)

func TestATypedMoveTakesTheNotationsOfAGame(t *testing.T) {
	board, err := predicates.ParseFEN("r3k2r/1P6/8/3pP3/8/8/8/R3K1NR w KQkq d6 0 9")
	require.NoError(t, err)
	for typed, want := range map[string]string{
		"Nf3": "Nf3", "nf3": "Nf3", "9. Nf3!?": "Nf3", "9.Ng1-f3": "Nf3", "g1f3": "Nf3", "♘f3": "Nf3", "Sf3": "Nf3", "Cf3": "Nf3",
		"0-0-0": "O-O-O", "ooo": "O-O-O", "exd6 e.p.": "exd6", "b8Q": "b8=Q+", "bxa8=D": "bxa8=Q+", "b8(N)": "b8=N",
		"Nf4": "Nf4 is illegal here", "e6 e7": `"e6 e7" is not one move`, " ": `"" is not one move`, "Rd1": "Rd1",
	} {
		move, err := pgn.ParseMove(board, typed)
		if err != nil {
			assert.EqualError(t, err, want, typed)
		} else {
			assert.Equal(t, want, board.SAN(move), typed)
		}
	}
}

func TestVariationsAreAddedBesideThoseOfTheGame(t *testing.T) {
	game, err := pgn.NewReader(strings.NewReader("1. e4 e5 (1... c5) 2. Sf3 *")).Next()
	require.NoError(t, err)
	game.AddVariation(1,
		pgn.Branch{SAN: "f6", NAG: 2, Comment: "Weak.", Next: []pgn.Branch{{SAN: "d4", Next: []pgn.Branch{{SAN: "e6"}}}, {SAN: "Qh5+"}}})
	game.AddVariation(3, pgn.Branch{SAN: "Nc6"})
	var written strings.Builder
	require.NoError(t, pgn.Write(&written, game))
	assert.Equal(t, "1. e4 e5 (1... c5) (1... f6 $2 {Weak.} 2. d4 (2. Qh5+) 2... e6) 2. Nf3 (2. Nf3 Nc6) *",
		strings.Join(strings.Fields(written.String()), " "))
}
