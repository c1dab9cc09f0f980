package analysis

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/search/uci"
	"github.com/kibitz/kibitz/predicates"
)

// nodeBound stops a search that has run to about ten times what its depth
// usually takes. Unlike a time limit, it gives the same answer on every run.
func nodeBound(depth int) int64 { return int64(min(10_000*math.Pow(2, float64(depth)/2), 500e6)) }

// fewestNodes is enough to look at every move once.
const fewestNodes = 100

// nodesFor is the bound on a search. Where the user has chosen one for the deepest, a shallower
// search gets less in the usual proportion. A chess engine whose depth hardly grows would
// otherwise make the same search at each step of the ladder.
func (s *Session) nodesFor(depth int) int64 {
	most := s.analyst.nodes
	if most == 0 {
		return nodeBound(depth)
	}
	share := math.Pow(2, float64(min(depth-s.Deepest, 0))/2)
	return min(max(int64(float64(most)*share), fewestNodes), most)
}

// completed gives a query whichever of its board and its history the caller left out.
// It refuses one that a chess engine could not answer.
func completed(q engine.Query) (engine.Query, error) {
	if q.History.Start == nil && len(q.History.Moves) == 0 {
		q.History.Start = q.Board
	}
	if err := q.History.Check(); err != nil {
		return q, fmt.Errorf("the query's history: %w", err)
	}
	end := q.History.End()
	q.History.Start, q.Board = cmp.Or(q.History.Start, predicates.Start()), cmp.Or(q.Board, end)
	switch {
	case !end.Repeats(q.Board):
		return q, fmt.Errorf("the query's history leads to %s, not to its board", end.FEN())
	case slices.ContainsFunc(q.Only, func(m predicates.Move) bool { return !q.Board.IsLegal(m) }):
		return q, fmt.Errorf("a move that the query is restricted to is illegal in the position %s", end.FEN())
	default:
		return q, nil
	}
}

// longestHistory is the plies of the fifty-move rule.
const longestHistory = 100

func requestFor(q engine.Query) uci.Request {
	// The move number changes no answer, and would keep games from sharing
	// searches. A count of quiet plies beyond 100 upsets some evaluations.
	root := q.History.Start
	quiet := min(root.QuietPlies(), longestHistory-len(q.History.Moves))
	return uci.Request{
		FEN:   root.ShredderEPD() + " " + strconv.Itoa(max(quiet, 0)) + " 1",
		Moves: moveTexts(q.History.Moves), Only: moveTexts(q.Only),
		Depth: q.Depth, Nodes: nodeBound(q.Depth), Chess960: needsChess960(root),
	}
}

func moveTexts(moves []predicates.Move) []string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.String()
	}
	return texts
}

// checkedReading refuses an answer that is not about the question asked.
func checkedReading(q engine.Query, result uci.Result) (engine.Reading, error) {
	if _, err := q.Board.ParseMove(result.BestMove); err != nil {
		return engine.Reading{}, fmt.Errorf("it named the illegal move %.20q", result.BestMove)
	}
	return readingOf(q, result.Lines[0])
}

var errIgnoresSearchMoves = errors.New("its line starts with a move that searchmoves left out")

// readingOf keeps as much of a line as is legal, since chess engines rebuild
// the tail from a hash table that can collide.
func readingOf(q engine.Query, line uci.Line) (engine.Reading, error) {
	reading := engine.Reading{Score: engine.Centipawns(line.Score), Moves: make([]predicates.Move, 0, len(line.Moves))}
	if line.IsMate {
		reading.Score = engine.MateIn(line.Score)
	}
	board := *q.Board
	for _, text := range line.Moves {
		m, err := board.ParseMove(text)
		if err != nil {
			break
		}
		reading.Moves, board = append(reading.Moves, m), *board.Play(m)
	}
	switch {
	case len(reading.Moves) == 0:
		return reading, fmt.Errorf("its line starts with an illegal move: %.20q", line.Moves)
	case q.Only != nil && !slices.Contains(q.Only, reading.Moves[0]):
		return reading, errIgnoresSearchMoves
	default:
		return reading, nil
	}
}
