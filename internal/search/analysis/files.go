package analysis

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kibitz/kibitz/internal/search/uci"
)

// optionFiles are the files and folders that options name, such as tablebases and networks.
// What they hold changes a search's answer, though the options stay the same. Without
// this, a cache that was filled before tablebases were added to their folder would go on giving its old scores.
type optionFiles struct {
	paths []string

	mu        sync.Mutex
	checksums map[string]uint32 // by a file's path, size and time
}

// UCI has no type for a path, and a run from the cache asks the chess engine nothing. So a
// path is known by its option's name, or by its slashes.
var (
	namesPath = regexp.MustCompile(`(?i)(path|file|dir|directory|folder)s?(small|big|\d+)?$`)
	namesLog  = regexp.MustCompile(`(?i)log ?(path|file|dir|directory|folder)|\blog\b`)
	isNoPath  = regexp.MustCompile(`(?i)^(|<.*>|true|false|\d+|\w+://.*)$`)
)

// pathsIn lists what an option tells the chess engine to read.
func pathsIn(option uci.Option) []string {
	name := strings.ReplaceAll(strings.ToLower(option.Name), "profile", "")
	switch value := strings.TrimSpace(option.Value); {
	case isNoPath.MatchString(value), namesLog.MatchString(name):
		return nil
	case !namesPath.MatchString(name) && !strings.ContainsAny(value, `/\`):
		return nil
	case exists(value):
		return []string{value}
	default:
		return slices.DeleteFunc(filepath.SplitList(value), func(path string) bool { return path == "" })
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// filesOf warns of each path that does not exist. That is no error, since the chess engine
// may run elsewhere, or have the file built in.
func filesOf(program string, options []uci.Option, warn func(error)) *optionFiles {
	files := &optionFiles{checksums: map[string]uint32{}}
	for _, option := range options {
		for _, path := range pathsIn(option) {
			if beside := filepath.Join(filepath.Dir(program), path); !exists(path) && !filepath.IsAbs(path) && exists(beside) {
				path = beside
			}
			if !exists(path) {
				warn(fmt.Errorf("the chess engine option %s names %q, which does not exist on this machine", option.Name, path))
			}
			files.paths = append(files.paths, path)
		}
	}
	return files
}

// contents describes what the paths hold now, and is "" if that is nothing. It is the same
// for a copy, so that the caches of several machines can be merged.
func (f *optionFiles) contents() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	var contents strings.Builder
	for _, path := range f.paths {
		switch info, err := os.Stat(path); {
		case err != nil:
		case info.IsDir():
			contents.WriteString(listing(path))
		case info.Mode().IsRegular(): // all of a chess engine's networks have the same size
			fmt.Fprintf(&contents, "%q %d %x\n", path, info.Size(), f.checksum(path, info))
		}
	}
	if contents.Len() == 0 {
		return ""
	}
	return digestOf(contents.String())
}

// checksum reads a file once for as long as it is unchanged. One that cannot be read counts as empty.
func (f *optionFiles) checksum(path string, info os.FileInfo) uint32 {
	stamp := fmt.Sprintf("%q %d %d", path, info.Size(), info.ModTime().UnixNano())
	if _, known := f.checksums[stamp]; !known {
		sum := crc32.NewIEEE()
		if file, err := os.Open(path); err == nil {
			_, _ = io.Copy(sum, file)
			_ = file.Close()
		}
		f.checksums[stamp] = sum.Sum32()
	}
	return f.checksums[stamp]
}

var tablebaseExtensions = []string{".rtbw", ".rtbz", ".rtbm", ".gtb", ".cp4", ".emd", ".cmp"}

// listing names a folder's files with their sizes, since tablebases are too large to read.
// Where there are tablebases it leaves out the rest, which may be a run's own output.
func listing(folder string) string {
	entries, _ := os.ReadDir(folder) // what kibitz cannot list, neither can the chess engine
	isOther := func(entry os.DirEntry) bool { return !slices.Contains(tablebaseExtensions, filepath.Ext(entry.Name())) }
	if tablebases := slices.DeleteFunc(slices.Clone(entries), isOther); len(tablebases) > 0 {
		entries = tablebases
	}
	var list strings.Builder
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil && info.Mode().IsRegular() {
			fmt.Fprintf(&list, "%q %d\n", entry.Name(), info.Size())
		}
	}
	return list.String()
}
