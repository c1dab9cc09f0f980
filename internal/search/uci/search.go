package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Request asks for one search. The position must be valid and have a legal
// move: chess engines crash on the first and say nothing about the second.
type Request struct {
	FEN   string
	Moves []string // played from FEN
	Only  []string // the first moves to consider; nil for all
	Depth int
	Nodes int64 // stops the search early; 0 for no bound
	// KeepHash lets earlier searches speed this one up, and so change its answer.
	KeepHash bool
	// Chess960 says that the FEN and the moves are of that game.
	Chess960 bool
}

// A Result is the last complete set of exact lines, best first.
type Result struct {
	Lines    []Line
	BestMove string
	Nodes    int64
	Took     time.Duration
	// Stopped is set if time ran out, so that another run may answer differently.
	Stopped bool
}

// A Line is a run of moves with its score, from the side to move.
type Line struct {
	Depth  int
	Score  int // centipawns, or moves to mate if IsMate
	IsMate bool
	Moves  []string
}

// A hashState says what a chess engine remembers of earlier searches.
type hashState int

const (
	hashFilled hashState = iota
	hashCleared
	// hashSpoilt holds however much was searched before "stop" arrived.
	hashSpoilt
)

// Clear makes the chess engine forget its searches. The first time, it may load its network.
func (e *Engine) Clear(ctx context.Context, patience Patience) error {
	if e.hash == hashCleared {
		return nil
	}
	if patience.Loading > 0 {
		patience = Patience{Silence: patience.Loading, Total: patience.Loading}
	}
	err := e.converse(ctx, patience, []string{"ucinewgame", "isready"}, func(fields []string) (bool, error) {
		return fields[0] == "readyok", nil
	})
	if err != nil {
		return fmt.Errorf("it did not get ready for a new game: %w", err)
	}
	e.hash = hashCleared
	return nil
}

// Search runs one search to its end, or until time runs out.
func (e *Engine) Search(ctx context.Context, r Request, patience Patience) (Result, error) {
	if err := e.playGame(r.Chess960); err != nil {
		return Result{}, err
	}
	if !r.KeepHash || e.hash == hashSpoilt {
		if err := e.Clear(ctx, patience); err != nil {
			return Result{}, err
		}
	}
	e.hash = hashFilled
	heard, began := transcript{bound: r.Nodes}, time.Now()
	hear := func(fields []string) (bool, error) {
		done := heard.add(fields)
		if heard.overran && e.hash != hashSpoilt {
			e.hash = hashSpoilt
			return done, e.send("stop")
		}
		return done, nil
	}
	err := e.converse(ctx, patience, r.commands(), hear)
	stopped := false
	if _, late := errors.AsType[TimeoutError](err); late && patience.Grace > 0 {
		e.hash, stopped = hashSpoilt, !heard.overran
		stopErr := e.converse(ctx, Patience{Silence: patience.Grace, Total: patience.Grace}, []string{"stop"}, hear)
		if _, deaf := errors.AsType[TimeoutError](stopErr); deaf {
			return Result{}, fmt.Errorf("%w, and did not obey stop", err)
		}
		err = stopErr
	}
	if err != nil {
		return Result{}, err
	}
	result, err := heard.result()
	result.Took, result.Stopped = time.Since(began), stopped
	return result, err
}

func (r Request) commands() []string {
	position := "position fen " + r.FEN
	if len(r.Moves) > 0 {
		position += " moves " + strings.Join(r.Moves, " ")
	}
	search := "go depth " + strconv.Itoa(r.Depth)
	if r.Nodes > 0 {
		search += " nodes " + strconv.FormatInt(r.Nodes, 10)
	}
	if len(r.Only) > 0 { // searchmoves takes the rest of the line
		search += " searchmoves " + strings.Join(r.Only, " ")
	}
	return []string{position, search}
}

// A transcript collects what a chess engine says during a search.
type transcript struct {
	complete, growing []Line
	bestMove          string
	nodes, bound      int64
	// overran is set by the first exact line that is well past the bound, which some chess engines
	// ignore. That line is the answer, since any later one depends on when "stop" arrives.
	overran bool
}

// add takes one line of output, and reports whether it ends the search.
func (t *transcript) add(fields []string) bool {
	switch fields[0] {
	case "bestmove":
		if len(fields) > 1 {
			t.bestMove = fields[1]
		}
		return true
	case "info":
		if t.overran {
			break
		}
		info := parseInfo(fields)
		t.nodes = max(t.nodes, info.nodes)
		if info.exact && info.rank <= len(t.growing)+1 {
			t.growing = append(slices.Clip(t.growing[:info.rank-1]), info.Line)
			if len(t.growing) >= len(t.complete) {
				t.complete, t.overran = t.growing, t.bound > 0 && t.nodes > t.bound+t.bound/8+1000
			}
		}
	}
	return false
}

func (t *transcript) result() (Result, error) {
	switch {
	case t.bestMove == "":
		return Result{}, errors.New("it named no best move")
	case len(t.complete) == 0:
		return Result{}, fmt.Errorf("it answered %.20q with no exact score and line", t.bestMove)
	default:
		return Result{Lines: t.complete, BestMove: t.bestMove, Nodes: t.nodes}, nil
	}
}
