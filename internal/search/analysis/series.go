package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/search/uci"
)

// A series is searches that one process makes in a row. The first starts from a cleared hash,
// and each later one from what the others left there. So an answer depends on the series up
// to it, as its key does, and on nothing else.
type series []search

type search struct {
	query   engine.Query
	request uci.Request
	key     key
}

// seriesOf takes queries that are completed, and have a legal move.
func (s *Session) seriesOf(queries ...engine.Query) series {
	searches := make(series, len(queries))
	for i, q := range queries {
		request := requestFor(q)
		request.Nodes = s.nodesFor(q.Depth)
		k := keyOf(s.identity, request)
		if i > 0 {
			request.KeepHash, k = true, k.after(searches[i-1].key)
		}
		searches[i] = search{q, request, k}
	}
	return searches
}

// rank orders a game's searches so that the cores finish together. A shallow search may call for
// deeper ones in turn, and goes first. One with the turn passed seldom calls for any, and is
// kept to fill the gaps at the end, the longest first.
func (s series) rank() int {
	q := s[0].query
	if q.Probe == engine.ProbeThreat || q.Probe == engine.ProbePass {
		return 2*MaxDepth - q.Depth
	}
	return q.Depth
}

// recall returns nil unless the cache has the whole series, since a chess engine cannot take
// one up halfway.
func (s *Session) recall(ctx context.Context, searches series) []engine.Reading {
	readings := make([]engine.Reading, len(searches))
	for i, one := range searches {
		line, ok := s.analyst.cache.get(ctx, one.key)
		if !ok {
			return nil
		}
		var err error
		readings[i], err = readingOf(one.query, line)
		if err != nil {
			s.analyst.cache.distrust(errors.New("an entry is damaged"))
			return nil
		}
	}
	return readings
}

// run has a chess engine make the searches, and saves them. If the process fails, a new one
// starts again from the first.
func (s *Session) run(ctx context.Context, searches series) ([]engine.Reading, error) {
	pool := s.analyst.pool
	var made outcome
	var skipped error
	able := true
	err := pool.use(ctx, claim{s, searches.rank()}, func(process *process) (err error) {
		if failure := s.failure.Load(); failure != nil {
			skipped = *failure
			return nil
		}
		if process.identity != s.identity && process.identity.files == s.identity.files {
			s.analyst.cache.forget(ctx, pool.programStamp(s.identity.files))
			return errChanged
		}
		skipped = process.refusal(searches)
		if skipped != nil {
			return nil //nolint:nilerr // the process has not failed, and is not to be replaced
		}
		if err = pool.pace.measure(ctx, process.Engine, s.analyst.nodes); err == nil && slices.ContainsFunc(searches, search.isRestricted) {
			able, err = pool.heedsSearchMoves(ctx, process)
		}
		if err == nil && able {
			made, err = s.searchOn(ctx, process, searches)
		}
		return err
	})
	if failure := err; errors.Is(failure, ErrEngine) {
		s.failure.CompareAndSwap(nil, &failure)
	}
	if err != nil || skipped != nil {
		return nil, errors.Join(err, skipped)
	}
	if !able {
		return s.runWithoutSearchMoves(ctx, searches)
	}
	s.nodes.Add(made.nodes)
	for i, e := range made.repeatable {
		s.analyst.cache.put(ctx, searches[i].key, e)
	}
	if len(made.repeatable) < len(searches) {
		s.analyst.unrepeatable.Store(true)
	}
	return made.readings, nil
}

// An outcome is what a process has made of a series.
type outcome struct {
	readings []engine.Reading
	nodes    int64
	// repeatable are the searches before the first that was stopped. There are none if the
	// files that the chess engine reads have changed during the game.
	repeatable []entry
}

func (s *Session) searchOn(ctx context.Context, process *process, searches series) (made outcome, _ error) {
	repeatable := process.identity == s.identity
	for _, one := range searches {
		var reading engine.Reading
		result, err := s.analyst.pool.pace.search(ctx, process.Engine, one.request)
		if err == nil {
			reading, err = checkedReading(one.query, result)
		}
		if err != nil {
			return made, fmt.Errorf("failed in the position %s: %w", one.query.Board.FEN(), err)
		}
		made.readings, made.nodes = append(made.readings, reading), made.nodes+result.Nodes
		repeatable = repeatable && !result.Stopped
		if repeatable {
			made.repeatable = append(made.repeatable, entry{s.identity.name, result.Lines[0], result.Nodes})
		}
	}
	return made, nil
}
