package acceptance

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// In each game only castling wins. A chess engine finds it only if it knows which game it is.
func TestOneChessEngineServesBothGames(t *testing.T) {
	const threeGames = `[FEN "2rkr3/2p1p3/8/8/8/8/8/RK6 w Q - 0 1"] 1. O-O-O# 1-0
[FEN "3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1"] 1. O-O-O+ *
[Variant "Fischer Random"] [FEN "3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1"] 1. O-O-O+ *
`
	config := kibitz.Config{Engine: testenv.Program(t, "stockfish"), Jobs: 1, Cache: filepath.Join(t.TempDir(), "cache.db")}
	for _, isWarm := range []bool{false, true} {
		var best []string
		for _, game := range review(t, config, kibitz.Options{Depth: 4, Exhaustive: true}, threeGames) {
			assert.Equal(t, isWarm, game.Nodes == 0)
			best = append(best, game.Reviews[0].Verdicts[0].Best.Opener().UCI)
		}
		assert.Equal(t, []string{"b1a1", "e1c1", "e1a1"}, best)
	}
}

func TestAChess960GameThatIsBuiltIsWrittenAsOne(t *testing.T) {
	game, err := kibitz.NewGame("nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w GBgb - 0 1", "f1g1", "O-O")
	require.NoError(t, err)
	var out strings.Builder
	require.NoError(t, game.WritePGN(&out))
	assert.Equal(t, roster("?", "*")+`[Variant "Chess960"]
[SetUp "1"]
[FEN "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"]

1. O-O O-O *

`, out.String())

	record, err := game.AsRecord()
	require.NoError(t, err)
	data, err := json.Marshal(record)
	require.NoError(t, err)
	var stored kibitz.Record
	require.NoError(t, json.Unmarshal(data, &stored))
	assert.True(t, stored.IsChess960)
	assert.Equal(t, "O-O f8g8", stored.Moves[1].SAN+" "+stored.Moves[1].UCI)
}
