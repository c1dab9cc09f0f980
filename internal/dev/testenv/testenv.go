// Package testenv finds what tests and benchmarks need outside the repository.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Root is the repository's top folder.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Shared returns the path of a file of reference data, which lies beside the
// repository since it is not ours to publish. Without it the test is skipped.
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Root(), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the reference data is not part of the repository, and ../shared/%s is absent", name)
	}
	return path
}

// Find returns the first of some programs that is installed, or "".
func Find(names ...string) string {
	for _, name := range names {
		for _, candidate := range []string{name, "/usr/games/" + name} {
			if path, err := exec.LookPath(candidate); err == nil {
				return path
			}
		}
	}
	return ""
}

// Program is [Find] for a program that make test installs. Without it the test
// fails, unless -short is given.
func Program(tb testing.TB, names ...string) string {
	tb.Helper()
	if testing.Short() {
		tb.Skipf("-short leaves out the tests that need %s", names[0])
	}
	path := Find(names...)
	if path == "" {
		tb.Fatalf("%s is not installed: run make test, or go test -short", names[0])
	}
	return path
}

// SecondEngine is the command in KIBITZ_SECOND_ENGINE, which should start another version of
// Stockfish. No system packages two, so without it the test is skipped.
func SecondEngine(tb testing.TB) string {
	tb.Helper()
	command := os.Getenv("KIBITZ_SECOND_ENGINE")
	if command == "" {
		tb.Skip("KIBITZ_SECOND_ENGINE names no second version of Stockfish")
	}
	return command
}

// Build compiles the kibitz binary into a temporary folder.
func Build(tb testing.TB) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "kibitz")
	cmd := exec.CommandContext(tb.Context(), "go", "build", "-o", path, "./cmd/kibitz")
	cmd.Dir = Root()
	if out, err := cmd.CombinedOutput(); err != nil {
		tb.Fatalf("go build: %v\n%s", err, out)
	}
	return path
}
