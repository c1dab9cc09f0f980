// Package steps writes moves down as a record has them, and puts them back on a board.
package steps

import (
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// Of writes down a move that is played on a board.
func Of(b *predicates.Board, m predicates.Move) record.Step {
	return record.Step{Number: b.MoveLabel(), SAN: b.SAN(m), UCI: m.String()}
}

// Line writes down a line. One without moves is the zero Line.
func Line(l predicates.Line) (line record.Line) {
	for b, m := range l.Plies() {
		if line.Moves == nil {
			line = record.Line{FEN: b.FEN(), Moves: make([]record.Step, 0, len(l.Moves))}
		}
		line.Moves = append(line.Moves, Of(b, m))
	}
	return line
}

// Legal lists the moves that can be played on a board, without their number.
func Legal(b *predicates.Board) []record.Step {
	return lists.Map(b.LegalMoves(), func(m predicates.Move) record.Step { return record.Step{SAN: b.SAN(m), UCI: m.String()} })
}

// Played puts a line back on a board.
func Played(l record.Line) (predicates.Line, error) {
	return predicates.ParseLine(l.FEN, lists.Map(l.Moves, func(s record.Step) string { return s.UCI })...)
}
