package main

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/predicates/human/internal/features"
	"github.com/kibitz/kibitz/predicates/human/internal/network"
)

const opera = `[WhiteElo "2400"]
[BlackElo "1500"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5
11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0`

func written(t *testing.T, pgn string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.pgn")
	require.NoError(t, os.WriteFile(path, []byte(pgn), 0o600))
	return path
}

func TestItLearnsAGameAndRoundsWhatItLearnt(t *testing.T) {
	games, err := corpus.Read(written(t, opera))
	require.NoError(t, err)
	w := course{seed: 1, epochs: 8, batch: 64, share: 1, rate: 0.01}.train(games[corpus.Training], io.Discard)
	file, err := network.Encode(w.rows, &w.Layers)
	require.NoError(t, err)
	rounded, err := network.Decode(file)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, examine(rounded, games[corpus.Training]).hits, 20, "of 23")

	var d features.Description
	for _, choice := range games[corpus.Training][0].Choices(features.Memory) {
		describe(&d, choice)
		assert.InDeltaSlice(t, (&learner{w: w}).forward(&d), network.Chances(rounded.Scores(&d)), 0.02)
	}
}

func TestTheSeedSettlesTheWeights(t *testing.T) {
	weightsBy := func(seed uint64) string {
		path := filepath.Join(t.TempDir(), "weights.bin")
		require.NoError(t, run(course{seed: seed, epochs: 1, batch: 64, share: 0.5, rate: 0.01}, written(t, opera), path, io.Discard))
		file, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(file)
	}
	first := weightsBy(1)
	assert.True(t, first == weightsBy(1) && first != weightsBy(2))
}

func TestGamesWithoutRatingsAreRefused(t *testing.T) {
	assert.ErrorContains(t, run(course{}, written(t, "1. e4 *"), "", io.Discard), "games.pgn has no rated games to learn from")
}
