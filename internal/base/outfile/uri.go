package outfile

import (
	"net/url"
	"path/filepath"
	"strings"
)

// URI is a path as SQLite takes it with options. In a URI, a leading // would name a host.
func URI(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(Absolute(path)), "/")}).String()
}
