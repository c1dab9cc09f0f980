package kibitz

import (
	"fmt"
	"io"
	"math"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/aspgn"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/rating"
	"github.com/kibitz/kibitz/internal/record/story"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

// A Record is a game with its finished reviews as plain data, and the PGN that it came from. It can be
// stored as JSON, and its WriteJSON and WritePGN then write what the game's do.
type Record struct {
	record.Game
	source *pgn.Game
	// says tells the sentences that the first review's rules could have put into that PGN.
	says func(sentence string) bool
}

// AsRecord writes the game down. It refuses one that the caller has put together wrongly.
func (g *Game) AsRecord() (*Record, error) {
	source, err := g.asPGN()
	if err != nil {
		return nil, err
	}
	r := &Record{source: source, Game: record.Game{
		Format: record.Format, Index: g.Index, Tags: g.Tags, Result: g.Result, Opening: record.Opening(g.Opening),
		WhiteRating: g.WhiteRating, BlackRating: g.BlackRating, Engine: g.Engine, Nodes: g.Nodes,
	}}
	if g.Err != nil {
		r.Error = g.Err.Error()
		return r, nil //nolint:nilerr // the record says why the game has no review
	}
	timing := g.known().Timing()
	r.Moves, r.End, r.Result = g.moves(source, timing), g.End().FEN(), pgn.Outcome(g.Result, g.Line)
	r.Speed, r.IsChess960 = timing.Control.Speed(), source.Start.IsChess960()
	white, black := strength.Of(g.Line)
	for i, review := range g.Reviews {
		if review.Rules == nil || len(review.Verdicts) != len(g.Moves) {
			return nil, fmt.Errorf("review %d needs its rules, and a verdict for each of the game's %d moves", i+1, len(g.Moves))
		}
		r.Reviews, r.says = append(r.Reviews, review.Rules.Record(review.Review)), g.Reviews[0].Rules.CouldSay
		written := &r.Reviews[i]
		written.Stories = story.Tell(&r.Game, written)
		written.White.Strength, written.Black.Strength = rating.Of(white, &written.Thresholds), rating.Of(black, &written.Thresholds)
	}
	return r, nil
}

func (g *Game) moves(source *pgn.Game, timing header.Timing) []record.Move {
	moves := make([]record.Move, 0, len(g.Moves))
	for b, m := range g.Plies() {
		i := len(moves)
		move := record.Move{Step: steps.Of(b, m), Ply: i + 1, FEN: b.FEN(), Marks: source.Main.Plies[i].NAGs}
		if left, ok := g.Clocks[i]; ok {
			move.Clock = new(left.Seconds())
		}
		if stated, ok := g.Spent[i]; ok {
			move.Spent = new(stated.Seconds())
		} else if before, ok := g.Clocks[i-2]; ok && move.Clock != nil && len(timing.Control.Periods) > 0 {
			spent := timing.Of(b.Turn() == chess.White).Spent(b.MoveNumber(), before.Seconds(), *move.Clock)
			move.Spent = new(math.Round(spent*1e3) / 1e3)
		}
		moves = append(moves, move)
	}
	return moves
}

// WriteJSON writes the JSON report: one line for each of the game's reviews.
func (r *Record) WriteJSON(w io.Writer) error { return asjson.Write(w, &r.Game) }

// WritePGN writes the game with its first review as annotations, in place of those of any
// earlier review. A game that was not reviewed is written without.
func (r *Record) WritePGN(w io.Writer) error { return aspgn.Write(w, r.source, &r.Game, r.author()) }

func (r *Record) author() aspgn.Author {
	if len(r.Reviews) == 0 {
		return aspgn.Author{}
	}
	return aspgn.Author{Review: &r.Reviews[0], Says: r.says}
}

// WriteJSON is [Record.WriteJSON].
func (g *Game) WriteJSON(w io.Writer) error { return g.write(w, (*Record).WriteJSON) }

// WritePGN is [Record.WritePGN].
func (g *Game) WritePGN(w io.Writer) error { return g.write(w, (*Record).WritePGN) }

func (g *Game) write(w io.Writer, as func(*Record, io.Writer) error) error {
	r, err := g.AsRecord()
	if err != nil {
		return err
	}
	return as(r, w)
}
