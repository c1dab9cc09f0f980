package steps

import (
	"slices"

	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A Writer writes down the lines of a review, which are most of its size, and shares what they
// repeat: the best reply to one move is the best line of the next.
type Writer struct {
	last    predicates.Line
	written record.Line
	texts   map[string]string
}

// Line returns what the function [Line] does.
func (w *Writer) Line(l predicates.Line) record.Line {
	if len(l.Moves) == 0 {
		return record.Line{}
	} else if slices.Equal(w.last.Moves, l.Moves) && *w.last.Start == *l.Start {
		return w.written
	}
	w.last, w.written = l, Line(l)
	for i, step := range w.written.Moves {
		w.written.Moves[i] = record.Step{Number: w.shared(step.Number), SAN: w.shared(step.SAN), UCI: w.shared(step.UCI)}
	}
	return w.written
}

func (w *Writer) shared(text string) string {
	if known, ok := w.texts[text]; ok {
		return known
	}
	if w.texts == nil {
		w.texts = map[string]string{}
	}
	w.texts[text] = text
	return text
}
