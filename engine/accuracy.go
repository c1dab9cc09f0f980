package engine

import (
	"math"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A player is what the formula for a whole game can read.
type player struct {
	side       chess.Color
	accuracies []float64
	scores     []scoreValue
	indices    []int
}

func (f *frame) fromStart() bool { return f.Start.Repeats(predicates.Start()) }

// measure works out the move's accuracy and loss.
func (f *frame) measure(v *Verdict) error {
	formulas := f.rules.accuracy
	counts, err := f.allHold(formulas.when, nil)
	if isUnknown(err) {
		return nil
	}
	if !counts {
		return err
	}
	if v.Accuracy, err = formulas.move.number(f); err != nil {
		return err
	}
	v.loss, err = formulas.loss.number(f)
	return err
}

func (s *session) sumUp(review *Review) (err error) {
	if review.White, err = s.summary(chess.White, review.Verdicts); err != nil {
		return err
	}
	review.Black, err = s.summary(chess.Black, review.Verdicts)
	return err
}

func (s *session) summary(side chess.Color, verdicts []Verdict) (Summary, error) {
	summary := Summary{Counts: map[string]int{}}
	p := &player{side: side, scores: make([]scoreValue, 0, len(verdicts))}
	var losses []float64
	for i := range verdicts {
		v := &verdicts[i]
		own := v.Board.Turn() == side
		if v.Accuracy != nil {
			if own {
				p.accuracies, p.indices = append(p.accuracies, *v.Accuracy), append(p.indices, len(p.scores))
			}
			var score Score
			if v.Eval != nil {
				score = v.Eval.For(side)
			}
			p.scores = append(p.scores, scoreOf(score))
		}
		if !own {
			continue
		}
		if v.loss != nil {
			losses = append(losses, *v.loss)
		}
		if summary.Counts[v.Grade]++; v.Badge != v.Grade {
			summary.Counts[v.Badge]++
		}
	}
	delete(summary.Counts, "")
	if loss, err := mean(losses); err == nil {
		summary.ACPL = new(int(math.Round(loss)))
	}
	plain, err := mean(p.accuracies)
	if err != nil {
		return summary, nil //nolint:nilerr // a player with no measured move has no accuracy
	}
	if summary.Accuracy = &plain; s.rules.accuracy.game != nil {
		f := s.newFrame(0, 0)
		f.player, f.work = p, maxWork+workPerMove*len(verdicts)
		summary.Accuracy, err = s.rules.accuracy.game.number(f)
	}
	return summary, err
}
