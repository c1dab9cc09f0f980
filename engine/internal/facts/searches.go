package facts

import (
	"errors"
	"fmt"
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
)

// A Finding is the answer to a probe, with its score from the mover's side.
type Finding struct {
	Score Score
	Line  predicates.Line
	// derived is set if the answer follows from the board or another probe.
	derived bool
}

type answer struct {
	probe Probe
	Finding
	err error
}

var (
	errNoOtherMove = lang.Inapplicable("there is no other move")
	errScoreOnly   = lang.Lacking(errors.New("the evidence has scores but no moves"))
)

func (v *Vocabulary) search(probe Probe) *search {
	for i := range v.searches {
		if v.searches[i].probe == probe {
			return &v.searches[i]
		}
	}
	return nil
}

// Search runs a search for this move at this depth, once.
func (m *Moment) Search(probe Probe) (Finding, error) {
	if a := m.answer(probe); a != nil {
		return a.Finding, a.err
	}
	s := m.Vocabulary.search(probe)
	if s == nil {
		return Finding{}, fmt.Errorf("there is no search %q", probe)
	}
	found, err := s.run(m, probe)
	if m.answers == nil {
		m.answers = make([]answer, 0, 2) // every verdict needs two
	}
	m.answers = append(m.answers, answer{probe, found, err})
	return found, err
}

func (m *Moment) answer(probe Probe) *answer {
	for i := range m.answers {
		if m.answers[i].probe == probe {
			return &m.answers[i]
		}
	}
	return nil
}

// Suppose gives a search that has not been run a score.
func (m *Moment) Suppose(probe Probe, score Score) {
	m.answers = append(m.answers, answer{probe: probe, Finding: Finding{Score: score}})
}

// Found returns what a search has found, if it has been run and had an answer.
func (m *Moment) Found(probe Probe) (Finding, bool) {
	if a := m.answer(probe); a != nil && a.err == nil {
		return a.Finding, true
	}
	return Finding{}, false
}

// query is about the board after so many plies of the game.
func (m *Moment) query(probe Probe, plies int, only []predicates.Move) Query {
	q := Query{probe, m.Ply, m.side(), m.board(plies), m.history(plies), only, m.Depth}
	if m.playsOn(plies) {
		return q.withoutClaims()
	}
	return q
}

func (m *Moment) ask(q Query) (Finding, error) {
	if s := m.Vocabulary.search(q.Probe); s != nil && s.glance {
		q.Depth = min(q.Depth, m.GlanceDepth)
	}
	reading, err := m.evidence.Search(m.Context, q)
	switch {
	case err == nil:
		return Finding{
			Score: reading.Score.ForWhite(q.Board.Turn()).For(q.Mover), Line: predicates.Line{Start: q.Board, Moves: reading.Moves},
		}, nil
	case errors.Is(err, ErrNoLine):
		return Finding{}, errNoOtherMove
	case errors.Is(err, ErrUnknown):
		return Finding{}, lang.Lacking(err)
	default:
		return Finding{}, lang.Halt(err)
	}
}

// firstMove is the move that a probe's line starts with.
func (m *Moment) firstMove(probe Probe) (predicates.Move, error) {
	found, err := m.Search(probe)
	if err != nil {
		return predicates.Move{}, err
	}
	if len(found.Line.Moves) == 0 {
		return predicates.Move{}, errScoreOnly
	}
	return found.Line.Moves[0], nil
}

func (m *Moment) line(probe Probe) (line, error) {
	switch found, err := m.Search(probe); {
	case err != nil:
		return line{}, err
	case len(found.Line.Moves) == 0 && !found.derived && (probe != ProbeAfter || !m.query(probe, m.Ply+1, nil).IsDrawn()):
		return line{}, errScoreOnly
	default:
		l := m.anchored(found.Line)
		l.score = &found.Score
		return l, nil
	}
}

// anchored ties a line to the game, if it starts just before or after the move.
func (m *Moment) anchored(l predicates.Line) line {
	switch {
	case m.hasMove() && l.Start.Repeats(m.step().after):
		return line{Line: l, lead: m.step(), ply: m.Ply + 2}
	case l.Start.Repeats(m.Board()):
		return line{Line: l, lead: m.lead(m.Ply), ply: m.Ply + 1}
	default:
		return line{Line: l}
	}
}

func (m *Moment) searchOpen(probe Probe) (Finding, error) { return m.ask(m.query(probe, m.Ply, nil)) }

// without looks for the best move that none of the better probes chose. Its score is
// capped at theirs, so that a gap is never negative.
func without(better ...Probe) func(*Moment, Probe) (Finding, error) {
	return func(m *Moment, probe Probe) (Finding, error) {
		rest, ceiling := m.Board().LegalMoves(), scores.Checkmate
		for _, other := range better {
			chosen, err := m.firstMove(other)
			if err != nil {
				return Finding{}, err
			}
			rest = slices.DeleteFunc(rest, func(legal predicates.Move) bool { return legal == chosen })
			found, _ := m.Found(other)
			ceiling = min(ceiling, found.Score)
		}
		if len(rest) == 0 {
			return Finding{}, errNoOtherMove
		}
		found, err := m.ask(m.query(probe, m.Ply, rest))
		found.Score = min(found.Score, ceiling)
		return found, err
	}
}

// searchAmong restricts a search to some moves, unless the open search of the
// same board has chosen one of them anyway.
func (m *Moment) searchAmong(probe, open Probe, plies int, only ...predicates.Move) (Finding, error) {
	chosen, err := m.firstMove(open)
	if lang.Failure(err) != nil {
		return Finding{}, err
	}
	if err == nil && slices.Contains(only, chosen) {
		found, _ := m.Found(open)
		found.derived = true
		return found, nil
	}
	return m.ask(m.query(probe, plies, only))
}

