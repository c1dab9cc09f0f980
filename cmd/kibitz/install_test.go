package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/testenv"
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

func TestAnotherModuleCanImportTheLibrary(t *testing.T) {
	const module = "github.com/kibitz/kibitz"
	goMod, err := os.ReadFile(filepath.Join(testenv.Root(), "go.mod"))
	require.NoError(t, err)
	goSum, err := os.ReadFile(filepath.Join(testenv.Root(), "go.sum"))
	require.NoError(t, err)
	dir := t.TempDir()
	for name, content := range map[string]string{
		// The same requirements as ours, so that nothing needs downloading.
		"go.mod": strings.Replace(string(goMod), module, "example.test/user", 1) + fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n", module, testenv.Root()),
		"go.sum": string(goSum),
		"main.go": `package main

import "` + module + `"

func main() {
	rules, _ := kibitz.LoadRules("lichess")
	println(rules.Name())
}`,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	assert.Equal(t, "lichess\n", runIn(t, dir, "go", "run", "."))
}
