package record

import (
	"slices"

	"github.com/kibitz/kibitz/predicates"
)

// A lineWriter writes down the lines of a review, which are most of its size, and shares what
// they repeat. The best reply to one move is the best line of the next, and a cause's line is
// often its start. Another rule set's review has mostly the same lines.
type lineWriter struct {
	others []Line // what the other reviews have for the move that is being written
	recent [4]writtenLine
	count  int
	texts  map[string]string
}

type writtenLine struct {
	played  predicates.Line
	written Line
}

// write returns what [LineOf] does.
func (w *lineWriter) write(l predicates.Line) Line {
	plies := len(l.Moves)
	if plies == 0 {
		return Line{}
	}
	for _, earlier := range w.recent {
		if slices.Equal(earlier.played.First(plies).Moves, l.Moves) && *earlier.played.Start == *l.Start {
			return Line{earlier.written.FEN, earlier.written.Moves[:plies:plies]}
		}
	}
	line := w.sharedLine(LineOf(l))
	w.recent[w.count%len(w.recent)] = writtenLine{l, line}
	w.count++
	return line
}

func (w *lineWriter) sharedLine(line Line) Line {
	plies := len(line.Moves)
	for _, other := range w.others {
		if other.FEN == line.FEN && slices.Equal(other.First(plies).Moves, line.Moves) {
			return Line{other.FEN, other.Moves[:plies:plies]}
		}
	}
	for i, step := range line.Moves {
		line.Moves[i] = Step{w.shared(step.Number), w.shared(step.SAN), w.shared(step.UCI)}
	}
	return line
}

func (w *lineWriter) shared(text string) string {
	if known, ok := w.texts[text]; ok {
		return known
	}
	if w.texts == nil {
		w.texts = map[string]string{}
	}
	w.texts[text] = text
	return text
}
