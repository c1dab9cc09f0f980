package outfile

import (
	"os"
	"path/filepath"
)

func exists(path string) bool {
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

func absolute(path string) string {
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
	return filepath.Base(a) == filepath.Base(b) && Resolve(absolute(filepath.Dir(a))) == Resolve(absolute(filepath.Dir(b)))
}

// IsOpenAs reports whether a path names the ordinary file that a stream is open on.
func IsOpenAs(path string, stream *os.File) bool {
	named, errNamed := os.Stat(path)
	open, errOpen := stream.Stat()
	return errNamed == nil && errOpen == nil && open.Mode().IsRegular() && os.SameFile(named, open)
}
