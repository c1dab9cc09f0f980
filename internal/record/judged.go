package record

import (
	"cmp"
	"strconv"

	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Judged is one move with one rule set's verdict.
type Judged struct {
	Move    *Move
	Review  *Review
	Verdict *Verdict
	// Trace is set for a traced move that stands alone. Unlike that of a review, it has places.
	Trace *traces.Trace
}

// At returns the move with an index, as the review with an index judged it.
func (g *Game) At(review, move int) Judged {
	return Judged{Move: &g.Moves[move], Review: &g.Reviews[review], Verdict: &g.Reviews[review].Verdicts[move]}
}

// HasBetter reports whether the move is an error and the better line is known.
func (j Judged) HasBetter() bool {
	return j.Verdict.IsError && len(j.Verdict.Best.Moves) > 0 && j.Verdict.Best.Opener().UCI != j.Move.UCI
}

// A Backing is a line behind a verdict.
type Backing struct {
	Key, Title string
	Line
}

// Backing lists the exchange behind an offer of material, the best play after the move and the first choice.
func (j Judged) Backing() (lines []Backing) {
	v, offer := j.Verdict, cmp.Or(j.Verdict.Offer, &Offer{})
	add := func(key string, line Line, pairs ...string) {
		if len(line.Moves) > 0 {
			lines = append(lines, Backing{key, j.Review.Words.Say(key+"Line", pairs...), line})
		}
	}
	add("exchange", offer.Exchange, "{square}", offer.Square, "{net}", strconv.Itoa(offer.Net))
	add("accepted", offer.Accepted, "{piece}", j.Review.Words.Say(offer.Piece))
	if v.IsError {
		add("refutation", v.Reply)
	} else if v.Reply.Opener() != offer.Accepted.Opener() {
		add("continuation", v.Reply)
	}
	if v.Best.Opener().UCI != j.Move.UCI {
		add("best", v.Best)
	}
	return lines
}
