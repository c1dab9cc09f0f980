package engine

import (
	"context"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/predicates"
)

// Options say how a game is judged.
type Options struct {
	// Depths is a rising ladder of search depths. Every move is judged at the
	// first, and climbs for as long as the rule file's verify section selects it.
	// It may be empty for evidence that has no depth.
	Depths []int
	// Exhaustive judges every move at the last depth, with a second line.
	Exhaustive bool
	// Concurrent asks for the evidence of many moves at once.
	Concurrent bool
	// Live judges each move from what had been played up to it: there is no hindsight, and no
	// whole-game pass.
	Live bool
	// Trace records in each verdict how it was reached.
	Trace bool
	// Explainable keeps the traces packed, in a tenth of the memory, for [Verdict.Explain].
	// Of the causes and the verify rules it keeps only those that match.
	Explainable bool
	// Progress, if set, is called once for each move judged, from any goroutine.
	Progress func()
	// From is the index of the first move to review. Earlier ones are history, and get no verdict.
	From int
	// Trial, if set, watches or changes the rule set's [Rules.Sites]. It rules out Concurrent.
	Trial *Trial
}

// A session is one game being judged by one rule set.
type session struct {
	*facts.Session
	Options
	rules                                          *Rules
	verify, grades, motifs, badges, causes, review []*rule
	packed                                         *packedTraces // if they are kept so
}

func newSession(ctx context.Context, rules *Rules, game Game, evidence Evidence, options Options) (*session, error) {
	if options.Trial != nil {
		rules, options.Concurrent = rules.instrumented().rules, false
	}
	options.From = min(max(options.From, 0), len(game.Moves))
	inner, err := facts.NewSession(ctx, game, evidence, &rules.manner)
	if err != nil {
		return nil, err
	}
	in := rules.set.Rules
	s := &session{
		inner, options, rules, in[SectionVerify], in[SectionGrades], in[SectionMotifs], in[SectionBadges], in[SectionCauses],
		in[SectionReview], nil,
	}
	switch last := len(options.Depths) - 1; {
	case last < 0:
		s.Depths = []int{0}
	case options.Exhaustive || len(s.verify) == 0:
		s.Depths = options.Depths[last:]
	}
	if options.Explainable && !options.Trace {
		s.packed = &packedTraces{}
	}
	return s, nil
}

// A judgment is one move being judged at one depth. It lasts as long as the review, and
// keeps the searches and the labels. Facts and lets are kept in a frame, which it has only
// between wake and rest.
type judgment struct {
	facts.Moment
	session *session
	frame   *lang.Frame

	grade, badge ladderResult
	previous     previousGrade
	motifs       []*rule
	motifsDone   bool
	causes       []*rule
	causesDone   bool
	causesTold   bool // in the reason that is being written
	gaps         []Gap
	mainOffer    *predicates.Offer // as the rules saw it, if they looked
	trail        trail
	// The depths of the neighbours' scores that verify rules have seen.
	hindsightDepth, foresightDepth int
}

func (s *session) newJudgment(ply, depth int) *judgment {
	j := &judgment{Moment: facts.Moment{Session: s.Session, Ply: ply, Depth: depth}, session: s}
	j.Judge = j
	return j
}

func (j *judgment) wake() *judgment {
	j.frame = j.session.rules.program.NewFrame(&j.Moment)
	j.frame.Tracing, j.frame.Trial = j.session.Trace || j.session.Explainable, j.session.Trial
	return j
}

func (j *judgment) rest() {
	j.frame.Release()
	j.frame = nil
	j.Shed()
	j.trail.pack(j.session.packed)
}
