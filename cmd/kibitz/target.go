package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

// checkTarget refuses an output that would cost the user a file that this run uses.
func (p *pipeline) checkTarget(args []string, options kibitz.Options) error {
	target, isTarget := "-o "+p.path, func(path string) bool { return outfile.Same(p.path, path) }
	if isStdout(p.path) {
		target, isTarget = "standard output", func(path string) bool { return outfile.IsOpenAs(path, os.Stdout) }
	}
	readsStdin := len(args) == 0 && !p.shelf.isWanted || slices.Contains(args, standardInput)
	switch {
	case !slices.ContainsFunc(args, isTarget) && (!readsStdin || !isTarget("/dev/stdin") && !outfile.IsOpenAs(p.path, os.Stdin)):
	case isStdout(p.path):
		return errors.New("standard output is also the input: to annotate a file in place, name it with -o")
	case p.format != "pgn" || p.replacesGames || (kibitz.Input{Name: p.path, Format: string(p.input)}).IsJSON():
		return fmt.Errorf("%s is also the input, and its games would be replaced by a %s report", target, p.format)
	case p.IsSet():
		return fmt.Errorf("%s is also the input, and would lose the games that are not selected", target)
	}
	if p.format != "pgn" && isPGNFile(p.path) { // which may be the input all the same, behind a pipe
		return fmt.Errorf("%s is a PGN file, and its games would be replaced by a %s report", target, p.format)
	}
	if cache, err := p.cachePath(); err == nil && slices.ContainsFunc(analysis.CacheFiles(cache), isTarget) {
		return fmt.Errorf("%s is the evidence cache, and is left as it is", target)
	}
	if path, err := library.DefaultPath(); err == nil && isTarget(path) {
		return fmt.Errorf("%s is the library, and is left as it is", target)
	}
	if slices.ContainsFunc(options.Rules, func(set *engine.Rules) bool { return slices.ContainsFunc(set.Files(), isTarget) }) {
		return fmt.Errorf("%s is a rule file of this run, and is left as it is", target)
	}
	return nil
}

func isPGNFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0 && strings.EqualFold(filepath.Ext(path), ".pgn")
}

// displaced follows the games of a file that a run is to replace. No path shows what feeds a pipe,
// so the games themselves tell whether the run has read that file.
type displaced struct {
	keepsGames bool // the result is PGN of the games that come in

	mu      sync.Mutex
	missing map[gameMark]int          // from the result so far
	marks   map[*kibitz.Game]gameMark // of the file's games that are under review
	wasRead bool
}

// A gameMark is the same for a game after another program has written it out. It differs
// for its review, so that a new result may replace an old one.
type gameMark [sha256.Size]byte

func markOf(game *kibitz.Game) gameMark {
	var written bytes.Buffer
	_ = game.WritePGN(&written) // one that is too large to write has no moves, and no text
	if game.Err != nil {
		return sha256.Sum256(written.Bytes())
	}
	has := func(command string) bool { return bytes.Contains(written.Bytes(), []byte(command)) }
	return sha256.Sum256(fmt.Append(nil, game.Start.FEN(), game.Moves, has("[%eval"), has("[%kibitz")))
}

// watchDisplaced has a review show it every game. It returns nil if the path holds none.
func watchDisplaced(path string, options *kibitz.Options, keepsGames bool) *displaced {
	d := &displaced{keepsGames: keepsGames, missing: map[gameMark]int{}, marks: map[*kibitz.Game]gameMark{}}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	holdsGames := false
	input := kibitz.Input{Name: path, Reader: &lazyFile{path: path}}
	for game, err := range kibitz.Games(input) {
		if input.IsJSON() && !holdsGames && (err != nil || game.Err != nil) { // as a report is
			break
		}
		if err == nil {
			d.missing[markOf(game)]++
			holdsGames = holdsGames || game.Err == nil
		}
	}
	if !holdsGames {
		return nil
	}
	selects := options.Select
	options.Last, options.Select = 0, func(game *kibitz.Game) bool {
		isSelected := selects == nil || selects(game)
		d.noteRead(game, isSelected)
		return isSelected
	}
	return d
}

func (d *displaced) noteRead(game *kibitz.Game, isSelected bool) {
	mark := markOf(game)
	d.mu.Lock()
	defer d.mu.Unlock()
	_, isTheFiles := d.missing[mark]
	d.wasRead = d.wasRead || isTheFiles
	if isTheFiles && isSelected {
		d.marks[game] = mark
	}
}

func (d *displaced) noteWritten(game *kibitz.Game) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if mark, ok := d.marks[game]; ok && d.keepsGames {
		d.missing[mark]--
	}
	delete(d.marks, game)
}

// lost counts the games that replacing the file would cost, if the run has read any of it.
func (d *displaced) lost() (games int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, count := range d.missing {
		if d.wasRead {
			games += max(count, 0)
		}
	}
	return games
}
