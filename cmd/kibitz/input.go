package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/term"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/game/sites"
	"github.com/kibitz/kibitz/internal/output/report"
)

const standardInput = "-"

// An inputFormat is the value of the flag --input.
type inputFormat string

func (f *inputFormat) register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "input", "read the games as this `FORMAT`: pgn, or json with their lines (default by the extension, or pgn)")
	completeWith(cmd, "input", "pgn", "json")
}

func (f *inputFormat) String() string { return string(*f) }
func (f *inputFormat) Type() string   { return "string" }

func (f *inputFormat) Set(value string) error {
	*f = inputFormat(value)
	return report.CheckFormat(value, "pgn", "json")
}

// openInputs returns the inputs that arguments name: files, standard input, or
// links to Lichess.
func openInputs(ctx context.Context, args []string, format inputFormat) ([]kibitz.Input, error) {
	if len(args) == 0 {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			notify("reading PGN from standard input: paste a game and press Ctrl-D, or name a file")
		}
		args = []string{standardInput}
	}
	client := newSitesClient()
	inputs := make([]kibitz.Input, len(args))
	for i, arg := range args {
		switch {
		case arg == standardInput:
			inputs[i] = kibitz.Input{Name: "standard input", Reader: os.Stdin, Format: string(format)}
		case sites.IsLink(arg) && !exists(arg): // a folder may be named chess.com
			games, err := download(ctx, client, arg)
			if err != nil {
				return nil, err
			}
			inputs[i] = kibitz.Input{Name: arg, Reader: games}
		default:
			inputs[i] = kibitz.Input{Name: arg, Reader: &lazyFile{path: arg}, Format: string(format)}
		}
	}
	return inputs, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func download(ctx context.Context, client *sites.Client, address string) (io.Reader, error) {
	link, err := sites.ParseLink(address)
	if err != nil {
		return nil, err
	}
	var games bytes.Buffer
	notes, err := client.FetchLink(ctx, &games, link)
	notifyAll(notes)
	return &games, err
}

// A lazyFile is open only while it is being read, so that any number can wait.
type lazyFile struct {
	path string
	file *os.File
	err  error
}

func (f *lazyFile) Read(p []byte) (n int, err error) {
	if f.file == nil && f.err == nil {
		f.file, f.err = os.Open(f.path)
	}
	if f.err == nil {
		n, f.err = f.file.Read(p)
		if f.err != nil {
			_ = f.file.Close()
		}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](f.err); ok {
		return n, pathErr.Err // the caller names the file
	}
	return n, f.err
}

// openOne opens a file, or standard input.
func openOne(path string) (io.ReadCloser, error) {
	if path == standardInput {
		return os.Stdin, nil
	}
	return os.Open(path)
}
