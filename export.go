package kibitz

import (
	"fmt"
	"io"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/record"
)

// JSONFormat is the version of what [Game.WriteJSON] writes, and of a [Record].
const JSONFormat = record.Format

// A Record is a game with its finished reviews as plain data. It can be stored as JSON, and
// its WriteJSON and WritePGN then write what the game's do.
type Record = record.Game

// AsRecord writes the game down. It refuses one that the caller has put together wrongly.
func (g *Game) AsRecord() (*Record, error) {
	source, err := g.asPGN()
	if err != nil {
		return nil, err
	}
	r := record.New(source)
	r.Index, r.Tags, r.Result, r.Opening = g.Index, g.Tags, g.Result, g.Opening
	r.WhiteRating, r.BlackRating, r.Engine, r.Nodes = g.WhiteRating, g.BlackRating, g.Engine, g.Nodes
	if g.Err != nil {
		r.Error = g.Err.Error()
		return r, nil //nolint:nilerr // the record says why the game has no review
	}
	r.Moves = record.MovesOf(g.Game)
	for i := range r.Moves {
		r.Moves[i].Marks = source.Main.Plies[i].NAGs
	}
	for i := range g.Reviews {
		review := &g.Reviews[i]
		if review.Rules == nil || len(review.Verdicts) != len(g.Moves) {
			return nil, fmt.Errorf("review %d needs its rules, and a verdict for each of the game's %d moves", i+1, len(g.Moves))
		}
		r.Reviews = append(r.Reviews, record.ReviewOf(review.Rules, &review.Review, r.Reviews...))
	}
	return r, nil
}

// WriteJSON writes one line of JSON for each of the game's reviews.
func (g *Game) WriteJSON(w io.Writer) error { return g.write(w, (*Record).WriteJSON) }

// WritePGN writes the game with its first review as annotations, in place of
// those of any earlier review. A game that was not reviewed is written without.
func (g *Game) WritePGN(w io.Writer) error { return g.write(w, (*Record).WritePGN) }

func (g *Game) write(w io.Writer, as func(*Record, io.Writer) error) error {
	r, err := g.AsRecord()
	if err != nil {
		return err
	}
	return as(r, w)
}

// Mark is the label whose glyph and NAG stand beside a move: the badge's if it
// has a NAG, and otherwise the grade's.
//
// Deprecated: It serves reports. Use the reviews of [Game.AsRecord].
func (r Review) Mark(v *engine.Verdict) engine.Label {
	return new(record.Blank(r.Rules)).Mark(&record.Verdict{Grade: v.Grade, Badge: v.Badge})
}

// IsError reports whether the move's grade or badge has the tone of an error.
//
// Deprecated: It serves reports. Use the reviews of [Game.AsRecord].
func (r Review) IsError(v *engine.Verdict) bool {
	return new(record.Blank(r.Rules)).IsError(&record.Verdict{Grade: v.Grade, Badge: v.Badge})
}

// HasBetter reports whether the move is an error and the better line is known.
//
// Deprecated: It serves reports. Use the reviews of [Game.AsRecord].
func (r Review) HasBetter(v *engine.Verdict) bool {
	return len(v.Best.Moves) > 0 && v.Best.Moves[0] != v.Move && r.IsError(v)
}
