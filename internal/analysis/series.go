package analysis

import (
	"context"
	"errors"
	"fmt"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/uci"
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
		k := keyOf(s.identity, request)
		if i > 0 {
			request.KeepHash, k = true, k.after(searches[i-1].key)
		}
		searches[i] = search{q, request, k}
	}
	return searches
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
		if readings[i], err = readingOf(one.query, line); err != nil {
			s.analyst.cache.distrust(errors.New("an entry is damaged"))
			return nil
		}
	}
	return readings
}

// run has a chess engine make the searches, and saves them. If the process fails, a new one
// starts again from the first.
func (s *Session) run(ctx context.Context, searches series) ([]engine.Reading, error) {
	readings, entries := make([]engine.Reading, len(searches)), make([]entry, len(searches))
	var skipped error
	err := s.analyst.pool.use(ctx, func(process *uci.Engine) error {
		if failure := s.failure.Load(); failure != nil {
			skipped = *failure
			return nil
		}
		if s.analyst.pool.identityOf(process) != s.identity {
			s.analyst.cache.forget(ctx, s.analyst.pool.programStamp())
			return errChanged
		}
		for i, one := range searches {
			result, err := process.Search(ctx, one.request, patienceFor(one.request))
			if err == nil {
				entries[i] = entry{s.identity.name, result.Lines[0], result.Nodes}
				readings[i], err = checkedReading(one.query, result)
			}
			if err != nil {
				return fmt.Errorf("failed in the position %s: %w", one.query.Board.FEN(), err)
			}
		}
		return nil
	})
	if failure := err; errors.Is(failure, ErrEngine) {
		s.failure.CompareAndSwap(nil, &failure)
	}
	if err != nil || skipped != nil {
		return nil, errors.Join(err, skipped)
	}
	for i, e := range entries {
		s.nodes.Add(e.nodes)
		s.analyst.cache.put(ctx, searches[i].key, e)
	}
	return readings, nil
}
