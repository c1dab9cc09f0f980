package engine

import "errors"

func scoreFact(name, doc string, probe Probe) symbol {
	return fact(name, doc, func(f *frame) (scoreValue, error) {
		found, err := f.probe(probe)
		return scoreOf(found.score), err
	})
}

func scoreFacts() []symbol {
	return []symbol{
		scoreFact("score.before", "the score before the move", ProbeTop).noting("It is the first choice's."),
		scoreFact("score.after", "the score after the move", ProbeAfter).
			noting("It comes from a search of the next position, so a mate does not count the move itself."),
		scoreFact("score.played", "the played move's score", ProbePlayed).
			noting("It is `score.before` for the first choice, and otherwise comes from a search of this move alone."),
		scoreFact("score.replied", "the score once the best reply is on the board", ProbeReplied).
			noting("Far above `score.after`, it shows that the supposed refutation fails."),
		scoreFact("score.second", "the second choice's score", ProbeSecond).noting("It is never above `score.before`."),
		scoreFact("score.previous", "the score before the opponent's last move", ProbePrevious),
		scoreFact("score.previousPlayed", "the score of the opponent's last move", ProbePreviousPlayed).
			noting("It is to `score.previous` what `score.played` is to `score.before`, so their difference is what that move handed over."),
		scoreFact("score.accepted", "the score if the main offer is taken", ProbeAccepted),
		scoreFact("score.threat", "the score had the mover passed", ProbeThreat).
			noting("It shows what the opponent was threatening, and is unknown in check."),
		scoreFact("score.pass", "the score if the opponent could pass now", ProbePass).
			noting("Above `score.after`, it shows what the move threatens; below it, a zugzwang. It is unknown after a check."),
		scoreFact("score.queening", "the score of promoting to a queen instead", ProbeQueening),
		scoreFact("glance.before", "the score before the move, at a glance", ProbeGlance).noting("A glance is a search of depth 4."),
		scoreFact("glance.played", "the played move's score at a glance", ProbeGlancePlayed),
		fact("score.hindsight", "the score after the move, as the next move's deeper search saw it", func(f *frame) (scoreValue, error) {
			if f.hindsight == nil {
				return scoreValue{}, errNoHindsight
			}
			return scoreOf(*f.hindsight), nil
		}).needing(needMove | needHindsight).noting("It is unknown unless the next move was searched more deeply than this one."),
	}
}

var errNoHindsight = inapplicable("the next move has not been searched more deeply")

func lineFact(name, doc string, probe Probe) symbol {
	return fact(name, doc, func(f *frame) (lineValue, error) {
		found, err := f.probe(probe)
		switch {
		case err != nil:
			return lineValue{}, err
		case len(found.line.Moves) == 0 && !found.derived && !f.query(probe, f.ply+1, nil).IsDrawn():
			return lineValue{}, errScoreOnly
		default:
			return lineOf(found.line), nil
		}
	})
}

func lineFacts() []symbol {
	return []symbol{
		fact("move.isTop", "the move is the chess engine's first choice", func(f *frame) (bool, error) {
			rank, err := f.rank(ProbeTop)
			return rank == 1, err
		}),
		fact("move.rank", "the move's rank", func(f *frame) (int, error) { return f.rank(ProbeTop, ProbeSecond) }).
			noting("It is 1, 2, or 3 for anything lower."),
		fact("glance.rank", "the move's rank at a glance", func(f *frame) (int, error) {
			return f.rank(ProbeGlance, ProbeGlanceSecond, ProbeGlanceThird)
		}).noting("It is 1 to 3, or 4 for anything lower. A best move with a low rank is hard to see."),
		fact("move.hasSecond", "there is a second line", func(f *frame) (bool, error) {
			_, err := f.probe(ProbeSecond)
			if errors.Is(err, errNoOtherMove) {
				return false, nil
			}
			return true, err
		}),
		lineFact("line.top", "the first choice's line", ProbeTop),
		lineFact("line.second", "the second choice's line", ProbeSecond),
		lineFact("line.after", "the best play after the move", ProbeAfter).noting("It starts with the opponent's reply."),
		lineFact("line.accepted", "the best play if the main offer is taken", ProbeAccepted).noting("It starts with the capture."),
		lineFact("line.threat", "what the opponent was threatening", ProbeThreat),
		lineFact("line.pass", "what the mover would play if the opponent passed", ProbePass),
		lineFact("line.queening", "the line after promoting to a queen instead", ProbeQueening),
	}
}
