package analysis

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/uci"
)

// A Session is the evidence for one game. It runs each search once, however many
// moves and rule sets ask for it. Once the chess engine has failed for good, so
// does every search that has not finished.
type Session struct {
	analyst  *Analyst
	identity identity
	nodes    atomic.Int64
	failure  atomic.Pointer[error]

	mu      sync.Mutex
	answers map[key]*answer
}

type answer struct {
	mu      sync.Mutex
	reading *engine.Reading
}

// NewSession returns the evidence for a new game.
func (a *Analyst) NewSession(ctx context.Context) (*Session, error) {
	id, err := a.identify(ctx)
	if err != nil {
		return nil, err
	}
	return &Session{analyst: a, identity: id, answers: map[key]*answer{}}, nil
}

// EngineName is what the chess engine calls itself.
func (s *Session) EngineName() string { return s.identity.name }

// Nodes counts the positions that the chess engine has searched for this session.
func (s *Session) Nodes() int64 { return s.nodes.Load() }

// Search implements [engine.Evidence].
func (s *Session) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	q, err := completed(q)
	if err != nil {
		return engine.Reading{}, err
	}
	// A game may go on from a position that either player could claim as drawn, so
	// only the move that reaches it is scored as a draw.
	if q.Probe == engine.ProbeAfter && q.IsDrawn() {
		return engine.Reading{}, nil
	}
	if !q.Board.CanMove() {
		return engine.Reading{}, engine.ErrNoLine
	}
	request := requestFor(q)
	k := keyOf(s.identity, request)
	s.mu.Lock()
	a := s.answers[k]
	if a == nil {
		a = &answer{}
		s.answers[k] = a
	}
	s.mu.Unlock()

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.reading == nil {
		reading, err := s.obtain(ctx, q, request, k)
		if err != nil {
			return engine.Reading{}, err
		}
		a.reading = &reading
	}
	return *a.reading, nil
}

func (s *Session) obtain(ctx context.Context, q engine.Query, request uci.Request, k key) (reading engine.Reading, err error) {
	if line, ok := s.analyst.cache.get(ctx, k); ok {
		if reading, err = readingOf(q, line); err == nil {
			return reading, nil
		}
		s.analyst.cache.distrust(errors.New("an entry is damaged"))
	}
	var line uci.Line
	var nodes int64
	var skipped error
	err = s.analyst.pool.use(ctx, func(process *uci.Engine) error {
		if failure := s.failure.Load(); failure != nil {
			skipped = *failure
			return nil
		}
		if s.analyst.pool.identityOf(process) != s.identity {
			s.analyst.cache.forget(ctx, s.analyst.pool.programStamp())
			return errChanged
		}
		result, err := process.Search(ctx, request, patienceFor(request))
		if err == nil {
			line, nodes = result.Lines[0], result.Nodes
			reading, err = checkedReading(q, result)
		}
		if err != nil {
			return fmt.Errorf("failed in the position %s: %w", q.Board.FEN(), err)
		}
		return nil
	})
	if failure := err; errors.Is(failure, ErrEngine) {
		s.failure.CompareAndSwap(nil, &failure)
	}
	if err != nil || skipped != nil {
		return engine.Reading{}, errors.Join(err, skipped)
	}
	s.nodes.Add(nodes)
	s.analyst.cache.put(ctx, k, entry{s.identity.name, line, nodes})
	return reading, nil
}
