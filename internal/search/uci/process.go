//go:build !js

package uci

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// Start runs a command and greets it as a chess engine.
func Start(ctx context.Context, command []string, patience Patience) (*Engine, error) {
	cmd := exec.Command(command[0], command[1:]...) //nolint:noctx // Close ends the whole process group
	isolate(cmd)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	// Standard error joins the stream, since it may hold the reason for a crash.
	cmd.Stdout, cmd.Stderr = childEnd, childEnd
	err = cmd.Start()
	_ = childEnd.Close()
	if err != nil {
		_ = stdout.Close()
		return nil, fmt.Errorf("cannot be started: %w", err)
	}
	return Greet(ctx, process{cmd, stdin, stdout}, patience)
}

// A process is the link to a program.
type process struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *os.File
}

func (p process) Read(data []byte) (int, error)  { return p.stdout.Read(data) }
func (p process) Write(data []byte) (int, error) { return p.stdin.Write(data) }

// Close ends the program and everything that it started.
func (p process) Close() error {
	// Closing the input is what ends a chess engine at the far end of ssh.
	_, _ = io.WriteString(p.stdin, "quit\n")
	_ = p.stdin.Close()
	kill(p.cmd)
	_ = p.cmd.Wait()
	return p.stdout.Close()
}

// Fate says how the program has crashed, or is "".
func (p process) Fate() string {
	if state := p.cmd.ProcessState; state != nil && crashed(state) {
		return state.String()
	}
	return ""
}
