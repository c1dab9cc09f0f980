package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

func TestTheTypesAreCurrent(t *testing.T) {
	for path, module := range generated {
		types, err := module()
		require.NoError(t, err)
		committed, err := os.ReadFile("../" + path)
		require.NoError(t, err)
		assert.Equal(t, string(types), string(committed), "run make generate")
	}
}

func TestTheBundlesAreCurrent(t *testing.T) {
	files, err := bundle("..", false)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the front end's packages are not installed: make test installs them")
	}
	require.NoError(t, err)
	require.Len(t, files, 4)
	for _, file := range files {
		committed, err := os.ReadFile(file.Path)
		require.NoError(t, err)
		assert.True(t, string(committed) == string(file.Contents), "%s is stale: run make generate", file.Path)
	}
}

// TestModules runs the unit tests that stand beside the modules.
func TestModules(t *testing.T) {
	files, err := build("..", api.BuildOptions{
		EntryPoints: []string{"src/**/*.test.ts"}, Outdir: t.TempDir(), Write: true,
		Platform: api.PlatformNode, Format: api.FormatESModule, OutExtension: map[string]string{".js": ".mjs"},
		Inject: []string{"src/kit/browser.stub.ts"},
	})
	require.NoError(t, err)
	require.NotEmpty(t, files)
	args := []string{"--test"}
	for _, file := range files {
		args = append(args, file.Path)
	}
	output, err := exec.CommandContext(t.Context(), testenv.Program(t, "node"), args...).CombinedOutput()
	assert.NoError(t, err, "%s", output)
}
