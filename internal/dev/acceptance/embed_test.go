package acceptance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

const module = "github.com/kibitz/kibitz"

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testenv.Root(), path))
	require.NoError(t, err)
	return string(data)
}

func TestAnotherModuleEmbedsTheLibrary(t *testing.T) {
	stockfish, dir := testenv.Program(t, "stockfish"), t.TempDir()
	for name, content := range map[string]string{
		// The same requirements as ours, so that nothing needs downloading.
		"go.mod": strings.Replace(readFile(t, "go.mod"), module, "example.test/site",
			1) + fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n", module, testenv.Root()),
		"go.sum":  readFile(t, "go.sum"),
		"main.go": readFile(t, "internal/dev/acceptance/testdata/site/main.go"),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	cmd := exec.CommandContext(t.Context(), "go", "run", ".", stockfish)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	assert.Equal(t, `type-checked: true
from the store: Qh5 -0.77
from the chess engine: Nf6 #1 blunder true
early-queen: After 2 lessons the queen goes to the rim.
[{early-queen a guest's lessons are not in the evidence}]
`, string(out))
}

// Every block of Go in the guide is a part of an Example, which go test runs.
func TestTheGuideQuotesTheExamples(t *testing.T) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	examples, blocks := squeeze(readFile(t, "example_test.go")), strings.Split(readFile(t, "docs/go-package.md"), "```go\n")[1:]
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		code, _, _ := strings.Cut(block, "```")
		assert.True(t, strings.Contains(examples, squeeze(code)), "example_test.go lacks:\n%s", code)
	}
}
