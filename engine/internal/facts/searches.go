package engine

import (
	"errors"
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// glanceDepth is about as far as a player sees without calculating.
const glanceDepth = 4

// A finding is the answer to a probe, with its score from the mover's side.
type finding struct {
	score Score
	line  predicates.Line
	// derived is set if the answer follows from the board or another probe.
	derived bool
}

type probeMemo struct {
	probe Probe
	finding
	err error
}

// probe runs a search for this move at this depth, once.
func (f *frame) probe(probe Probe) (finding, error) {
	for i := range f.probes {
		if memo := &f.probes[i]; memo.probe == probe {
			return memo.finding, memo.err
		}
	}
	found, err := f.investigate(probe)
	f.probes = append(f.probes, probeMemo{probe, found, err})
	return found, err
}

func (f *frame) investigate(probe Probe) (finding, error) {
	switch probe {
	case ProbeTop, ProbeGlance:
		return f.search(probe, f.ply, nil)
	case ProbeSecond:
		return f.searchWithout(probe, ProbeTop)
	case ProbeGlanceSecond:
		return f.searchWithout(probe, ProbeGlance)
	case ProbeGlanceThird:
		return f.searchWithout(probe, ProbeGlance, ProbeGlanceSecond)
	case ProbePlayed:
		return f.searchPlayed()
	case ProbeGlancePlayed:
		return f.searchAmong(probe, ProbeGlance, f.ply, []predicates.Move{f.move()})
	case ProbeQueening:
		queening := f.move()
		if queening.Promotion == chess.NoPieceType {
			return finding{}, inapplicable("the move is no promotion")
		}
		queening.Promotion = chess.Queen
		return f.searchAmong(probe, ProbeTop, f.ply, []predicates.Move{queening})
	case ProbeAfter:
		return f.searchAfter()
	case ProbeReplied:
		return f.searchReplied()
	case ProbeAccepted:
		offer, err := f.mainOffer()
		if err != nil {
			return finding{}, err
		}
		return f.searchAmong(probe, ProbeAfter, f.ply+1, f.after().CapturesOn(offer.Victim().Square))
	case ProbePrevious:
		if f.ply == 0 {
			return finding{}, errNoPrevious
		}
		return f.search(probe, f.ply-1, nil)
	case ProbePreviousPlayed:
		return f.searchPreviousPlayed()
	case ProbeThreat:
		return f.searchPassed(probe, f.before())
	case ProbePass:
		return f.searchPassed(probe, f.after())
	default:
		panic("engine: no such probe: " + probe)
	}
}

var errNoPrevious = inapplicable("there is no previous move")

func (f *frame) query(probe Probe, index int, only []predicates.Move) Query {
	q := Query{probe, f.ply, f.side(), f.boards[index], f.history(index), only, f.depth}
	switch probe {
	case ProbeGlance, ProbeGlanceSecond, ProbeGlanceThird, ProbeGlancePlayed:
		q.Depth = min(q.Depth, glanceDepth)
	default:
	}
	return q
}

// search asks about the board with the given index.
func (f *frame) search(probe Probe, index int, only []predicates.Move) (finding, error) {
	return f.ask(f.query(probe, index, only))
}

func (f *frame) ask(q Query) (finding, error) {
	reading, err := f.evidence.Search(f.ctx, q)
	switch {
	case err == nil:
		score := reading.Score.ForWhite(q.Board.Turn()).For(q.Mover)
		return finding{score: score, line: predicates.Line{Start: q.Board, Moves: reading.Moves}}, nil
	case errors.Is(err, ErrNoLine):
		return finding{}, errNoOtherMove
	case errors.Is(err, ErrUnknown):
		return finding{}, &unknown{cause: err, lacking: true}
	default:
		return finding{}, &halt{err}
	}
}

var (
	errNoOtherMove = inapplicable("there is no other move")
	errScoreOnly   = lacking("the evidence has scores but no moves")
)

// firstMove is the move that a probe's line starts with.
func (f *frame) firstMove(probe Probe) (predicates.Move, error) {
	found, err := f.probe(probe)
	if err != nil {
		return predicates.Move{}, err
	}
	if len(found.line.Moves) == 0 {
		return predicates.Move{}, errScoreOnly
	}
	return found.line.Moves[0], nil
}

// searchWithout looks for the best move that none of the better probes chose.
// Its score is capped at theirs, so that a gap is never negative.
func (f *frame) searchWithout(probe Probe, better ...Probe) (finding, error) {
	rest, ceiling := f.before().LegalMoves(), Checkmate
	for _, other := range better {
		chosen, err := f.firstMove(other)
		if err != nil {
			return finding{}, err
		}
		rest = slices.DeleteFunc(rest, func(m predicates.Move) bool { return m == chosen })
		found, _ := f.probe(other)
		ceiling = min(ceiling, found.score)
	}
	if len(rest) == 0 {
		return finding{}, errNoOtherMove
	}
	found, err := f.search(probe, f.ply, rest)
	found.score = min(found.score, ceiling)
	return found, err
}

// searchAmong restricts a search to some moves, unless the open search of the
// same board has chosen one of them anyway.
func (f *frame) searchAmong(probe, open Probe, index int, only []predicates.Move) (finding, error) {
	chosen, err := f.firstMove(open)
	if err != nil && !isUnknown(err) {
		return finding{}, err
	}
	if err == nil && slices.Contains(only, chosen) {
		found, _ := f.probe(open)
		found.derived = true
		return found, nil
	}
	return f.search(probe, index, only)
}

// searchPlayed scores the played move on the scale of the first choice. Where
// the evidence has no such search, the position after the move stands in.
func (f *frame) searchPlayed() (finding, error) {
	found, err := f.searchAmong(ProbePlayed, ProbeTop, f.ply, []predicates.Move{f.move()})
	if !isUnknown(err) {
		return found, err
	}
	after, err := f.probe(ProbeAfter)
	if moves, isMate := after.score.Mate(); isMate && after.score > 0 {
		after.score = MateIn(moves + 1)
	}
	line := predicates.Line{Start: f.before(), Moves: append([]predicates.Move{f.move()}, after.line.Moves...)}
	return finding{after.score, line, true}, err
}

// searchPreviousPlayed is searchPlayed for the opponent's last move.
func (f *frame) searchPreviousPlayed() (finding, error) {
	if f.ply == 0 {
		return finding{}, errNoPrevious
	}
	found, err := f.searchAmong(ProbePreviousPlayed, ProbePrevious, f.ply-1, f.Moves[f.ply-1:f.ply])
	if isUnknown(err) {
		found, err = f.probe(ProbeTop)
		found.derived = true
	}
	return found, err
}

func (f *frame) searchAfter() (finding, error) {
	after := f.after()
	if f.ply+1 < len(f.Moves) || after.CanMove() {
		return f.search(ProbeAfter, f.ply+1, nil)
	}
	over := finding{line: predicates.Line{Start: after}, derived: true}
	if after.InCheck() {
		over.score = Checkmate
	}
	return over, nil
}

// searchReplied looks one ply further than searchAfter. A chess engine can choose
// a reply that a search of its own shows to fail.
func (f *frame) searchReplied() (finding, error) {
	reply, err := f.firstMove(ProbeAfter)
	if err != nil {
		return finding{}, err
	}
	history := f.history(f.ply + 1)
	history.Moves = append(slices.Clip(history.Moves), reply)
	q := Query{ProbeReplied, f.ply, f.side(), history.End(), history.Repeatable(), nil, f.depth}
	if !q.Board.CanMove() || q.IsDrawn() {
		return finding{}, inapplicable("the best reply ends the game")
	}
	return f.ask(q)
}

func (f *frame) searchPassed(probe Probe, b *predicates.Board) (finding, error) {
	if b.InCheck() {
		return finding{}, inapplicable("a player in check cannot pass")
	}
	passed := b.Pass()
	if !passed.CanMove() {
		return finding{line: predicates.Line{Start: passed}, derived: true}, nil
	}
	return f.ask(Query{probe, f.ply, f.side(), passed, predicates.Line{Start: passed}, nil, f.depth})
}

// rank is the played move's place among the choices of some probes, or one more
// than their number if it is none of them.
func (f *frame) rank(probes ...Probe) (int, error) {
	for i, probe := range probes {
		if chosen, err := f.firstMove(probe); err != nil || chosen == f.move() {
			return i + 1, err
		}
	}
	return len(probes) + 1, nil
}
