package engine

import (
	"encoding/json"
	"slices"

	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/traces"
	"github.com/kibitz/kibitz/predicates"
)

// A Verdict is what a rule set makes of one move: all that a record holds of it, such as its Grade, Badge,
// Motifs, Causes, Reason and Eval, with the move on its board.
type Verdict struct {
	record.Verdict
	Ply   int               // from 1 at the game's first move
	Board *predicates.Board // before the move
	Move  predicates.Move
	SAN   string

	Gaps  []Gap
	Trace *Trace // if [Options.Trace] was set

	loss   *float64
	table  *traces.Table // with packed, if [Options.Explainable] was set
	packed []int32
}

// Loss is what the rule file's loss formula makes of the move, or nil.
func (v *Verdict) Loss() *float64 { return v.loss }

// MarshalJSON writes the verdict as a move of the JSON report. A missing label is null.
func (v Verdict) MarshalJSON() ([]byte, error) {
	return json.Marshal(asjson.MoveOf(v.move(), &v.Verdict))
}

func (v *Verdict) move() *record.Move {
	if v.Board == nil {
		return &record.Move{Step: record.Step{SAN: v.SAN}, Ply: v.Ply}
	}
	return &record.Move{Step: steps.Of(v.Board, v.Move), Ply: v.Ply, FEN: v.Board.FEN()}
}

// A Review is the verdicts on a whole game.
type Review struct {
	Verdicts     []Verdict
	White, Black Summary
}

// Gaps lists the labels that could not be judged on some move, each once for each cause.
func (r *Review) Gaps() (gaps []Gap) {
	for i := range r.Verdicts {
		for _, gap := range r.Verdicts[i].Gaps {
			if !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

// Record returns one of the rule set's reviews as plain data. That of an empty review has the
// rule set's labels, words and thresholds.
func (r *Rules) Record(review Review) record.Review {
	written := record.Review{
		Rules: r.Name(), Hash: r.Hash(), Labels: r.Labels(), Motifs: r.Motifs(), Causes: r.Causes(), Words: r.Words(),
		Thresholds: r.thresholds,
		White:      review.White, Black: review.Black, Gaps: review.Gaps(), Verdicts: make([]record.Verdict, len(review.Verdicts)),
	}
	// The traces are packed anew, in the order of the moves, so that the table is the same on every run.
	var table traces.Table
	for i := range review.Verdicts {
		v := &written.Verdicts[i]
		*v = review.Verdicts[i].Verdict
		if trace := review.Verdicts[i].Explain(); trace != nil {
			v.Tried, written.Traces = table.AddAll(trace), &table
		}
	}
	table.Seal()
	return written
}

// Judged is [Rules.Record] for a verdict that stands alone.
func (r *Rules) Judged(v *Verdict) record.Judged {
	review := r.Record(Review{Verdicts: []Verdict{*v}})
	return record.Judged{Move: v.move(), Review: &review, Verdict: &review.Verdicts[0], Trace: v.Explain()}
}
