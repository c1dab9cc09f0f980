package kibitz

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/search/analysis"
	"github.com/kibitz/kibitz/predicates"
)

// A source is the evidence for one game: its own lines and the caller's store, and for what those lack the
// chess engine or the game's comments.
type source struct {
	lines  batch.Lines     // that the game came with
	stored engine.Evidence // nil if there is none
	// open returns what is asked next. It is called only once that is needed.
	open func(context.Context) (engine.Evidence, error)

	mu       sync.Mutex
	fallback atomic.Pointer[engine.Evidence]
	session  *analysis.Session // once the fallback is open, if it is a chess engine
}

// newSource returns the evidence for a game, which is nil for a move without one.
func (r *Reviewer) newSource(p plan, game *Game) *source {
	s := &source{stored: r.config.Evidence}
	if game != nil && game.HasLines() {
		s.lines = game.lines
		if !p.NoEngine {
			s.lines = s.lines.WithMoves()
		}
	}
	s.open = func(ctx context.Context) (_ engine.Evidence, err error) {
		if !p.NoEngine {
			s.session, err = r.newSession(ctx, slices.Max(p.judging.Depths))
			if err != nil {
				return nil, err
			}
			// A caller's store may lack only a few searches, which would not repay a pass.
			if game == nil || p.Live || p.Exhaustive || s.stored != nil || !s.lines.IsEmpty() {
				return s.session, nil
			}
			return s.session.WithHindsight(game.Line, p.judging.Depths[0]), nil
		}
		if s.lines != nil {
			return s.lines, nil
		}
		var scores engine.Evidence = engine.Recorded{}
		if err = ErrNoScores; game != nil && game.isAsRead() {
			scores, err = newComments(game.source)
		}
		if s.stored != nil {
			return scores, nil
		}
		return scores, err
	}
	return s
}

// ready fails at once where every search would.
func (s *source) ready(ctx context.Context) (err error) {
	if s.stored == nil {
		_, err = s.opened(ctx)
	}
	return err
}

func (s *source) opened(ctx context.Context) (engine.Evidence, error) {
	if fallback := s.fallback.Load(); fallback != nil {
		return *fallback, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.fallback.Load() == nil {
		fallback, err := s.open(ctx)
		if err != nil {
			return nil, err
		}
		s.fallback.Store(&fallback)
	}
	return *s.fallback.Load(), nil
}

// Search implements [engine.Evidence].
func (s *source) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	if s.lines != nil {
		if reading, err := lookUp(ctx, s.lines, q); err == nil {
			return reading, nil
		}
	}
	if s.stored != nil {
		if reading, err := lookUp(ctx, s.stored, q); !errors.Is(err, engine.ErrUnknown) {
			return reading, err
		}
	}
	fallback, err := s.opened(ctx)
	if err != nil {
		return engine.Reading{}, err
	}
	return fallback.Search(ctx, q)
}

// lookUp asks the caller's evidence, which need not know the rules of drawing, nor heed
// a query's restriction to some moves.
func lookUp(ctx context.Context, stored engine.Evidence, q engine.Query) (engine.Reading, error) {
	if q.Probe == engine.ProbeAfter && q.IsDrawn() {
		return engine.Reading{}, nil
	}
	reading, err := stored.Search(ctx, q)
	if err != nil {
		return reading, err
	}
	if err := (predicates.Line{Start: q.Board, Moves: reading.Moves}).Check(); err != nil {
		return reading, fmt.Errorf("the stored evidence has a line in which %w", err)
	}
	if q.Only != nil && (len(reading.Moves) == 0 || !slices.Contains(q.Only, reading.Moves[0])) {
		return reading, engine.ErrUnknown
	}
	return reading, nil
}

// name is what [Game.Engine] says.
func (s *source) name() string {
	switch {
	case s.session != nil:
		return s.session.EngineName()
	case s.stored != nil:
		return "stored evidence"
	default:
		return ""
	}
}

func (s *source) nodes() int64 {
	if s.session == nil {
		return 0
	}
	return s.session.Nodes()
}
