package record

import (
	"errors"
	"io"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/pgn"
)

// WritePGN writes the game with its first review as annotations, in place of those of any
// earlier review. A game that was not reviewed is written without.
func (g *Game) WritePGN(w io.Writer) error {
	switch {
	case !g.hasPGN():
		return errors.New("the record lacks the PGN of its game")
	case len(g.Reviews) == 0:
		return pgn.Write(w, g.source)
	default:
		return pgn.Write(w, g.source.Annotated(g.annotation, newAuthor(&g.Reviews[0])))
	}
}

func (g *Game) hasPGN() bool {
	return g.source != nil && (len(g.Reviews) == 0 || len(g.source.Main.Plies) == len(g.Moves))
}

// Remark is the comment that PGN gives a move. A routine one has none.
func (r *Review) Remark(v *Verdict) string {
	switch label := r.Lead(v); {
	case label.Tone == engine.ToneRoutine && len(v.Motifs) == 0:
		return ""
	case label.Tone == engine.ToneRoutine, label.ID == "", strings.HasPrefix(v.Reason, r.Label(v.Grade).Name+"."):
		return v.Reason
	default:
		return strings.TrimSpace(label.Name + ". " + v.Reason)
	}
}

func (g *Game) annotation(index int) pgn.Annotation {
	review, v := &g.Reviews[0], &g.Reviews[0].Verdicts[index]
	a := pgn.Annotation{NAG: review.Mark(v).NAG, Comment: review.Remark(v), Arrows: v.Arrows, Marks: v.Marks}
	if side := v.Winner(); side != "" && (index == 0 || review.Verdicts[index-1].Winner() != side) {
		a.Comment = strings.TrimSpace(a.Comment + " " + review.sayHasWon(side))
	}
	if review.HasBetter(&g.Moves[index], v) {
		a.Better = v.Best.SAN()
	}
	if v.Eval != nil && g.Engine != "" {
		if moves, isMate := v.Eval.Score().Mate(); !isMate {
			a.Eval = &pgn.Eval{Centipawns: int(*v.Eval)}
		} else if moves != 0 {
			a.Eval = &pgn.Eval{Mate: moves}
		}
	}
	return a
}
