package facts

import (
	"cmp"
	"context"
)

// Previous returns the moment of the opponent's last move, at this one's depth. Its searches are made in
// the name of this move, so evidence for that alone can answer them.
func (m *Moment) Previous() (Moment, error) {
	if m.lead(m.Ply) == nil {
		return Moment{}, errNoPrevious
	}
	session := *m.Session
	session.evidence = lookingBack{m.evidence}
	return Moment{Session: &session, Ply: m.Ply - 1, Depth: m.Depth}, nil
}

// lookingBack puts a move's questions as the next move would.
type lookingBack struct{ Evidence }

var probesOfTheNext = map[Probe]Probe{
	ProbeTop: ProbePrevious, ProbePlayed: ProbePreviousPlayed, ProbeAfter: ProbeTop, ProbePlayOut: ProbePlayOut,
}

func (l lookingBack) Search(ctx context.Context, q Query) (Reading, error) {
	q.Probe, q.Ply, q.Mover = cmp.Or(probesOfTheNext[q.Probe], ProbeExperiment), q.Ply+1, q.Mover.Other()
	return l.Evidence.Search(ctx, q)
}
