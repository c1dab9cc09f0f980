package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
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
}

// A Result is the last complete set of exact lines, best first.
type Result struct {
	Lines    []Line
	BestMove string
	Nodes    int64
}

// A Line is a run of moves with its score, from the side to move.
type Line struct {
	Depth  int
	Score  int // centipawns, or moves to mate if IsMate
	IsMate bool
	Moves  []string
}

// Search runs one search to its end.
func (e *Engine) Search(ctx context.Context, r Request, patience Patience) (Result, error) {
	if !r.KeepHash {
		if err := e.await(ctx, patience, "ucinewgame"); err != nil {
			return Result{}, err
		}
	}
	var heard transcript
	stopped := false
	err := e.converse(ctx, patience, r.commands(), func(fields []string) (bool, error) {
		done := heard.add(fields)
		if !done && !stopped && r.Nodes > 0 && heard.nodes > 2*r.Nodes { // it ignores the bound
			stopped = true
			return false, e.send("stop")
		}
		return done, nil
	})
	if err != nil {
		return Result{}, err
	}
	return heard.result()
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
	nodes             int64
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
		info := parseInfo(fields)
		t.nodes = max(t.nodes, info.nodes)
		if info.exact && info.rank <= len(t.growing)+1 {
			t.growing = append(slices.Clip(t.growing[:info.rank-1]), info.Line)
			if len(t.growing) >= len(t.complete) {
				t.complete = t.growing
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
		return Result{t.complete, t.bestMove, t.nodes}, nil
	}
}
