// Package uci drives one chess engine process over the Universal Chess
// Interface. It knows the protocol and nothing of chess: whether a move is legal
// is for its caller to check.
package uci

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
	"unicode"
)

// An Engine is a running chess engine. It serves one goroutine at a time, and
// must be closed after any error.
type Engine struct {
	Identity
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *os.File
	lines  <-chan string
	closed bool

	declared []declaration
	last     lastWords
	hash     hashState
	chess960 bool // what UCI_Chess960 is set to
}

// An Identity is what a chess engine says about itself.
type Identity struct {
	Name    string
	Options []Option // with their default values
	// Tablebases is its report of the tablebases that it has found, if it has made one.
	Tablebases string
}

// Patience bounds a wait for a chess engine.
type Patience struct {
	Silence time.Duration // between two lines
	Total   time.Duration
	// Grace is how long a search that has run out of time has to obey "stop". If it is 0,
	// such a search fails.
	Grace time.Duration
	// Loading, if not 0, is the wait for a cleared hash, when a network may be loaded too.
	Loading time.Duration
}

// A TimeoutError means that patience ran out.
type TimeoutError struct{ error }

// Start runs a command and greets it as a chess engine.
func Start(ctx context.Context, command []string, patience Patience) (*Engine, error) {
	e, err := launch(command)
	if err != nil {
		return nil, err
	}
	err = e.converse(ctx, patience, []string{"uci"}, func(fields []string) (bool, error) {
		switch {
		case len(fields) > 2 && fields[0] == "id" && fields[1] == "name":
			e.Name = strings.Join(fields[2:], " ")
		case fields[0] == "option" && len(e.Options) < maxOptions:
			d := parseOption(fields)
			e.Options, e.declared = append(e.Options, d.Option), append(e.declared, d)
		}
		return fields[0] == "uciok", nil
	})
	if err != nil {
		e.Close()
		return nil, fmt.Errorf("does not answer as a UCI chess engine: %w", err)
	}
	return e, nil
}

const maxOptions = 1000

func launch(command []string) (*Engine, error) {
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
	lines := make(chan string, 64)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(stdout); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return &Engine{cmd: cmd, stdin: stdin, stdout: stdout, lines: lines}, nil
}

// Close ends the process and everything that it started.
func (e *Engine) Close() {
	if e.closed {
		return
	}
	e.closed = true
	// Closing the input is what ends a chess engine at the far end of ssh.
	_ = e.send("quit")
	_ = e.stdin.Close()
	kill(e.cmd)
	_ = e.cmd.Wait()
	_ = e.stdout.Close()
	go func() {
		for open := true; open; { // drained, so that the reader can end
			_, open = <-e.lines
		}
	}()
}

// errLineBreak keeps a caller's text from smuggling in a second command.
var errLineBreak = errors.New("a UCI command cannot hold a line break or other control character")

func (e *Engine) send(commands ...string) error {
	for _, command := range commands {
		if strings.ContainsFunc(command, unicode.IsControl) {
			return fmt.Errorf("%w: %q", errLineBreak, command)
		}
	}
	// A failed write means that the process is gone, which its output shows better.
	_, _ = io.WriteString(e.stdin, strings.Join(commands, "\n")+"\n")
	return nil
}

// converse sends commands and hands each line of the answer to hear, until that
// reports the answer complete.
func (e *Engine) converse(ctx context.Context, patience Patience, commands []string, hear func(fields []string) (bool, error)) error {
	if err := e.send(commands...); err != nil {
		return err
	}
	silence, total := time.NewTimer(patience.Silence), time.NewTimer(patience.Total)
	defer silence.Stop()
	defer total.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-silence.C:
			return TimeoutError{fmt.Errorf("it was silent for %v%s", rounded(patience.Silence), &e.last)}
		case <-total.C:
			return TimeoutError{fmt.Errorf("it had not finished after %v%s", rounded(patience.Total), &e.last)}
		case line, ok := <-e.lines:
			if !ok {
				return e.death()
			}
			silence.Reset(patience.Silence)
			if fields := strings.Fields(line); len(fields) > 0 {
				e.last.add(fields)
				if done, err := hear(fields); done || err != nil {
					return err
				}
			}
		}
	}
}

func rounded(d time.Duration) time.Duration { return cmp.Or(d.Round(time.Second), d) }

// death is the error for a chess engine whose output has ended. A signal is often the only
// clue, as when the program was built for another processor.
func (e *Engine) death() error {
	e.Close()
	if state := e.cmd.ProcessState; state != nil && crashed(state) {
		return fmt.Errorf("it stopped (%v)%s", state, &e.last)
	}
	return fmt.Errorf("it stopped%s", &e.last)
}
