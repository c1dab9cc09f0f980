package engine

import (
	"math"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
)

// measure works out the move's accuracy and loss.
func (j *judgment) measure(v *Verdict) error {
	formulas := j.session.rules.set.Accuracy
	counts, err := j.allHold(formulas.When, nil, 0)
	if !counts {
		return lang.Failure(err)
	}
	v.Accuracy, err = formulas.Move.Number(j.frame)
	if err != nil {
		return err
	}
	v.loss, err = formulas.Loss.Number(j.frame)
	return err
}

func (s *session) sumUp(review *Review) (err error) {
	review.White, err = s.summary(chess.White, review.Verdicts)
	if err != nil {
		return err
	}
	review.Black, err = s.summary(chess.Black, review.Verdicts)
	return err
}

func (s *session) summary(side chess.Color, verdicts []Verdict) (Summary, error) {
	summary := Summary{Counts: map[string]int{}}
	p := &facts.Player{Side: side, Scores: make([]Score, 0, len(verdicts))}
	var losses []float64
	for i := range verdicts {
		v := &verdicts[i]
		own := v.Board.Turn() == side
		if v.Accuracy != nil {
			if own {
				p.Accuracies, p.Indices = append(p.Accuracies, *v.Accuracy), append(p.Indices, len(p.Scores))
			}
			var score Score
			if v.Eval != nil {
				score = v.Eval.For(side)
			}
			p.Scores = append(p.Scores, score)
		}
		if !own {
			continue
		}
		if v.loss != nil {
			losses = append(losses, *v.loss)
		}
		summary.Counts[v.Grade]++
		if v.Badge != v.Grade {
			summary.Counts[v.Badge]++
		}
	}
	delete(summary.Counts, "")
	if loss, err := facts.Mean(losses); err == nil {
		summary.ACPL = new(int(math.Round(loss)))
	}
	if len(p.Accuracies) == 0 {
		return summary, nil
	}
	plain, err := facts.Mean(p.Accuracies)
	summary.Accuracy = &plain
	if s.rules.set.Accuracy.Game != nil {
		j := s.newJudgment(0, s.Depths[0]).wake()
		defer j.rest()
		j.Player = p
		j.frame.Widen(len(verdicts))
		summary.Accuracy, err = s.rules.set.Accuracy.Game.Number(j.frame)
	}
	return summary, err
}
