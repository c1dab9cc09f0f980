//go:build unix

package uci

import (
	"os/exec"
	"syscall"
)

// isolate gives the process a group of its own, so that a wrapper script's
// children can be ended with it and Ctrl-C does not look like a crash.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
