package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func module(t *testing.T, public, internal string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"go.mod":                {Data: []byte("module example.test/m\ngo 1.26")},
		"m.go":                  {Data: []byte("package m\n" + public)},
		"internal/core/core.go": {Data: []byte("package core\n" + internal)},
	}))
	return dir
}

func TestCheck(t *testing.T) {
	const (
		score = "type Score struct{ CP int }\nfunc (*Score) Mate() bool { return false }\n"
		best  = "func Best([]Score) {}\n"
		alias = "import \"example.test/m/internal/core\"\ntype Score = core.Score\n"
	)
	released := module(t, score+best, "")
	for name, c := range map[string]struct{ public, internal, want string }{
		"an addition":               {score + best + "func Worst() {}", "", ""},
		"a move behind an alias":    {alias + best, score, ""},
		"a removal":                 {score, "", "example.test/m: Best: removed"},
		"a changed signature":       {alias + "func Best(Score) {}", score, "example.test/m: Best: changed from func([]Score) to func(Score)"},
		"a field lost in the move":  {alias + best, strings.Replace(score, "CP", "Pawns", 1), "example.test/m: Score.CP: removed"},
		"a method lost in the move": {alias + best, "type Score struct{ CP int }", "example.test/m: (*Score).Mate: removed"},
	} {
		broken, err := check(released, module(t, c.public, c.internal))
		require.NoError(t, err, name)
		assert.Equal(t, c.want, strings.Join(broken, "\n"), name)
	}
}
