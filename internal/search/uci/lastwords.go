package uci

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// lastWords are the latest lines that could tell why a chess engine has failed. One is not
// enough: Stockfish names a missing network file four lines before its last.
type lastWords struct {
	lines       []string
	endsRoutine bool // the last of them only reports a search's progress
}

func (w *lastWords) add(fields []string) {
	const mostLines, mostCharacters = 8, 300
	switch fields[0] {
	case "id", "option", "readyok":
		return
	case "uciok", "bestmove":
		*w = lastWords{}
		return
	}
	routine := fields[0] == "info" && !slices.Contains(fields, "string")
	if routine && w.endsRoutine {
		w.lines = w.lines[:len(w.lines)-1]
	}
	w.lines = append(w.lines[max(len(w.lines)+1-mostLines, 0):], strconv.Quote(text.Clip(strings.Join(fields, " "), mostCharacters)))
	w.endsRoutine = routine
}

// String is the end of a sentence, on one line like every report of a skipped game.
func (w *lastWords) String() string {
	if len(w.lines) == 0 {
		return ""
	}
	return ", having last said " + text.List(w.lines, "and")
}
