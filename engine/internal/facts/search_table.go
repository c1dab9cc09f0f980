package facts

import (
	"slices"

	"github.com/kibitz/kibitz/engine/internal/lang"
)

// A search is one kind of question to the evidence, with the facts that come of it.
type search struct {
	probe Probe
	run   func(*Moment, Probe) (Finding, error)
	// ofPosition is set if it needs no move, and glance if it is very shallow.
	ofPosition, glance bool
	score, line        factDoc
}

// IsGlance reports whether a probe's search is very shallow, whatever the depth of the others.
func (p Probe) IsGlance() bool {
	s := Standard().search(p)
	return s != nil && s.glance
}

// A factDoc names and documents a fact. One with no name is not declared.
type factDoc struct{ name, doc, note string }

func searchTable() []search {
	return []search{{
		probe: ProbeTop, run: (*Moment).searchOpen, ofPosition: true,
		score: factDoc{"score.before", "the score before the move", "It is the first choice's."},
		line:  factDoc{name: "line.top", doc: "the first choice's line"},
	}, {
		probe: ProbeSecond, run: without(ProbeTop), ofPosition: true,
		score: factDoc{"score.second", "the second choice's score", "It is never above `score.before`."},
		line:  factDoc{name: "line.second", doc: "the second choice's line"},
	}, {
		probe: ProbeThird, run: without(ProbeTop, ProbeSecond), ofPosition: true,
		score: factDoc{"score.third", "the third choice's score", "It is never above `score.second`."},
		line:  factDoc{name: "line.third", doc: "the third choice's line"},
	}, {
		probe: ProbePlayed, run: (*Moment).searchPlayed,
		score: factDoc{
			"score.played", "the played move's score",
			"It is `score.before` for the first choice, and otherwise comes from a search of this move alone.",
		},
	}, {
		probe: ProbeQueening, run: (*Moment).searchQueening,
		score: factDoc{name: "score.queening", doc: "the score of promoting to a queen instead"},
		line:  factDoc{name: "line.queening", doc: "the line after promoting to a queen instead"},
	}, {
		probe: ProbeAfter, run: (*Moment).searchAfter,
		score: factDoc{
			"score.after", "the score after the move",
			"It comes from a search of the next position, so a mate does not count the move itself.",
		},
		line: factDoc{"line.after", "the best play after the move", "It starts with the opponent's reply."},
	}, {
		probe: ProbeReplied, run: (*Moment).searchReplied,
		score: factDoc{
			"score.replied", "the score once the best reply is on the board",
			"Far above `score.after`, it shows that the supposed refutation fails.",
		},
	}, {
		probe: ProbeAccepted, run: (*Moment).searchAccepted,
		score: factDoc{name: "score.accepted", doc: "the score if the main offer is taken"},
		line:  factDoc{"line.accepted", "the best play if the main offer is taken", "It starts with the capture."},
	}, {
		probe: ProbePrevious, run: (*Moment).searchPrevious, ofPosition: true,
		score: factDoc{name: "score.previous", doc: "the score before the opponent's last move"},
	}, {
		probe: ProbePreviousPlayed, run: (*Moment).searchPreviousPlayed, ofPosition: true,
		score: factDoc{"score.previousPlayed", "the score of the opponent's last move",
			"It is to `score.previous` what `score.played` is to `score.before`, so their difference is what that move handed over."},
	}, {
		probe: ProbeThreat, run: passingAfter(0), ofPosition: true,
		score: factDoc{
			"score.threat", "the score had the mover passed", "It shows what the opponent was threatening, and is unknown in check.",
		},
		line: factDoc{name: "line.threat", doc: "what the opponent was threatening"},
	}, {
		probe: ProbePass, run: passingAfter(1),
		score: factDoc{"score.pass", "the score if the opponent could pass now",
			"Above `score.after`, it shows what the move threatens; below it, a zugzwang. It is unknown after a check."},
		line: factDoc{name: "line.pass", doc: "what the mover would play if the opponent passed"},
	}, {
		probe: ProbeGlance, run: (*Moment).searchOpen, glance: true, ofPosition: true,
		score: factDoc{"glance.before", "the score before the move, at a glance", "A glance is a search of depth `glanceDepth`."},
	}, {
		probe: ProbeGlanceSecond, run: without(ProbeGlance), glance: true,
	}, {
		probe: ProbeGlanceThird, run: without(ProbeGlance, ProbeGlanceSecond), glance: true,
	}, {
		probe: ProbeGlancePlayed, run: (*Moment).searchGlancePlayed, glance: true,
		score: factDoc{name: "glance.played", doc: "the played move's score at a glance"},
	}}
}

var (
	errNoHindsight = lang.Inapplicable("the next move has not been searched more deeply")
	errNoForesight = lang.Inapplicable("the previous move has not been searched more deeply")
	errNoShallower = lang.Inapplicable("the move has not been searched at a lesser depth")
	errNotGiven    = lang.Inapplicable("no line was given")
)

func evidenceFacts(searches []search) []Declaration {
	var scores, lines []Declaration
	for _, s := range searches {
		needs := NeedMove
		if s.ofPosition {
			needs = 0
		}
		if d := s.score; d.name != "" {
			scores = append(scores, Fact(d.name, d.doc, func(m *Moment) (Score, error) {
				found, err := m.Search(s.probe)
				return found.Score, err
			}).noting(d.note).needing(needs))
		}
		if d := s.line; d.name != "" {
			lines = append(lines,
				Fact(d.name, d.doc, func(m *Moment) (line, error) { return m.line(s.probe) }).noting(d.note).needing(needs))
		}
	}
	return slices.Concat(scores, []Declaration{
		Fact("glance.rank", "the move's rank at a glance", func(m *Moment) (int, error) {
			return m.rank(ProbeGlance, ProbeGlanceSecond, ProbeGlanceThird)
		}).noting("It is 1 to 3, or 4 for anything lower. A best move with a low rank is hard to see."),
		Fact("score.hindsight", "the score after the move, as the next move's deeper search saw it", func(m *Moment) (Score, error) {
			if m.Hindsight == nil {
				return 0, errNoHindsight
			}
			return *m.Hindsight, nil
		}).needing(NeedMove | NeedHindsight).noting("It is unknown unless the next move was searched more deeply than this one."),
		Fact("score.foresight", "the score before the move, as the previous move's deeper search saw it", func(m *Moment) (Score, error) {
			if m.Foresight == nil {
				return 0, errNoForesight
			}
			return *m.Foresight, nil
		}).needing(NeedMove | NeedHindsight).noting("It is unknown unless the previous move was searched more deeply than this one."),
		shallowerFact("score.shallowerBefore", "the score before the move, one step shallower", func(s *Scores) Score { return s.Before }),
		shallowerFact("score.shallowerAfter", "the score after the move, one step shallower", func(s *Scores) Score { return s.After }),
	}, lines, []Declaration{
		Fact("line.given", "the line that was given with the position", func(m *Moment) (line, error) {
			if m.Given == nil {
				return line{}, errNotGiven
			}
			return m.anchored(*m.Given), nil
		}).ofPosition().noting("Only `kibitz eval` has one."),
	})
}

func shallowerFact(name, doc string, pick func(*Scores) Score) Declaration {
	return Fact(name, doc, func(m *Moment) (Score, error) {
		if m.Shallower == nil {
			return 0, errNoShallower
		}
		return pick(m.Shallower), nil
	}).needing(NeedMove | NeedShallower).noting("It is unknown at the first depth.")
}
