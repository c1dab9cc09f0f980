package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"golang.org/x/term"

	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/terminal"
)

// terminalStyle is how text looks on standard output.
func terminalStyle() terminal.Style {
	fd := int(os.Stdout.Fd())
	if !term.IsTerminal(fd) {
		return terminal.Style{}
	}
	width, _, _ := term.GetSize(fd) // 0, for no wrapping, if it is unknown
	return terminal.Style{Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", Width: width}
}

// stdout is standard output. It remembers a failure, so that no command can exit with 0
// after one, whatever it does with the error.
var stdout = &watchedWriter{w: os.Stdout}

type watchedWriter struct {
	w       io.Writer
	failure atomic.Pointer[error]
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.w.Write(p)
	if err != nil {
		w.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}

func (w *watchedWriter) err() error {
	if failure := w.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

// say prints one line of plain text.
func say(format string, args ...any) { fmt.Fprintln(stdout, text.Plain(fmt.Sprintf(format, args...))) }

// dataOut is standard output for formats that carry users' text as it is. A
// terminal is spared any control characters in it.
func dataOut() io.Writer {
	if term.IsTerminal(int(os.Stdout.Fd())) {
		return &text.PlainWriter{W: stdout}
	}
	return stdout
}

// An output is where a result goes.
type output struct {
	*bufio.Writer
	style terminal.Style
	path  string
	file  *outfile.File // nil for standard output
}

const outputBuffer = 64 << 10

func isStdout(path string) bool {
	return path == "" || path == standardInput || outfile.IsOpenAs(path, os.Stdout)
}

func openOutput(path, format string) (*output, error) {
	switch {
	case isStdout(path) && format == "text":
		return &output{Writer: bufio.NewWriterSize(stdout, outputBuffer), style: terminalStyle()}, nil
	case isStdout(path):
		return &output{Writer: bufio.NewWriterSize(dataOut(), outputBuffer)}, nil
	}
	file, err := outfile.Open(path)
	if err != nil {
		return nil, err
	}
	return &output{Writer: bufio.NewWriterSize(file, outputBuffer), path: path, file: file}, nil
}

// commit puts the result in place.
func (o *output) commit() error {
	if err := o.Flush(); err != nil || o.file == nil {
		return err
	}
	return o.file.Commit()
}

// commitPartial keeps a result that is not whole, without replacing any file.
func (o *output) commitPartial() error {
	if err := o.Flush(); err != nil || o.file == nil {
		return err
	}
	elsewhere, err := o.file.CommitPartial()
	if err == nil && elsewhere != "" {
		notify(o.path + " is left as it was, and what was finished is in " + elsewhere)
	} else if err == nil {
		notify(o.path + " holds only what was finished")
	}
	return err
}

// discard drops a result that has not been committed.
func (o *output) discard() {
	if o.file != nil {
		o.file.Discard()
	}
}
