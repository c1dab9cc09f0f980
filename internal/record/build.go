package record

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/predicates"
)

// StepOf writes down a move that is played on a board.
func StepOf(b *predicates.Board, m predicates.Move) Step {
	return Step{b.MoveLabel(), b.SAN(m), m.String()}
}

// LineOf writes down a line. One without moves is the zero Line.
func LineOf(l predicates.Line) (line Line) {
	for b, m := range l.Plies() {
		if line.Moves == nil {
			line = Line{b.FEN(), make([]Step, 0, len(l.Moves))}
		}
		line.Moves = append(line.Moves, StepOf(b, m))
	}
	return line
}

// Played puts the line back on a board.
func (l Line) Played() (predicates.Line, error) {
	return predicates.ParseLine(l.FEN, core.Each(l.Moves, func(s Step) string { return s.UCI })...)
}

// LegalSteps lists the moves that can be played on a board, without their number.
func LegalSteps(b *predicates.Board) []Step {
	return core.Each(b.LegalMoves(), func(m predicates.Move) Step { return Step{SAN: b.SAN(m), UCI: m.String()} })
}

// Legal lists the moves that the mover could choose from.
func (m *Move) Legal() []Step {
	b, err := predicates.ParseFEN(m.FEN)
	if err != nil {
		return nil
	}
	return LegalSteps(b)
}

// MovesOf writes down the moves of a game.
func MovesOf(game engine.Game) []Move {
	moves, timing := make([]Move, 0, len(game.Moves)), game.Timing()
	for b, m := range game.Plies() {
		move := Move{Step: StepOf(b, m), Ply: len(moves) + 1, FEN: b.FEN()}
		if left, ok := game.Clocks[len(moves)]; ok {
			move.Clock = new(left.Seconds())
		}
		if stated, ok := game.Spent[len(moves)]; ok {
			move.Spent = new(stated.Seconds())
		} else if before, ok := game.Clocks[len(moves)-2]; ok && move.Clock != nil && len(timing.Control.Periods) > 0 {
			move.Spent = new(timing.Of(b.Turn() == chess.White).Spent(b.MoveNumber(), before.Seconds(), *move.Clock))
		}
		moves = append(moves, move)
	}
	return moves
}

// Blank returns a review by a rule set that has no verdicts yet.
func Blank(set *engine.Rules) Review {
	return Review{Rules: set.Name(), Hash: set.Hash(), Labels: set.Labels(), Motifs: set.Motifs(), Causes: set.Causes(), Words: set.Words(), couldSay: set.CouldSay}
}

// ReviewOf writes down a review. It shares the lines that it has in common with others of the
// same moves.
func ReviewOf(set *engine.Rules, judged *engine.Review, others ...Review) Review {
	r := Blank(set)
	r.White, r.Black, r.Gaps = Summary(judged.White), Summary(judged.Black), GapsOf(judged.Verdicts)
	r.Verdicts = make([]Verdict, len(judged.Verdicts))
	var lines lineWriter
	for i := range judged.Verdicts {
		lines.others = lines.others[:0]
		for n := range others {
			lines.others = append(lines.others, others[n].Verdicts[i].Best, others[n].Verdicts[i].Reply)
		}
		r.Verdicts[i] = r.verdictOf(&judged.Verdicts[i], &lines)
	}
	if r.Traces != nil {
		r.Traces.Seal()
	}
	return r
}

// GapsOf lists the labels that could not be judged on some move, each once for each cause.
func GapsOf(verdicts []engine.Verdict) (gaps []engine.Gap) {
	for i := range verdicts {
		for _, gap := range verdicts[i].Gaps {
			if !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

func (r *Review) verdictOf(v *engine.Verdict, lines *lineWriter) Verdict {
	verdict := Verdict{
		Grade: v.Grade, Badge: v.Badge, Detail: v.Detail, LiveBadge: v.LiveBadge, Motifs: v.Motifs, Reason: v.Reason, LiveReason: v.LiveReason,
		Accuracy: v.Accuracy, Phase: string(v.Phase), Depth: v.Depth, Best: lines.write(v.Best.Abridged()), Reply: lines.write(v.Reply.Abridged()),
		Arrows: v.Arrows, Marks: v.Marks,
	}
	for _, c := range v.Causes {
		verdict.Causes = append(verdict.Causes, Cause{c.Label, c.Tactic, core.Each(c.Squares, chess.Square.String), lines.write(c.Line)})
	}
	if v.Eval != nil {
		verdict.Eval = new(Eval(v.Eval.For(chess.White)))
	}
	trace := v.Explain()
	if trace == nil {
		return verdict
	}
	if offer := v.Offer(); offer != nil {
		victim := offer.Victim()
		verdict.Offer = &Offer{predicates.Name(victim.Type), victim.Square.String(), offer.Net, lines.write(offer.Abridged()), lines.write(v.Accepted.Abridged())}
	}
	if r.Traces == nil {
		r.Traces = &core.TraceTable{}
	}
	verdict.Trace = make([]int32, 0, len(trace.Rules))
	for _, rule := range trace.Rules {
		if index, ok := r.Traces.Add(rule); ok {
			verdict.Trace = append(verdict.Trace, index)
		}
	}
	return verdict
}

// A Judged is one move with one rule set's verdict.
type Judged struct {
	Move    *Move
	Review  *Review
	Verdict *Verdict
}

// At returns the move with an index, as the review with an index judged it.
func (g *Game) At(review, move int) Judged {
	return Judged{&g.Moves[move], &g.Reviews[review], &g.Reviews[review].Verdicts[move]}
}

// JudgedOf writes down a verdict that stands alone.
func JudgedOf(set *engine.Rules, v *engine.Verdict) Judged {
	review := ReviewOf(set, &engine.Review{Verdicts: []engine.Verdict{*v}})
	return Judged{&Move{Step: StepOf(v.Board, v.Move), Ply: v.Ply, FEN: v.Board.FEN()}, &review, &review.Verdicts[0]}
}
