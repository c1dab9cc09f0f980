package analysis

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/uci"
	"github.com/kibitz/kibitz/predicates"
)

// nodeBound stops a search that has run to about ten times what its depth
// usually takes. Unlike a time limit, it gives the same answer on every run.
func nodeBound(depth int) int64 { return int64(min(10_000*math.Pow(2, float64(depth)/2), 500e6)) }

// patienceFor allows for a machine that searches 25,000 nodes a second.
func patienceFor(r uci.Request) uci.Patience {
	return uci.Patience{
		Silence: 5*time.Second + time.Duration(r.Nodes)*time.Second/200_000,
		Total:   10*time.Second + time.Duration(r.Nodes)*time.Second/25_000,
	}
}

func requestFor(q engine.Query) uci.Request {
	// The move number changes no answer, and would keep games from sharing
	// searches. A count of quiet plies beyond 100 upsets some evaluations.
	root := q.History.Start
	quiet := min(root.QuietPlies(), 100-len(q.History.Moves))
	return uci.Request{
		FEN:   root.EPD() + " " + strconv.Itoa(max(quiet, 0)) + " 1",
		Moves: moveTexts(q.History.Moves), Only: moveTexts(q.Only),
		Depth: q.Depth, Nodes: nodeBound(q.Depth),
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

var errIgnoresSearchMoves = errors.New("it ignores searchmoves, which a second line needs")

// readingOf keeps as much of a line as is legal, since chess engines rebuild
// the tail from a hash table that can collide.
func readingOf(q engine.Query, line uci.Line) (engine.Reading, error) {
	reading := engine.Reading{Score: engine.Centipawns(line.Score), Moves: make([]predicates.Move, 0, len(line.Moves))}
	if line.IsMate {
		reading.Score = engine.MateIn(line.Score)
	}
	board := q.Board
	for _, text := range line.Moves {
		m, err := board.ParseMove(text)
		if err != nil {
			break
		}
		reading.Moves, board = append(reading.Moves, m), board.Play(m)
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
