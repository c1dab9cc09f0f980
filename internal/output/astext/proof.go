package astext

import (
	"strings"

	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

// proof writes what an experiment shows, and its lines side by side: each move by move, under the board after its second ply.
func (p printer) proof(j record.Judged, c record.Cause) {
	words := j.Review.Words
	p.Blank()
	p.Hanging(p.Bold(words.Say("proofOf", "{cause}", c.Name)+": "), c.Proof.Text)
	var columns [][]terminal.Styled
	longest := 0
	for _, line := range c.Proof.Lines {
		played, err := steps.Played(line)
		if err != nil || len(line.Moves) == 0 {
			continue
		}
		column := p.Diagram(played.First(2).End().FEN(), j.Move.Side(), strings.Join(c.Squares, " "))
		for i, step := range line.Moves {
			if i == 0 || step.Side() == "White" {
				column = append(column, terminal.Plain("  "+words.Moves(step.Numbered())))
			} else {
				column[len(column)-1] += terminal.Plain(" " + words.Moves(step.SAN))
			}
		}
		columns, longest = append(columns, column), max(longest, len(column))
	}
	const width = 34
	for row := range longest {
		var cells string
		for _, column := range columns {
			var cell terminal.Styled
			if row < len(column) {
				cell = column[row]
			}
			cells += string(cell.Left(width))
		}
		p.Line("%s", terminal.Styled(strings.TrimRight(cells, " ")))
	}
}
