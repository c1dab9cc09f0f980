//go:build !unix && !js

package uci

import (
	"os"
	"os/exec"
)

func isolate(*exec.Cmd) {}

func kill(cmd *exec.Cmd) { _ = cmd.Process.Kill() }

// crashed reports whether a process ended with a status that [kill] does not give.
func crashed(state *os.ProcessState) bool { return state.ExitCode() != 0 && state.ExitCode() != 1 }
