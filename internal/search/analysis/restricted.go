package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/search/uci"
	"github.com/kibitz/kibitz/predicates"
)

// heedsSearchMoves reports whether the chess engine can restrict a search to some moves. UCI has
// no way to say so. One that cannot makes the same choice whichever move it is told to search.
func (p *pool) heedsSearchMoves(ctx context.Context, process *process) (bool, error) {
	if known := p.heeds.Load(); known != nil {
		return *known, nil
	}
	heeds := true
	for _, move := range []string{"f2f3", "g2g4"} {
		r := uci.Request{FEN: predicates.Start().FEN(), Only: []string{move}, Depth: 4, Nodes: fewestNodes}
		result, err := process.Search(ctx, r, p.pace.patience(r.Nodes))
		if err != nil {
			return false, fmt.Errorf("failed in a trial of searchmoves: %w", err)
		}
		heeds = heeds && result.Lines[0].Moves[0] == move
	}
	p.heeds.Store(&heeds)
	return heeds, nil
}

func (s search) isRestricted() bool { return s.query.Only != nil }

// runWithoutSearchMoves is [Session.run] for a chess engine that cannot restrict a search. It
// saves its answers as that would, so that a warm run need not ask what the chess engine can do.
func (s *Session) runWithoutSearchMoves(ctx context.Context, searches series) ([]engine.Reading, error) {
	var open []engine.Query
	for _, one := range searches {
		if !one.isRestricted() {
			open = append(open, one.query)
		}
	}
	readings, err := s.answerAll(ctx, open)
	for i := 0; err == nil && i < len(searches); i++ {
		if searches[i].isRestricted() {
			var best engine.Reading
			best, err = s.bestAmong(ctx, searches[i].query)
			readings = slices.Insert(readings, i, best)
		}
	}
	if err != nil {
		return nil, err
	}
	for i, one := range searches {
		if !s.analyst.unrepeatable.Load() {
			s.analyst.cache.put(ctx, one.key, entry{engineName: s.identity.name, line: lineOf(readings[i], one.query.Depth)})
		}
	}
	return readings, nil
}

// answerAll searches some queries, or none, as a series.
func (s *Session) answerAll(ctx context.Context, queries []engine.Query) (readings []engine.Reading, err error) {
	if len(queries) > 0 {
		readings, err = s.answer(ctx, s.seriesOf(queries...))
	}
	return slices.Clone(readings), err
}

// bestAmong answers a restricted query from the positions after its moves. To search them
// all at full depth would take ten times a search, so shallower rounds narrow them down.
func (s *Session) bestAmong(ctx context.Context, q engine.Query) (engine.Reading, error) {
	full := q.Depth - 1
	choices := make([]engine.Reading, len(q.Only))
	for i, m := range q.Only {
		choices[i].Moves = []predicates.Move{m}
	}
	for _, round := range []struct{ depth, kept int }{{full / 2, 6}, {full * 3 / 4, 2}, {full, 1}} {
		if len(choices) <= round.kept && round.kept > 1 {
			continue
		}
		if err := s.scoreAfter(ctx, q, choices, max(round.depth, 1)); err != nil {
			return engine.Reading{}, err
		}
		slices.SortStableFunc(choices, func(a, b engine.Reading) int { return cmp.Compare(b.Score, a.Score) })
		choices = choices[:round.kept]
	}
	return choices[0], nil
}

// scoreAfter gives each choice the score and the line of the position after its first move.
func (s *Session) scoreAfter(ctx context.Context, q engine.Query, choices []engine.Reading, depth int) error {
	var queries []engine.Query
	var searched []*engine.Reading
	for i := range choices {
		move := slices.Clip(choices[i].Moves[:1])
		history := predicates.Line{Start: q.History.Start, Moves: slices.Concat(q.History.Moves, move)}
		next := engine.Query{Board: q.Board.Play(move[0]), History: history.Repeatable(), Depth: depth}
		choices[i] = engine.Reading{Moves: move}
		if next.Board.IsCheckmate() {
			choices[i].Score = engine.MateIn(1)
		} else if next.Board.CanMove() && !next.IsDrawn() {
			queries, searched = append(queries, next), append(searched, &choices[i])
		}
	}
	replies, err := s.answerAll(ctx, queries)
	for i, reply := range replies {
		*searched[i] = reply.Before(searched[i].Moves[0])
	}
	return err
}

// lineOf is a reading as a chess engine would have given it.
func lineOf(reading engine.Reading, depth int) uci.Line {
	line := uci.Line{Depth: depth, Score: int(reading.Score), Moves: moveTexts(reading.Moves)}
	if moves, isMate := reading.Score.Mate(); isMate {
		line.Score, line.IsMate = moves, true
	}
	return line
}
