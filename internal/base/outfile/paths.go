package outfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrReadOnly is the error of a file that [IsReadOnly].
var ErrReadOnly = errors.New("the file is read-only")

// IsReadOnly reports whether a file's mode lets nobody write it. That would not stop root.
func IsReadOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o222 == 0 }

// Exists reports whether a path is taken, if only by a link to nothing.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Resolve follows the links in a path. One that leads nowhere stays as it is.
func Resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// Absolute returns a path from the root, or as it is if the working folder is unknown.
func Absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// Same reports whether two paths name one ordinary file, or will once it is made.
func Same(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil && errSecond == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	return filepath.Base(a) == filepath.Base(b) && Resolve(Absolute(filepath.Dir(a))) == Resolve(Absolute(filepath.Dir(b)))
}

// IsOpenAs reports whether a path names the ordinary file that a stream is open on.
func IsOpenAs(path string, stream *os.File) bool {
	named, errNamed := os.Stat(path)
	open, errOpen := stream.Stat()
	return errNamed == nil && errOpen == nil && open.Mode().IsRegular() && os.SameFile(named, open)
}
