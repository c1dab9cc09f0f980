package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/sites"
)

const standardInput = "-"

// openInputs returns the inputs that arguments name: files, standard input, or
// links to Lichess games.
func openInputs(ctx context.Context, args []string) ([]kibitz.Input, error) {
	if len(args) == 0 {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			notify("reading PGN from standard input: paste a game and press Ctrl-D, or name a file")
		}
		args = []string{standardInput}
	}
	client := newSitesClient()
	inputs := make([]kibitz.Input, len(args))
	for i, arg := range args {
		id, isLink := sites.LichessGameID(arg)
		switch {
		case arg == standardInput:
			inputs[i] = kibitz.Input{Name: "standard input", Reader: os.Stdin}
		case isLink:
			var game bytes.Buffer
			if err := client.LichessGame(ctx, &game, id); err != nil {
				return nil, err
			}
			inputs[i] = kibitz.Input{Name: arg, Reader: &game}
		case strings.HasPrefix(arg, "http://"), strings.HasPrefix(arg, "https://"):
			return nil, fmt.Errorf("%s is not a link to a Lichess game; for a player's games, use kibitz fetch", arg)
		default:
			inputs[i] = kibitz.Input{Name: arg, Reader: &lazyFile{path: arg}}
		}
	}
	return inputs, nil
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
		if n, f.err = f.file.Read(p); f.err != nil {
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
