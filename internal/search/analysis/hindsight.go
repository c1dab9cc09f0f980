package analysis

import (
	"context"
	"slices"
	"sync"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

const (
	// stretchPlies is how much of the backward pass one process makes. A kept hash makes each
	// answer depend on those before it, so the stretches are the same for any number of jobs.
	stretchPlies = 24
	// runUpPlies are searched before a stretch, so that its first position has hindsight too.
	runUpPlies = 2
	// sameScore is how far apart two searches may be and still say the same. Beyond it they
	// contradict each other, which is for the verify rules to see.
	sameScore engine.Score = 60
	// Past these scores an error in a search seldom changes a verdict. The side that is ahead
	// gets the more care, since its moves may earn a badge.
	clearlyBehind engine.Score = -200
	farAhead      engine.Score = 450
	// reduction is taken off the depth of a search that matters less.
	reduction = 2
)

// A hindsight is the evidence for a finished game. A position's best line often runs through
// those that followed it, so the first depth is a pass from the last to the first, with the
// hash kept. Deeper searches start from a cleared hash, which a shallow error cannot mislead.
//
// An answer depends on the game and the query, and not on what else is asked, or when.
type hindsight struct {
	session   *Session
	depth     int // of the pass
	moves     []predicates.Move
	positions []engine.Query // before each move, and after the last
	plies     map[key]int    // each position's index, by its place
	stretches []stretch
}

type stretch struct {
	mu       sync.Mutex
	readings []engine.Reading // in the order of the game; nil until they are asked for
}

// WithHindsight returns the evidence for a finished game, all of whose positions will be
// asked about at the given depth or a greater one.
func (s *Session) WithHindsight(game predicates.Line, depth int) engine.Evidence {
	h := &hindsight{session: s, depth: depth, moves: game.Moves, plies: map[key]int{}}
	h.stretches = make([]stretch, len(game.Moves)/stretchPlies+1)
	history := predicates.Line{Start: game.First(0).End()}
	for ply := 0; ; ply++ {
		q := engine.Query{Board: history.End(), History: history, Depth: depth}
		h.positions, h.plies[h.placeOf(q)] = append(h.positions, q), ply
		if ply == len(game.Moves) {
			return h
		}
		history.Moves = game.Moves[ply-len(history.Moves) : ply+1]
		history = history.Repeatable()
		if len(history.Moves) > longestHistory {
			history = predicates.Line{Start: history.First(1).End(), Moves: history.Moves[1:]}
		}
	}
}

// placeOf is the same for all queries about one position, reached in one way.
func (h *hindsight) placeOf(q engine.Query) key {
	return keyOf(h.session.identity, requestFor(engine.Query{History: q.History}))
}

// Search implements [engine.Evidence].
func (h *hindsight) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	return h.session.resolve(ctx, q, h.search)
}

func (h *hindsight) search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	ply, inGame := h.plies[h.placeOf(q)]
	if !inGame || q.Probe.IsGlance() { // a glance stands for a player, who has no hindsight
		return h.session.search(ctx, q)
	}
	passed, next, err := h.passed(ctx, ply)
	if err != nil {
		return engine.Reading{}, err
	}
	_, isMate := passed.Score.Mate()
	switch {
	case q.Probe == engine.ProbeSecond && q.Depth == h.depth:
		q.Depth = reduced(q.Depth, reduction) // most are close to the first line, which is soon seen
	case !isMate && isDecided(passed, next):
		q.Depth = max(q.Depth-reduction, min(q.Depth, h.depth))
	}
	if q.Only == nil && (isMate || q.Depth <= h.depth) { // a mate holds at any depth
		return passed, nil
	}
	return h.session.search(ctx, q)
}

// isDecided reports whether one side has a big lead in a position, and still has in the next,
// if that is known. A lead that vanishes was either thrown away or never there, and it takes
// a full search to tell which.
func isDecided(here, next engine.Reading) bool {
	after := -next.Score
	if len(next.Moves) == 0 {
		after = here.Score
	}
	return min(here.Score, after) >= farAhead || max(here.Score, after) <= clearlyBehind
}

// passed is what the pass makes of a position with a choice of moves, and of the next one.
func (h *hindsight) passed(ctx context.Context, ply int) (here, next engine.Reading, err error) {
	s, first := &h.stretches[ply/stretchPlies], ply-ply%stretchPlies
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.readings == nil {
		s.readings, err = h.pass(ctx, first, min(first+stretchPlies+runUpPlies, len(h.positions)))
		if err != nil {
			return here, next, err
		}
	}
	return s.readings[ply-first], s.readings[ply-first+1], nil
}

// pass searches some positions, from the last to the first. A reading with no moves is unknown.
func (h *hindsight) pass(ctx context.Context, from, to int) ([]engine.Reading, error) {
	queries := slices.DeleteFunc(slices.Clone(h.positions[from:to]), func(q engine.Query) bool { return !hasChoice(q.Board) })
	slices.Reverse(queries)
	found, err := h.session.answerAll(ctx, queries)
	if err != nil {
		return nil, err
	}
	readings := make([]engine.Reading, to-from+1)
	for ply := to - 1; ply >= from; ply-- {
		here, next := &readings[ply-from], readings[ply-from+1]
		if hasChoice(h.positions[ply].Board) {
			*here, found = found[0], found[1:]
		}
		if len(next.Moves) > 0 && h.moves[ply] != predicates.Pass && !h.positions[ply+1].IsDrawn() {
			*here = carried(*here, next.Before(h.moves[ply]))
		}
	}
	return readings, nil
}

// carried chooses between a position's own reading and that of the move played from it, which
// has seen further. The second wins if it confirms the first, or proves a quicker mate.
func carried(own, played engine.Reading) engine.Reading {
	_, isMate := played.Score.Mate()
	leeway := sameScore
	if isMate {
		leeway = 0
	}
	switch {
	case len(own.Moves) == 0, isMate && played.Score > max(own.Score, 0):
		return played
	case own.Moves[0] == played.Moves[0] && max(own.Score-played.Score, played.Score-own.Score) <= leeway:
		return played
	default:
		return own
	}
}
