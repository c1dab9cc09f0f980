package pgn

import (
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// An Annotation is what a review adds to a move.
type Annotation struct {
	NAG     int   // 0 for none
	Eval    *Eval // replaces the move's [%eval]; nil leaves it
	Comment string
	Better  []string // in SAN
	Arrows  []record.Arrow
	Marks   []record.Mark
}

// BetterPlies is the most of a better line that is written.
const BetterPlies = 8

// lineMarker ends a variation that a review added.
const lineMarker = "[%kibitz line]"

// Annotated returns a copy of the game with an annotation for each move, in place of
// those of any earlier review. Everything that a person wrote is kept.
func (g *Game) Annotated(annotation func(index int) Annotation, author Author) *Game {
	annotated, board := *g, g.Start
	annotated.Main.Plies = slices.Clone(g.Main.Plies)
	for i := range annotated.Main.Plies {
		ply, a := &annotated.Main.Plies[i], annotation(i)
		a.Comment = g.Encoding.Fit(Inert(a.Comment))
		unfenced := ply.retract(a.Comment, author)
		ply.setBetter(a.Better[:min(len(a.Better), BetterPlies)], unfenced, board, g.notation)
		if slices.Contains(ply.NAGs, a.NAG) {
			a.NAG = 0
		}
		if a.NAG != 0 {
			ply.NAGs = slices.Insert(ply.NAGs, 0, a.NAG)
		}
		if a.Eval != nil {
			ply.setEval(*a.Eval)
		}
		if comment := joinWords(a.Comment, ply.drawing(a)); comment != "" || a.NAG != 0 {
			ply.Comments = append(ply.Comments, fence(a.NAG, comment))
		}
		board = board.Play(ply.Move)
	}
	return &annotated
}

// A sideLine is what tells a review's variation from a person's.
type sideLine struct {
	moves  []string // in SAN, up to one more than a review writes
	marked bool
	edited bool // it holds more than moves and a closing marker
}

func sideLineOf(part tape, board *predicates.Board, n notation) (line sideLine) {
	depth := 0
	for token := range part.tokens() {
		switch token.kind {
		case openToken:
			depth++
		case closeToken:
			depth--
		case writtenToken, sanToken:
			line.edited = line.edited || line.marked || depth > 1
			if depth == 1 && len(line.moves) <= BetterPlies {
				var san string
				san, board = n.play(board, token)
				line.moves = append(line.moves, san)
			}
		case commentToken, nagToken:
			said := text.OneLine(token.text)
			line.marked, line.edited = line.marked || strings.Contains(said, lineMarker), line.edited || said != lineMarker
		}
	}
	return line
}

// setBetter puts a better line in place of the one that an earlier review gave. Without
// its marker, that one is known by a first move among the words of its unfenced comment.
// A line that a person has worked on, or that starts with the same move, stays instead.
func (p *Ply) setBetter(better []string, unfenced []string, board *predicates.Board, n notation) {
	var asides tape
	wanted := len(better) > 0
	for part := range p.asides.parts() {
		line := sideLineOf(part, board, n)
		stripped := len(better) > 0 && len(line.moves) > 0 && len(line.moves) <= BetterPlies && slices.Contains(unfenced, line.moves[0])
		if (line.marked || stripped) && !line.edited {
			continue
		}
		asides = append(asides, part...)
		if line.marked || len(line.moves) > 0 && wanted && line.moves[0] == better[0] {
			wanted = false
		}
	}
	p.asides = asides
	if wanted {
		p.asides.add(openToken, "")
		for _, san := range better {
			p.asides.add(sanToken, san)
		}
		p.asides.add(commentToken, lineMarker)
		p.asides.add(closeToken, "")
	}
}
