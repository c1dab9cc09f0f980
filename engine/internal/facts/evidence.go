package facts

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
)

// Evidence says what a chess engine makes of a position. It may search, look up
// or replay. It must be safe for concurrent use if a game's moves are judged concurrently.
type Evidence interface {
	// Search answers a query. It returns an error that wraps [ErrUnknown] if it
	// has no answer; any other error ends the review.
	Search(ctx context.Context, q Query) (Reading, error)
}

var (
	// ErrUnknown means that the evidence cannot answer a query.
	ErrUnknown = errors.New("not in the evidence")
	// ErrNoLine means that the evidence is complete and has no such line. For
	// [ProbeSecond], rules then see that no second line exists.
	ErrNoLine = errors.New("there is no such line")
)

// A Probe names one of the searches that judging a move can need.
type Probe string

// The probes. Each is a search for one line.
const (
	ProbeTop      Probe = "top"      // the position before the move
	ProbeSecond   Probe = "second"   // the same, without the first choice
	ProbeThird    Probe = "third"    // the same, without the first two
	ProbePlayed   Probe = "played"   // the same, with the played move alone
	ProbeQueening Probe = "queening" // the same, promoting to a queen instead
	ProbeAfter    Probe = "after"    // the position after the move
	ProbeReplied  Probe = "replied"  // the position after the best reply
	ProbeAccepted Probe = "accepted" // the position after the move, taking what the move offers
	ProbePrevious Probe = "previous" // the position before the opponent's last move
	// ProbePreviousPlayed is that position, with the opponent's move alone.
	ProbePreviousPlayed Probe = "previous-played"

	ProbeThreat Probe = "threat" // before the move, with the turn passed
	ProbePass   Probe = "pass"   // after the move, with the turn passed

	// ProbeGlance is a very shallow search of the position before the move. Each
	// further glance leaves out the choices of those before it.
	ProbeGlance       Probe = "glance"
	ProbeGlanceSecond Probe = "glance-second"
	ProbeGlanceThird  Probe = "glance-third"
	ProbeGlancePlayed Probe = "glance-played"

	// ProbeExperiment is any other question that a rule asks, and ProbePlayOut one of which only the
	// first move and the score are used. A move can have many: they go by [Query.Key].
	ProbeExperiment Probe = "experiment"
	ProbePlayOut    Probe = "play-out"
)

// A Query asks for one search on behalf of one move.
type Query struct {
	Probe Probe
	Ply   int         // the index of the move being judged, from 0
	Mover chess.Color // who plays that move
	Board *predicates.Board
	// History leads to Board from the last capture or pawn move, which is as far
	// back as repetition reaches.
	History predicates.Line
	Only    []predicates.Move // the first moves to consider; nil for all
	Depth   int
}

// IsExperiment reports whether a probe stands for many questions.
func (p Probe) IsExperiment() bool { return p == ProbeExperiment || p == ProbePlayOut }

// Key tells apart the questions about one move: by the probe, the position, the moves allowed and the depth.
func (q Query) Key() string {
	if !q.Probe.IsExperiment() {
		return string(q.Probe) + " " + strconv.Itoa(q.Depth)
	}
	return fmt.Sprint(q.Probe, " ", q.Board.FEN(), " ", q.Only, " ", q.Depth)
}

// IsDrawn reports whether the position is a draw by threefold repetition, the
// fifty-move rule or lack of material.
func (q Query) IsDrawn() bool {
	return q.Board.IsDead() || q.Board.QuietPlies() >= fiftyMoves || occurrences(q.Board, q.History) >= 3
}

const fiftyMoves = 100 // in plies

// occurrences counts how often b, the end of history, has stood on the board.
func occurrences(b *predicates.Board, history predicates.Line) int {
	n := 1
	for earlier := range history.Plies() {
		if earlier.Repeats(b) {
			n++
		}
	}
	return n
}

// A Reading answers a query.
type Reading struct {
	Score Score             // for the side to move on the query's board
	Moves []predicates.Move // legal from that board; empty if only the score is known
}

// Before is what the reading says of the position one move earlier.
func (r Reading) Before(m predicates.Move) Reading {
	score := -r.Score
	if moves, isMate := score.Mate(); isMate && score > 0 {
		score = scores.MateIn(moves + 1)
	}
	return Reading{Score: score, Moves: append([]predicates.Move{m}, r.Moves...)}
}

// A Record is a reading that was written down.
type Record struct {
	Score Score    // for the mover, whoever is to move in the position searched
	Moves []string // in SAN or UCI notation
}

// Recorded is evidence for one move that needs no chess engine. It answers at
// any depth. A probe that is present with a nil record has no line.
type Recorded map[Probe]*Record

// Search implements [Evidence].
func (r Recorded) Search(_ context.Context, q Query) (Reading, error) {
	record, ok := r[q.Probe]
	switch {
	case !ok:
		return Reading{}, fmt.Errorf("the %q search is %w", q.Probe, ErrUnknown)
	case record == nil:
		return Reading{}, ErrNoLine
	}
	line, err := predicates.Line{Start: q.Board}.Then(record.Moves...)
	if err != nil {
		return Reading{}, fmt.Errorf("the %q line: %w", q.Probe, err)
	}
	reading := Reading{record.Score.ForWhite(q.Mover).For(q.Board.Turn()), line.Moves}
	if q.Only != nil && len(reading.Moves) > 0 && !slices.Contains(q.Only, reading.Moves[0]) {
		return Reading{}, fmt.Errorf("a %q search of the right moves is %w", q.Probe, ErrUnknown)
	}
	return reading, nil
}

// A Score says how good a position is for one player.
type Score = scores.Score