// searchPlayed scores the played move on the scale of the first choice. Where
// the evidence has no such search, the position after the move stands in.
func (m *Moment) searchPlayed(probe Probe) (Finding, error) {
	found, err := m.searchAmong(probe, ProbeTop, m.Ply, m.step().Move)
	if !lang.IsUnknown(err) {
		return found, err
	}
	after, err := m.Search(ProbeAfter)
	if moves, isMate := after.Score.Mate(); isMate && after.Score > 0 {
		after.Score = scores.MateIn(moves + 1)
	}
	return Finding{
		after.Score, predicates.Line{Start: m.Board(), Moves: append([]predicates.Move{m.step().Move}, after.Line.Moves...)}, true,
	}, err
}

func (m *Moment) searchGlancePlayed(probe Probe) (Finding, error) {
	return m.searchAmong(probe, ProbeGlance, m.Ply, m.step().Move)
}

func (m *Moment) searchQueening(probe Probe) (Finding, error) {
	queening := m.step().Move
	if queening.Promotion == chess.NoPieceType {
		return Finding{}, lang.Inapplicable("the move is no promotion")
	}
	queening.Promotion = chess.Queen
	return m.searchAmong(probe, ProbeTop, m.Ply, queening)
}

func (m *Moment) searchAccepted(probe Probe) (Finding, error) {
	main, err := m.mainOffer(m.step())
	if err != nil {
		return Finding{}, err
	}
	return m.searchAmong(probe, ProbeAfter, m.Ply+1, m.step().after.CapturesOn(main.Victim().Square)...)
}

func (m *Moment) searchPrevious(probe Probe) (Finding, error) {
	if m.lead(m.Ply) == nil {
		return Finding{}, errNoPrevious
	}
	return m.ask(m.query(probe, m.Ply-1, nil))
}

// searchPreviousPlayed is searchPlayed for the opponent's last move.
func (m *Moment) searchPreviousPlayed(probe Probe) (Finding, error) {
	if m.lead(m.Ply) == nil {
		return Finding{}, errNoPrevious
	}
	found, err := m.searchAmong(probe, ProbePrevious, m.Ply-1, m.Moves[m.Ply-1])
	if lang.IsUnknown(err) {
		found, err = m.Search(ProbeTop)
		found.derived = true
	}
	return found, err
}

func (m *Moment) searchAfter(probe Probe) (Finding, error) {
	after := m.step().after
	if m.hangsOnTheFiftieth() { // the opponent may take the piece, or the draw
		found, err := m.ask(m.query(probe, m.Ply+1, nil).withoutClaims())
		if found.Score > 0 {
			found = Finding{Line: predicates.Line{Start: after}, derived: true}
		}
		return found, err
	}
	if m.Ply+1 < len(m.Moves) || after.CanMove() {
		return m.ask(m.query(probe, m.Ply+1, nil))
	}
	over := Finding{Line: predicates.Line{Start: after}, derived: true}
	if after.InCheck() {
		over.Score = scores.Checkmate
	}
	return over, nil
}

// searchReplied looks one ply further than searchAfter. A chess engine can choose
// a reply that a search of its own shows to fail.
func (m *Moment) searchReplied(probe Probe) (Finding, error) {
	reply, err := m.firstMove(ProbeAfter)
	if err != nil {
		return Finding{}, err
	}
	history := m.history(m.Ply + 1)
	history.Moves = append(slices.Clip(history.Moves), reply)
	q := Query{probe, m.Ply, m.side(), history.End(), history.Repeatable(), nil, m.Depth}
	if !q.Board.CanMove() || q.IsDrawn() {
		return Finding{}, lang.Inapplicable("the best reply ends the game")
	}
	return m.ask(q)
}

// passingAfter searches with the turn passed, so many plies on from before the move.
func passingAfter(plies int) func(*Moment, Probe) (Finding, error) {
	return func(m *Moment, probe Probe) (Finding, error) {
		b, err := passed(m, m.board(m.Ply+plies))
		if err != nil {
			return Finding{}, err
		}
		if !b.CanMove() {
			return Finding{Line: predicates.Line{Start: b}, derived: true}, nil
		}
		return m.ask(Query{probe, m.Ply, m.side(), b, predicates.Line{Start: b}, nil, m.Depth})
	}
}

// rank is the played move's place among the choices of some probes, or one more
// than their number if it is none of them.
func (m *Moment) rank(probes ...Probe) (int, error) {
	for i, probe := range probes {
		if chosen, err := m.firstMove(probe); err != nil || chosen == m.step().Move {
			return i + 1, err
		}
	}
	return len(probes) + 1, nil
}

func (m *Moment) isTop(s *step) (bool, error) {
	probe := ProbeTop
	if m.Ply > 0 && s.before.Repeats(m.board(m.Ply-1)) {
		probe = ProbePrevious
	} else if m.hasMove() && s.before.Repeats(m.step().after) {
		probe = ProbeAfter
	} else if !s.before.Repeats(m.Board()) {
		return false, errNotPlayed
	}
	chosen, err := m.firstMove(probe)
	return chosen == s.Move, err
}

func (m *Moment) hasSecond() (bool, error) {
	_, err := m.Search(ProbeSecond)
	if errors.Is(err, errNoOtherMove) {
		return false, nil
	}
	return true, err
}
