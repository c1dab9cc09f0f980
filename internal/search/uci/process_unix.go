//go:build unix

package uci

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the process a group of its own, so that a wrapper script's
// children can be ended with it and Ctrl-C does not look like a crash.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }

// crashed reports whether a process was ended by a signal that [kill] does not send.
func crashed(state *os.ProcessState) bool {
	status, ok := state.Sys().(syscall.WaitStatus)
	return ok && status.Signaled() && status.Signal() != syscall.SIGKILL
}
