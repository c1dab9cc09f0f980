package engine

// PreviousGrade implements [facts.Judge]. Moves are judged at once, so it grades the other for itself.
func (j *judgment) PreviousGrade() (string, error) {
	if j.previous.isKnown {
		return j.previous.grade, nil
	}
	moment, err := j.Previous()
	if err != nil {
		return "", err
	}
	earlier := &judgment{Moment: moment, session: j.session}
	earlier.Judge = earlier
	defer earlier.wake().rest()
	grade, err := earlier.Grade()
	j.previous = previousGrade{grade: grade, isRead: true, isKnown: err == nil}
	return grade, err
}

// A previousGrade is what a judgment has taken the grade of the move before it to be.
type previousGrade struct {
	grade           string
	isRead, isKnown bool
}

// agreeOnGrades judges anew each move that has read another grade of the one before it than that has got at its own depth.
func (s *session) agreeOnGrades(judgments []*judgment, verdicts []Verdict) error {
	for ply := s.From + 1; ply < len(judgments); ply++ {
		j, grade := judgments[ply], verdicts[ply-1].Grade
		if !j.previous.isRead || j.previous.grade == grade {
			continue
		}
		anew := s.newJudgment(ply, j.Depth).wake()
		anew.previous, anew.trail = previousGrade{grade: grade, isKnown: true}, j.trail.deepened()
		err := anew.decide(&verdicts[ply])
		anew.rest()
		if err != nil {
			return err
		}
		judgments[ply] = anew
	}
	return nil
}
