package ashtml

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A Scene is the board after a move, from the mover's side. With no move it is the position, from the side to move.
type Scene struct {
	FEN, UCI string
	Best     string // the better move, or ""
	Arrows   []record.Arrow
	Marks    []record.Mark
	// HasEdges names the files and ranks.
	HasEdges bool
}

// A diagram is a scene for a page without scripts.
type diagram struct {
	FEN    string
	Cells  []diagramCell
	Arrows []diagramArrow
}

// A diagramCell lies so many percent from the top left.
type diagramCell struct {
	Class, Text string
	X, Y        float64
}

type diagramArrow struct{ Color, Points, Transform string }

func diagramOf(s Scene) (diagram, error) {
	line, err := predicates.ParseLine(s.FEN, strings.Fields(s.UCI)...)
	if err != nil {
		return diagram{}, err
	}
	board := line.End()
	place := func(square string) (x, y float64) {
		x, y = float64(square[0]-'a'), float64('8'-square[1])
		if line.Start.Turn() == chess.Black {
			return 7 - x, 7 - y
		}
		return x, y
	}
	d := diagram{FEN: board.FEN()}
	put := func(class, square string) {
		x, y := place(square)
		d.Cells = append(d.Cells, diagramCell{class, "", 12.5 * x, 12.5 * y})
	}
	for i := 0; s.HasEdges && i < 8; i++ {
		file, rank := string(rune('a'+i)), string(rune('1'+i))
		x, y := place(file + rank)
		d.Cells = append(d.Cells, diagramCell{"file", file, 12.5 * x, 87.5}, diagramCell{"rank", rank, 0, 12.5 * y})
	}
	for _, m := range line.Moves {
		put("last", m.From.String())
		put("last", line.Start.Landing(m).String())
	}
	for _, mark := range s.Marks {
		put("ringed in-"+mark.Color, mark.Square)
	}
	for _, man := range slices.Concat(board.Pieces(chess.White), board.Pieces(chess.Black)) {
		put(fmt.Sprintf("piece %s%s", man.Side, man.Type), man.Square.String())
	}
	for _, a := range s.AllArrows() {
		x, y := place(a.From)
		toX, toY := place(a.To)
		tip := math.Hypot(toX-x, toY-y) - 0.08
		d.Arrows = append(d.Arrows, diagramArrow{
			a.Color, fmt.Sprintf("0.2,-0.09 %.2[1]f,-0.09 %.2[1]f,-0.27 %.2[2]f,0 %.2[1]f,0.27 %.2[1]f,0.09 0.2,0.09", tip-0.42, tip),
			fmt.Sprintf("translate(%g %g) rotate(%.1f)", x+0.5, y+0.5, math.Atan2(toY-y, toX-x)*180/math.Pi),
		})
	}
	return d, nil
}

// AllArrows gives a scene's own arrows, and one for the better move.
func (s Scene) AllArrows() []record.Arrow {
	arrows := append([]record.Arrow{}, s.Arrows...)
	if s.Best != "" {
		if better := (record.Arrow{Color: "green", From: s.Best[:2], To: s.Best[2:4]}); !slices.Contains(arrows, better) {
			arrows = append(arrows, better)
		}
	}
	return arrows
}
