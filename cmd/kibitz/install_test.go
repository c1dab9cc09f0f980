package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

func runIn(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

func TestTheBinaryStandsAlone(t *testing.T) {
	stockfish, kibitz, empty := testenv.Program(t, "stockfish"), testenv.Build(t), t.TempDir()
	assert.Contains(t, runIn(t, empty, kibitz, "test"), "kibitz: ok")
	require.NoError(t, os.WriteFile(filepath.Join(empty, "game.pgn"), []byte(scholarsMate), 0o600))
	assert.Contains(t, runIn(t, empty, kibitz, "review", "game.pgn", "--depth", "6", "--no-cache", "--engine", stockfish), "Blunder")
}
