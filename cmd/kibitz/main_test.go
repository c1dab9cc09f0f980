package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"kibitz": main, "fakeengine": fakeEngine, "status": printStatus})
}

// printStatus is kibitz, but ends by printing its exit status.
func printStatus() { fmt.Fprintf(os.Stderr, "exit %d\n", run(os.Args[1:])) }

const scholarsMate = "[White \"Ana\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"

func scriptParams(t *testing.T, dir string) testscript.Params {
	t.Helper()
	for _, program := range []string{"stockfish", "parallel"} {
		testenv.Program(t, program)
	}
	lichess := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/api/games/user/ana" && r.URL.Path != "/game/export/abcd1234" {
			http.Error(w, `{"error": "This account is closed"}`, http.StatusNotFound)
			return
		}
		fmt.Fprint(w, scholarsMate)
	}))
	t.Cleanup(lichess.Close)
	return testscript.Params{Dir: dir, RequireExplicitExec: true, Setup: func(env *testscript.Env) error {
		env.Setenv("REPO", testenv.Root())
		env.Setenv("HOME", env.WorkDir)
		env.Setenv("KIBITZ_CACHE", filepath.Join(env.WorkDir, "default.db"))
		env.Setenv("KIBITZ_LICHESS_URL", lichess.URL)
		env.Setenv("KIBITZ_CHESSCOM_URL", lichess.URL)
		env.Setenv("GORACE", "atexit_sleep_ms=0")
		return os.WriteFile(filepath.Join(env.WorkDir, "scholar.pgn"), []byte(scholarsMate), 0o600)
	}}
}

func TestScripts(t *testing.T) { testscript.Run(t, scriptParams(t, "testdata/script")) }

var fence = regexp.MustCompile("(?ms)^(?:Save this as `([^`]+)`[^\n]*\n\n)?```(\\w+)\n(.*?)^```")

// The tutorial's commands run as they are printed. A comment of the form "# exits
// with N" gives the status of its command, and each line of a text block
// must be in the last command's output.
func TestTutorial(t *testing.T) { runPage(t, "tutorial.md") }

func TestFromSyncToAFirstPuzzle(t *testing.T) { runPage(t, "first-steps.md") }

func runPage(t *testing.T, name string) {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name)
	require.NoError(t, err)
	var script, files strings.Builder
	script.WriteString("cp $REPO/fixtures/games/game-of-the-century.pgn game.pgn\n")
	for i, block := range fence.FindAllStringSubmatch(string(page), -1) {
		name, kind, body := block[1], block[2], block[3]
		switch kind {
		case "yaml":
			fmt.Fprintf(&files, "-- block%d --\n%s", i, body)
			fmt.Fprintf(&script, "cp block%d %s\n", i, name)
		case "text":
			for line := range strings.Lines(body) {
				fmt.Fprintf(&script, "stdout '%s'\n", strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(line)), "'", "''"))
			}
		default:
			for line := range strings.Lines(body) {
				command, status, fails := strings.Cut(strings.TrimSpace(line), "# exits with ")
				if !fails {
					status = "0"
				}
				fmt.Fprintf(&script, "exec status %s\nstderr '^exit %s$'\n",
					strings.ReplaceAll(strings.TrimPrefix(command, "kibitz "), `"`, "'"), status)
			}
		}
	}
	require.Greater(t, strings.Count(script.String(), "exec "), 3)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tutorial.txtar"), []byte(script.String()+files.String()), 0o600))
	testscript.Run(t, scriptParams(t, dir))
}
