//go:build !js

package analysis

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/google/shlex"
)

// usualPlaces are where packages put chess engines, often off the PATH.
var usualPlaces = []string{"/usr/games", "/usr/local/games", "/opt/homebrew/bin", "/usr/local/bin", "/usr/bin", "/snap/bin"}

var errNoStockfish = errors.New(`no chess engine found. Install Stockfish:
  Debian, Ubuntu   sudo apt-get install stockfish
  macOS            brew install stockfish
  others           https://stockfishchess.org/download/
or name a UCI engine with --engine or KIBITZ_ENGINE`)

// Find returns the command that starts the chess engine: the given one, or else
// KIBITZ_ENGINE, or else Stockfish from the PATH or the usual places. A command
// is split as a shell would split it, but no shell runs.
func Find(command string) ([]string, error) {
	command = cmp.Or(strings.TrimSpace(command), strings.TrimSpace(os.Getenv("KIBITZ_ENGINE")))
	if command == "" {
		if path, ok := lookUp("stockfish"); ok {
			return []string{path}, nil
		}
		return nil, errNoStockfish
	}
	if path, ok := lookUp(command); ok { // a path may hold spaces
		return []string{path}, nil
	}
	escaped := command
	if runtime.GOOS == "windows" {
		escaped = strings.ReplaceAll(command, `\`, `\\`)
	}
	words, err := shlex.Split(escaped)
	if err != nil || len(words) == 0 {
		return nil, fmt.Errorf("the chess engine command %q has an open quote, or names no program", command)
	}
	path, ok := lookUp(words[0])
	if !ok {
		return nil, fmt.Errorf("%q is not a program that can be run, so %w", words[0], errNoStockfish)
	}
	return append([]string{path}, words[1:]...), nil
}

func lookUp(program string) (string, bool) {
	path, err := exec.LookPath(program)
	for i := 0; err != nil && filepath.Base(program) == program && i < len(usualPlaces); i++ {
		path, err = exec.LookPath(filepath.Join(usualPlaces[i], program))
	}
	return path, err == nil
}
