package engine

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// conclude gives finished verdicts their scores, lines and traces. It goes through them in order, since
// each shares a position with the next.
func (s *session) conclude(judgments []*judgment, verdicts []Verdict) {
	var lines steps.Writer
	var had *float64
	for i, j := range judgments {
		v := &verdicts[i]
		v.Wear(s.rules.Label(v.Grade), s.rules.Label(v.Badge))
		if len(v.Motifs) == 0 {
			v.Motifs = nil // as it is once the record has been stored
		}
		for _, id := range v.Motifs {
			v.MotifNames = append(v.MotifNames, s.rules.motifName(id))
		}
		if i == 0 {
			had = j.pointsBefore()
		}
		if had != nil && v.Points != nil {
			v.Cost = max(pointsOf(v.Board.Turn(), *had)-pointsOf(v.Board.Turn(), *v.Points), 0)
		}
		had = v.Points
		j.attachTrace(v)
		if s.Trial != nil { // it compares labels alone, many thousand times
			continue
		}
		top, _ := j.Found(ProbeTop)
		after, _ := j.Found(ProbeAfter)
		v.Best = lines.Line(top.Line.Abridged())
		v.Reply = lines.Line(after.Line.Abridged())
		if s.Trace || s.Explainable {
			v.Offer = j.offer()
		}
	}
}

// pointsBefore are White's, for a move that follows no verdict: those of a move that kept the score.
func (j *judgment) pointsBefore() *float64 {
	top, ok := j.Found(ProbeTop)
	if !ok || j.session.Trial != nil {
		return nil
	}
	keeping := j.session.newJudgment(j.Ply, j.Depth).wake()
	defer keeping.rest()
	keeping.Suppose(ProbeAfter, top.Score)
	points, _ := keeping.points() // a fault has shown with the move's own
	return points
}

// points are White's expected points after the move, or nil.
func (j *judgment) points() (*float64, error) {
	points, err := j.session.rules.set.Accuracy.Points.Number(j.frame)
	if points != nil {
		*points = pointsOf(j.Board().Turn(), max(0, min(*points, 1)))
	}
	return points, err
}

// pointsOf turns White's expected points into a side's, or back.
func pointsOf(side chess.Color, points float64) float64 {
	if side == chess.Black {
		return 1 - points
	}
	return points
}

// assess says how the game stands before and after the move.
func (j *judgment) assess(v *Verdict) error {
	wanted := []Probe{ProbeTop, ProbeAfter, ProbeSecond}
	if !j.session.Exhaustive {
		wanted = wanted[:2]
	}
	for _, probe := range wanted {
		if _, err := j.Search(probe); lang.Failure(err) != nil {
			return err
		}
	}
	mover := v.Board.Turn()
	if top, ok := j.Found(ProbeTop); ok {
		v.Before = new(top.Score.ForWhite(mover))
	}
	if after, ok := j.Found(ProbeAfter); ok {
		v.Eval = new(after.Score.ForWhite(mover))
		v.Standing = j.session.rules.standing(float64(*v.Eval))
	}
	var err error
	v.Points, err = j.points()
	return err
}

func (r *Rules) standing(centipawns float64) int {
	switch {
	case centipawns < 0:
		return -r.standing(-centipawns)
	case centipawns >= r.thresholds.WonScore:
		return 2
	case centipawns >= r.thresholds.BetterScore:
		return 1
	default:
		return 0
	}
}

// offer is the main thing that the move leaves to be taken, or nil.
func (j *judgment) offer() *record.Offer {
	main := j.mainOffer
	if main == nil && !j.IsPass(j.Ply) {
		if offers := predicates.Offers(j.Board(), j.Moves[j.Ply]); len(offers) > 0 {
			main = &offers[0]
		}
	}
	if main == nil {
		return nil
	}
	victim := main.Victim()
	accepted, _ := j.Found(ProbeAccepted)
	return &record.Offer{
		Piece: predicates.Name(victim.Type), Square: victim.Square.String(), Net: main.Net,
		Exchange: steps.Line(main.Abridged()), Accepted: steps.Line(accepted.Line.Abridged()),
	}
}
