package analysis

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/kibitz/kibitz/engine"
)

// A Session is the evidence for one game. It runs each search once, however many
// moves and rule sets ask for it. Once the chess engine has failed for good, so
// does every search that has not finished.
type Session struct {
	// Deepest is the depth that gets all of [Config.Nodes]; 0 for every depth. It is set before
	// the first search.
	Deepest int

	analyst  *Analyst
	identity identity
	nodes    atomic.Int64
	failure  atomic.Pointer[error]

	mu      sync.Mutex
	answers map[key]*answer // by the key of a series' last search
}

type answer struct {
	mu       sync.Mutex
	readings []engine.Reading
}

type cacheOnlyKey struct{}

// FromCache returns a context in which a search that the cache lacks is [engine.ErrUnknown].
func FromCache(ctx context.Context) context.Context {
	return context.WithValue(ctx, cacheOnlyKey{}, true)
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

// EngineID differs for chess engines, or settings of one, whose answers can differ.
func (s *Session) EngineID() string {
	return fmt.Sprint(s.identity.name, " ", s.identity.settings, " ", s.analyst.nodes)
}

// Nodes counts the positions that the chess engine has searched for this session.
func (s *Session) Nodes() int64 { return s.nodes.Load() }

// Search implements [engine.Evidence].
func (s *Session) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	return s.resolve(ctx, q, s.search)
}

// resolve answers what the rules of chess settle, and leaves the rest to search.
func (s *Session) resolve(ctx context.Context, q engine.Query, search searcher) (engine.Reading, error) {
	q, err := completed(q)
	if err != nil {
		return engine.Reading{}, err
	}
	// A game may go on from a position that either player could claim as drawn, so
	// only the move that reaches it is scored as a draw.
	if q.Probe == engine.ProbeAfter && q.IsDrawn() {
		return engine.Reading{}, nil
	}
	if q.Probe == engine.ProbeThreat {
		q.Depth = reduced(q.Depth, threatReduction)
	}
	reading, err := throughForcedMoves(ctx, q, search)
	if err != nil {
		return engine.Reading{}, err
	}
	return s.downToMate(ctx, q, reading)
}

// search starts from a cleared hash.
func (s *Session) search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	readings, err := s.answer(ctx, s.seriesOf(q))
	if err != nil {
		return engine.Reading{}, err
	}
	return readings[0], nil
}

// answer gives a reading for each search of a series.
func (s *Session) answer(ctx context.Context, searches series) (_ []engine.Reading, err error) {
	last := searches[len(searches)-1].key
	s.mu.Lock()
	a := s.answers[last]
	if a == nil {
		a = &answer{}
		s.answers[last] = a
	}
	s.mu.Unlock()

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.readings == nil {
		a.readings = s.recall(ctx, searches)
	}
	if a.readings == nil && ctx.Value(cacheOnlyKey{}) != nil {
		return nil, engine.ErrUnknown
	}
	if a.readings == nil {
		a.readings, err = s.run(ctx, searches)
	}
	return a.readings, err
}
