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
	"strings"
	"time"
	"unicode"
)

// An Engine is a running chess engine. It serves one goroutine at a time, and
// must be closed after any error.
type Engine struct {
	Identity
	link   io.ReadWriteCloser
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

// Greet takes whatever is at the far end of a link for a chess engine. It closes the link if that is none.
func Greet(ctx context.Context, link io.ReadWriteCloser, patience Patience) (*Engine, error) {
	lines := make(chan string, 64)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(link); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	e := &Engine{link: link, lines: lines}
	err := e.converse(ctx, patience, []string{"uci"}, func(fields []string) (bool, error) {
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

// Close ends the link.
func (e *Engine) Close() {
	if e.closed {
		return
	}
	e.closed = true
	_ = e.link.Close()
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
	_, _ = io.WriteString(e.link, strings.Join(commands, "\n")+"\n")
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
	if link, ok := e.link.(interface{ Fate() string }); ok && link.Fate() != "" {
		return fmt.Errorf("it stopped (%s)%s", link.Fate(), &e.last)
	}
	return fmt.Errorf("it stopped%s", &e.last)
}
