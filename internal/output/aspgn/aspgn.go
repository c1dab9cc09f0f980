// Package aspgn writes a record into the PGN that its game came from.
package aspgn

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// Write writes a game with its first review as annotations, in place of those of any earlier review. A
// game that was not reviewed is written without.
func Write(w io.Writer, source *pgn.Game, g *record.Game, author Author) error {
	switch {
	case !fits(source, g):
		return errors.New("the record lacks the PGN of its game")
	case len(g.Reviews) == 0:
		return pgn.Write(w, source)
	default:
		return pgn.Write(w, annotated(source, g, author))
	}
}

func fits(source *pgn.Game, g *record.Game) bool {
	return source != nil && (len(g.Reviews) == 0 || len(source.Main.Plies) == len(g.Moves))
}

// annotated leaves the scores as they are written if the review is made from them.
func annotated(source *pgn.Game, g *record.Game, author Author) *pgn.Game {
	withScores := g.Engine != "" || !slices.ContainsFunc(source.Scores(), func(e *pgn.Eval) bool { return e != nil })
	return source.Annotated(func(index int) pgn.Annotation { return annotation(g, index, withScores) }, author)
}

// Remark is the comment that PGN gives a move. A routine one has none.
func Remark(r *record.Review, v *record.Verdict) string {
	switch label := r.Label(v.Label()); {
	case label.Tone == record.ToneRoutine && len(v.Motifs) == 0:
		return ""
	case label.Tone == record.ToneRoutine, label.ID == "", strings.HasPrefix(v.Reason, r.Label(v.Grade).Name+"."):
		return v.Reason
	default:
		return strings.TrimSpace(label.Name + ". " + v.Reason)
	}
}

func annotation(g *record.Game, index int, withScores bool) pgn.Annotation {
	j := g.At(0, index)
	v := j.Verdict
	a := pgn.Annotation{NAG: v.NAG, Comment: Remark(j.Review, v), Arrows: v.Arrows, Marks: v.Marks}
	if side := v.Winner(); side != "" && (index == 0 || j.Review.Verdicts[index-1].Winner() != side) {
		a.Comment = strings.TrimSpace(a.Comment + " " + hasWon(j.Review.Words, side))
	}
	if j.HasBetter() {
		a.Better = v.Best.SAN()
	}
	if v.Eval != nil && withScores {
		if moves, isMate := v.Eval.Score().Mate(); !isMate {
			a.Eval = &pgn.Eval{Centipawns: int(*v.Eval)}
		} else if moves != 0 {
			a.Eval = &pgn.Eval{Mate: moves}
		}
	}
	return a
}

// hasWon puts in words what [%eval] can only give as a number.
func hasWon(words speech.Words, side string) string {
	return text.Capital(words.Say("hasWon", "{side}", words.Say(side)))
}
