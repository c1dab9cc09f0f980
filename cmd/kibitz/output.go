package main

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/text"
)

// terminalStyle is how text looks on standard output.
func terminalStyle() report.Style {
	fd := int(os.Stdout.Fd())
	if !term.IsTerminal(fd) {
		return report.Style{}
	}
	width, _, _ := term.GetSize(fd) // 0, for no wrapping, if it is unknown
	return report.Style{Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", Width: width}
}

// dataOut is standard output for formats that carry users' text as it is. A
// terminal is spared any control characters in it.
func dataOut() io.Writer {
	if term.IsTerminal(int(os.Stdout.Fd())) {
		return &text.PlainWriter{W: os.Stdout}
	}
	return os.Stdout
}

// An output is where a result goes. A file is written under another name and
// takes the target's place only once it is whole.
type output struct {
	*bufio.Writer
	style  report.Style
	target string
	file   *os.File // nil for standard output
	direct bool     // the target is a device or a pipe
}

const outputBuffer = 64 << 10

func openOutput(path, format string) (*output, error) {
	if path == "" || path == standardInput {
		if format == "text" {
			return &output{Writer: bufio.NewWriterSize(os.Stdout, outputBuffer), style: terminalStyle()}, nil
		}
		return &output{Writer: bufio.NewWriterSize(dataOut(), outputBuffer)}, nil
	}
	out := &output{target: path}
	existing, statErr := os.Stat(path)
	var err error
	if out.direct = statErr == nil && !existing.Mode().IsRegular(); out.direct {
		out.file, err = os.OpenFile(path, os.O_WRONLY, 0)
	} else {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			out.target = resolved
		}
		temporary := filepath.Join(filepath.Dir(out.target), ".kibitz-"+rand.Text()+".tmp")
		out.file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) //nolint:gosec // the umask decides, as for any new file
		if err == nil && statErr == nil {
			_ = out.file.Chmod(existing.Mode().Perm()) // some file systems have no modes
		}
	}
	if err != nil {
		return nil, out.failure(err)
	}
	out.Writer = bufio.NewWriterSize(out.file, outputBuffer)
	return out, nil
}

// failure names the target in place of the temporary file.
func (o *output) failure(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && o.target != "" {
		return fmt.Errorf("cannot write %s: %w", o.target, pathErr.Err)
	}
	return err
}

// commit puts the result in place.
func (o *output) commit() error {
	err := o.Flush()
	if o.file == nil {
		return err
	}
	if o.direct {
		return o.failure(errors.Join(err, o.file.Close()))
	}
	if err = errors.Join(err, o.file.Sync(), o.file.Close()); err == nil {
		err = os.Rename(o.file.Name(), o.target)
	}
	return o.failure(err)
}

// commitPartial keeps a result that is not whole, without replacing any file.
func (o *output) commitPartial() error {
	if o.file != nil && !o.direct {
		if _, err := os.Stat(o.target); err == nil {
			notify(o.target + " is left as it was")
			o.target += ".partial"
		}
		defer notify("what was finished is in " + o.target)
	}
	return o.commit()
}

// discard drops a result that has not been committed.
func (o *output) discard() {
	if o.file != nil && !o.direct {
		_ = o.file.Close()
		_ = os.Remove(o.file.Name())
	}
}

// writeFile replaces a file atomically, making its folder if need be.
func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil { //nolint:gosec // the umask decides
		return err
	}
	out, err := openOutput(path, "")
	if err != nil {
		return err
	}
	defer out.discard()
	_, _ = out.Write(content) // an error shows on commit
	return out.commit()
}

// createFile is writeFile for a file that must be new.
func createFile(path string, content []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists, and is left as it is", path)
	}
	return writeFile(path, content)
}
