package terminal

import (
	"slices"
	"strings"
	"unicode"

	"github.com/kibitz/kibitz/internal/record"
)

// Board draws the position before a move, from the mover's side, with the move's two squares in brackets.
func (p *Printer) Board(m *record.Move) {
	for _, row := range p.Diagram(m.FEN, m.Side(), m.UCI) {
		p.Line("%s", row)
	}
	p.Line("  %s", p.Dim(m.FEN))
}

// Diagram returns the rows of a board as a side sees it. The squares that marked names are in brackets.
func (p *Printer) Diagram(fen, side, marked string) (rows []Styled) {
	placement, _, _ := strings.Cut(fen, " ")
	var men []rune // from a8 to h1
	for _, c := range strings.ReplaceAll(placement, "/", "") {
		if unicode.IsDigit(c) {
			men = append(men, slices.Repeat([]rune{'·'}, int(c-'0'))...)
		} else {
			men = append(men, c)
		}
	}
	files, ranks := []rune("abcdefgh"), []rune("87654321")
	if side == "Black" {
		slices.Reverse(men)
		slices.Reverse(files)
		slices.Reverse(ranks)
	}
	for i, rank := range ranks {
		row := ""
		for j, file := range files {
			if man := string(men[i*len(files)+j]); strings.Contains(marked, string(file)+string(rank)) {
				row += "[" + man + "]"
			} else {
				row += " " + man + " "
			}
		}
		rows = append(rows, "  "+p.Dim(string(rank))+" "+Styled(row))
	}
	return append(rows, "     "+p.Dim(strings.Join(strings.Split(string(files), ""), "  ")))
}
