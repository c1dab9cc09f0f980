package main

import (
	"bufio"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A desk is a folder with a library's place, and a stand-in for the browser that notes its page.
type desk struct{ library, opened string }

func newDesk(t *testing.T) desk {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("its browser is opened by a system call, for which nothing can stand in")
	}
	dir := t.TempDir()
	d := desk{filepath.Join(dir, "library.db"), filepath.Join(dir, "opened")}
	for _, opener := range []string{"xdg-open", "open"} {
		script := "#!/bin/sh\necho noise; echo noise >&2; printf %s \"$1\" > '" + d.opened + "'\n"
		require.NoError(t, os.WriteFile(filepath.Join(dir, opener), []byte(script), 0o700))
	}
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("KIBITZ_LIBRARY", d.library)
	return d
}

// served runs a server until it has said where it is, and visit has returned. It gives what the
// server complained of.
func served(t *testing.T, visit func(page string), flags ...string) string {
	t.Helper()
	var problems strings.Builder
	cmd := exec.CommandContext(t.Context(), "kibitz", append([]string{"serve", "--addr", ":0", "--no-engine", "--no-cache"}, flags...)...)
	cmd.Stderr = &problems
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	if greeting, err := bufio.NewReader(out).ReadString('\n'); err == nil {
		visit(regexp.MustCompile(`http://\S+`).FindString(greeting))
		require.NoError(t, cmd.Process.Signal(os.Interrupt))
	}
	_ = cmd.Wait() // it was interrupted, or has failed
	return problems.String()
}

func TestServeOpensTheBrowserAndTheLibrary(t *testing.T) {
	d := newDesk(t)
	assert.Empty(t, served(t, func(page string) {
		assert.Eventually(t, func() bool {
			opened, _ := os.ReadFile(d.opened)
			return string(opened) == page
		}, 30*time.Second, 10*time.Millisecond)
	}))
	assert.FileExists(t, d.library)
}

func TestServeCanDoWithoutBoth(t *testing.T) {
	d := newDesk(t)
	assert.Empty(t, served(t, func(string) {}, "--no-open", "--library=false"))
	assert.NoFileExists(t, d.opened)
	assert.NoFileExists(t, d.library)
}

func TestADamagedLibraryStopsServeOnlyIfItWasAskedFor(t *testing.T) {
	d := newDesk(t)
	const notes = "These are somebody's notes, and no library.\n"
	require.NoError(t, os.WriteFile(d.library, []byte(notes), 0o600))
	starts := 0
	assert.Contains(t, served(t, func(string) { starts++ }, "--no-open"), "warning: the workbench runs without a library")
	assert.Equal(t, 1, starts)
	assert.Contains(t, served(t, func(string) { starts++ }, "--no-open", "--library"), "the file is damaged or no library")
	assert.Equal(t, 1, starts)
	assert.Equal(t, notes, contentOf(t, d.library))
}

func TestTheLibraryIsOffWhereOthersCanReachIt(t *testing.T) {
	for name, c := range map[string]struct {
		serving
		address string
		isOn    bool
	}{
		"loopback":       {serving{}, "::1", true},
		"every address":  {serving{}, "0.0.0.0", false},
		"behind a proxy": {serving{hosts: []string{"chess.example.org"}}, "127.0.0.1", false},
		"asked for":      {serving{namesLibrary: true, wantsLibrary: true}, "0.0.0.0", true},
		"turned off":     {serving{namesLibrary: true}, "127.0.0.1", false},
	} {
		assert.Equal(t, c.isOn, c.usesLibrary(netip.MustParseAddr(c.address)), name)
	}
}

func TestTheBrowserFindsAServerOfEveryAddressOnLoopback(t *testing.T) {
	assert.Equal(t, "http://localhost:8080/", pageOf(netip.MustParseAddrPort("[::]:8080")))
}
