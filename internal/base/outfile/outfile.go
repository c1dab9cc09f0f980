// Package outfile writes results without costing the user a file. A result is written
// under another name, and takes its target's place only once it is whole.
package outfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

// A File is a result on its way to a path. Call [File.Discard] when done with it.
type File struct {
	target string
	file   *os.File
	direct bool // the target is a device, a pipe or an open descriptor
}

// unfinished holds the name of every temporary file, for [DiscardAll].
var unfinished sync.Map

// Open starts a result. It refuses a target that is read-only, or a link to nothing.
func Open(path string) (*File, error) {
	f := &File{target: path}
	if err := f.open(); err != nil {
		return nil, f.failure(err)
	}
	return f, nil
}

func (f *File) open() error {
	existing, err := os.Stat(f.target)
	switch link, linkErr := os.Readlink(f.target); {
	case errors.Is(err, fs.ErrNotExist) && linkErr == nil:
		return fmt.Errorf("it is a link to %s, which does not exist", link)
	case errors.Is(err, fs.ErrNotExist):
		return f.openTemporary()
	case err != nil:
		return err
	case !existing.Mode().IsRegular() || namesDescriptor(f.target):
		f.direct = true
		f.file, err = os.OpenFile(f.target, os.O_WRONLY|os.O_APPEND, 0)
		return err
	case IsReadOnly(existing):
		return ErrReadOnly
	}
	// Renaming asks only the folder's permission.
	probe, err := os.OpenFile(f.target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = probe.Close()
	f.target = Resolve(f.target)
	if err = f.openTemporary(); err == nil {
		_ = f.file.Chmod(existing.Mode().Perm()) // some file systems have no modes
	}
	return err
}

// namesDescriptor reports whether a path such as /dev/stdout stands for a file that the
// shell has opened, perhaps to append to it.
func namesDescriptor(path string) bool {
	for {
		dir := filepath.ToSlash(Absolute(Resolve(filepath.Dir(path))))
		if dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/") {
			return true
		}
		link, err := os.Readlink(path)
		if err != nil {
			return false
		}
		path = link
		if !filepath.IsAbs(link) {
			path = filepath.Join(dir, link)
		}
	}
}

func (f *File) openTemporary() (err error) {
	name := filepath.Join(filepath.Dir(f.target), ".kibitz-"+rand.Text()+".tmp")
	unfinished.Store(name, nil)
	f.file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) // the umask decides, as for any new file
	return err
}

func (f *File) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	return n, f.failure(err)
}

// failure names the target in place of the temporary file.
func (f *File) failure(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", f.target, err)
	}
	return nil
}

// Commit puts the result in place.
func (f *File) Commit() error {
	if f.direct {
		return f.failure(f.file.Close())
	}
	err := errors.Join(f.file.Sync(), f.file.Close())
	if err == nil {
		err = os.Rename(f.file.Name(), f.target)
	}
	return f.failure(err)
}

// CommitPartial keeps a result that is not whole, and replaces no file. It returns the
// path that the result has, if that is not the target's.
func (f *File) CommitPartial() (elsewhere string, err error) {
	for n, wanted := 1, f.target; !f.direct && Exists(f.target); n++ {
		f.target = wanted + ".partial"
		if n > 1 {
			f.target += "-" + strconv.Itoa(n)
		}
		elsewhere = f.target
	}
	return elsewhere, f.Commit()
}

// Discard drops a result that has not been committed.
func (f *File) Discard() {
	_ = f.file.Close()
	if !f.direct {
		_ = os.Remove(f.file.Name())
		unfinished.Delete(f.file.Name())
	}
}

// DiscardAll drops every unfinished result, for a process that must exit at once.
func DiscardAll() {
	for name := range unfinished.Range {
		_ = os.Remove(fmt.Sprint(name))
	}
}

// Replace writes a whole file, making its folder if need be.
func Replace(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	f, err := Open(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(content); err != nil {
		return err
	}
	return f.Commit()
}

// Create is [Replace] for a file that must be new.
func Create(path string, content []byte) error {
	if Exists(path) {
		return fmt.Errorf("%s exists, and is left as it is", path)
	}
	return Replace(path, content)
}
